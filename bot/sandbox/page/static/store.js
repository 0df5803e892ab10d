// What the server last said, who is looking at which chat, and the requests made on their behalf.

import { dismissToast, toast } from "./notices.js";
import { t } from "./strings.js";

const POLL_INTERVAL = 300;

export const store = { world: null, personId: null, chatId: null, offline: false };

const listeners = [];
export const onChange = (listener) => listeners.push(listener);
export const changed = () => store.world && listeners.forEach((listener) => listener());

export const person = () => store.world.people.find(({ id }) => id === store.personId);
export const chat = () => store.world.chats[store.chatId];
export const place = () => `${store.personId}:${store.chatId}`;

/** A private chat has its owner's id, so a change of person stays in private or in the group. */
export function select(personId = store.personId, chatId = store.chatId) {
  const before = place();
  store.personId = personId;
  const fallback = store.world.chats[chatId]?.private ? personId : person().chats[0];
  store.chatId = person().chats.includes(chatId) ? chatId : fallback;
  if (place() !== before) dismissToast();
  changed();
}

/** Resolves to the server's answer, or to null once the failure has been shown. */
export async function act(action, fields) {
  const body = new FormData();
  for (const [name, value] of Object.entries({ person: store.personId, chat: store.chatId, ...fields })) {
    if (value != null) body.append(name, value);
  }
  try {
    const response = await fetch(`actions/${action}`, { method: "POST", body });
    if (response.ok) return await response.json();
    const { error } = await response.json().catch(() => ({ error: response.statusText }));
    toast(t.failed(error));
  } catch {
    toast(t.offline);
  } finally {
    wake();
  }
  return null;
}

let version = "";
let wake = () => {};

async function refresh() {
  const response = await fetch(`state?version=${version}`).catch(() => null);
  const world = response?.status === 200 && (await response.json().catch(() => null));
  const wasOffline = store.offline;
  store.offline = !response?.ok;
  if (world) {
    version = response.headers.get("X-Version");
    store.world = world;
    select((person() ?? world.people[0]).id);
  } else if (wasOffline !== store.offline) {
    changed();
  }
}

export async function watch() {
  for (;;) {
    await refresh().catch(reportError);
    await new Promise((resolve) => {
      wake = resolve;
      setTimeout(resolve, POLL_INTERVAL * (store.offline || document.hidden ? 5 : 1));
    });
  }
}
