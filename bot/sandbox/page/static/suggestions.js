// The list above the composer: the command menu, or the bot's inline results.

import { $, h, patch } from "./dom.js";
import { draft } from "./drafts.js";
import { addressed, openWebApp, startBot } from "./links.js";
import { act, changed, person, place, store } from "./store.js";
import { t } from "./strings.js";

const TYPING_PAUSE = 200;

let context = null;
let menuOpen = false;
let dismissed = false;
let inline = null;
let selected = -1;
let timer;
let items = [];

function inlineQuery() {
  const [, name, query] = draft().text.match(/^@(\w+)\s(.*)$/s) ?? [];
  return name?.toLowerCase() === store.world.bot.username.toLowerCase() ? query : null;
}

function followDraft() {
  const current = `${place()}:${draft().text}`;
  if (context === current) return;
  [context, menuOpen, dismissed, selected] = [current, false, false, -1];
  clearTimeout(timer);
  const query = inlineQuery();
  if (query === null || inline?.place !== place()) inline = null;
  if (query === null) return;
  timer = setTimeout(async () => {
    const answer = await act("inline", { query });
    if (context !== current) return;
    inline = answer && { ...answer, context, place: place() };
    selected = 0;
    changed();
  }, TYPING_PAUSE);
}

function commandItems({ submit, compose }) {
  const typed = menuOpen
    ? ""
    : draft()
        .text.match(/^\/(\w*)$/)?.[1]
        .toLowerCase();
  return person()
    .commands[store.chatId].filter(({ command }) => typed !== undefined && command.startsWith(typed))
    .map(({ command, description }) => ({
      title: `/${command}`,
      description,
      pick: () => submit("send", { text: addressed(`/${command}`), file: null }, { keepDraft: menuOpen }),
      complete: () => compose(`${addressed(`/${command}`)} `),
    }));
}

function inlineItems({ submit }) {
  return inline.results.map((result, index) => ({
    ...result,
    pick: () => submit("choose", { query: inline.id, result: index, file: null }),
  }));
}

function pick(item) {
  item.pick();
  closeSuggestions();
}

export function closeSuggestions() {
  if (dismissed) return;
  [menuOpen, dismissed] = [false, true];
  changed();
}

export function toggleMenu() {
  [menuOpen, dismissed, selected] = [!menuOpen, false, -1];
  changed();
}

export function reopenSuggestions() {
  if (!dismissed) return;
  dismissed = false;
  changed();
}

/** Whether the key was meant for the list. */
export function navigate({ key, shiftKey }) {
  if (shiftKey) return false;
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  // Results for what was typed a moment ago must not be sent by a quick Enter.
  if (key === "Enter" && !dismissed && inlineQuery() !== null && inline?.context !== context) return true;
  if (!items.length) return false;
  if (step) selected = (Math.max(selected, step < 0 ? 0 : -1) + step + items.length) % items.length;
  else if (key === "Escape") closeSuggestions();
  else if (key === "Enter" && items[selected]) pick(items[selected]);
  else if (key === "Tab" && items[0].complete) items[Math.max(selected, 0)].complete();
  else return false;
  changed();
  $("#suggestions .selected")?.scrollIntoView({ block: "nearest" });
  return true;
}

export function renderSuggestions(composer) {
  followDraft();
  const results = !dismissed && !menuOpen && inline;
  items = results ? inlineItems(composer) : dismissed ? [] : commandItems(composer);
  const { text, web_app, start_parameter } = results?.button ?? {};
  patch(
    $("#suggestions"),
    text &&
      h(
        "button.switch",
        { onclick: () => (web_app ? openWebApp(web_app) : startBot(start_parameter)) },
        text,
      ),
    items.map((item, index) =>
      h(
        `button.${results ? "result" : "command"}.${index === selected ? "selected" : ""}`,
        { onclick: () => pick(item) },
        h("b", {}, item.title),
        h("span", {}, item.description),
      ),
    ),
    results && !items.length && h("p", {}, t.noResults),
  );
}
