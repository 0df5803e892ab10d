// Each person keeps a draft in each chat.

import { place } from "./store.js";

const drafts = new Map();

export function draft() {
  if (!drafts.has(place())) {
    drafts.set(place(), { text: "", replyTo: null, file: null, rich: false, promptedBy: null });
  }
  return drafts.get(place());
}

/** Empty the draft while `deliver` sends it, and put it back if that fails. */
export async function spendDraft(deliver) {
  const current = draft();
  const { text, replyTo, file } = current;
  Object.assign(current, { text: "", replyTo: null, file: null });
  if (await deliver({ text, replyTo: replyTo?.id, file })) return;
  Object.assign(current, { text: text + current.text, replyTo, file });
}
