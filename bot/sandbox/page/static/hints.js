// The steps to try: a column of their own, or on a phone a sheet over the chat.

import { compose } from "./composer.js";
import { $, avatar, h, iconButton, patch } from "./dom.js";
import { openLink } from "./links.js";
import { scrollToMessage } from "./scroll.js";
import { chat, select, store } from "./store.js";
import { t } from "./strings.js";

const tried = new Set();

export function toggleHints(open) {
  if (!document.body.classList.toggle("hints-open", open)) return;
  [...document.querySelectorAll("#hints .tried")].at(-1)?.scrollIntoView({ block: "center" });
}

function follow(hint, index) {
  tried.add(index);
  toggleHints(false);
  select(hint.person, hint.chat);
  if (hint.message) compose(hint.message, { replyTo: null, file: null });
  else if (hint.link) openLink(hint.link);
  else if (chat().pinned) scrollToMessage(chat().pinned.id);
}

function item(hint, index) {
  const { id, name, role } = store.world.people.find(({ id }) => id === hint.person);
  return h(
    `li.${tried.has(index) ? "tried" : ""}`,
    {},
    h(
      "button.hint",
      { onclick: () => follow(hint, index) },
      h("span", {}, hint.text),
      hint.message && h("code", {}, hint.message),
      h("small", {}, avatar(id, name), `${name} · ${role}`),
    ),
  );
}

export function renderHints() {
  const { hints } = store.world;
  const close = iconButton("close", t.close, () => toggleHints(false), "hints-toggle");
  $("#hints").hidden = !hints.length;
  patch(
    $("#hints"),
    h("header", {}, h("h2", {}, t.hints), close),
    h("p", {}, t.hintsIntro, h("span", {}, ` ${t.hintsReturn}`)),
    h("ol", {}, hints.map(item)),
    h("p", {}, t.hintsPace),
  );
}
