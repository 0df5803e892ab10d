// Everything around the open chat: people, chats with their unread marks, and the title.

import { $, avatar, botAvatar, h, iconButton, patch } from "./dom.js";
import { toggleHints } from "./hints.js";
import { isVisible, serviceText, timeOf } from "./messages.js";
import { chat, person, select, store } from "./store.js";
import { t } from "./strings.js";
import { toggleTheme } from "./theme.js";

// By chat, not by person: there is one pair of eyes behind them all.
const lastRead = new Map();
let revealedId = null;

function unreadBadge(chatId) {
  const { messages } = store.world.chats[chatId];
  if (chatId === store.chatId || !lastRead.has(chatId)) lastRead.set(chatId, messages.at(-1)?.id ?? 0);
  const count = messages.filter(isVisible).filter(({ id, service }) => id > lastRead.get(chatId) && !service).length;
  return count > 0 && h("span.badge", { title: t.unread(count) }, count);
}

const chatAvatar = (shown) => (shown.private ? botAvatar() : avatar(shown.id, shown.title));

function personButton({ id, name, role }) {
  return h(
    "button.person",
    { "aria-pressed": String(id === store.personId), title: `${name}, ${role}`, onclick: () => select(id) },
    avatar(id, name),
    h("span.lines", {}, h("b", {}, name), h("small", {}, role)),
    unreadBadge(id),
  );
}

function chatButton(id) {
  const shown = store.world.chats[id];
  const last = shown.messages.findLast(isVisible);
  const author = last && !shown.private ? `${last.sender}: ` : "";
  const preview = !last ? t.noMessages : last.service ? serviceText(last) : author + last.excerpt;
  return h(
    `button.chat.${shown.private ? "private" : "group"}`,
    { "aria-pressed": String(id === store.chatId), onclick: () => select(store.personId, id) },
    chatAvatar(shown),
    h("span.lines", {}, h("b", {}, shown.title), h("small", {}, preview)),
    h("span.marks", {}, h("small", {}, last && timeOf(last)), unreadBadge(id)),
  );
}

// On a phone the row of people scrolls, and a step may choose someone beyond its edge.
function revealPerson() {
  if (revealedId === store.personId) return;
  revealedId = store.personId;
  $('.person[aria-pressed="true"]').scrollIntoView({ block: "nearest", inline: "nearest" });
}

export function renderSidebar() {
  const { bot, people, hints } = store.world;
  document.title = bot.name;
  patch($("#brand"), botAvatar(), h("div.lines", {}, h("h1", {}, bot.name), h("small", {}, t.demo)));
  $("#people").ariaLabel = t.people;
  patch($("#people"), h("h2", {}, t.people), people.map(personButton));
  revealPerson();
  $("#chats").ariaLabel = t.chats;
  patch($("#chats"), h("h2", {}, t.chats), person().chats.map(chatButton));
  const status = store.offline ? t.offline : chat().private ? `@${bot.username}` : t.members(chat().members);
  patch(
    $("#title"),
    chatAvatar(chat()),
    h("div.lines", {}, h("b", {}, chat().title), h(`small.${store.offline ? "alarm" : ""}`, {}, status)),
    hints.length > 0 && iconButton("bulb", t.hints, () => toggleHints(), "hints-toggle"),
    iconButton("moon", t.theme, toggleTheme),
  );
}
