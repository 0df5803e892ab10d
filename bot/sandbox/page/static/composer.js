import { $, h, icon, iconButton, labelButton, patch } from "./dom.js";
import { draft, spendDraft } from "./drafts.js";
import { openWebApp } from "./links.js";
import { scrollToBottom } from "./scroll.js";
import { act, changed, chat, person, store } from "./store.js";
import { t } from "./strings.js";
import {
  closeSuggestions,
  navigate,
  renderSuggestions,
  reopenSuggestions,
  toggleMenu,
} from "./suggestions.js";

const input = $("#text");
const touchOnly = matchMedia("(hover: none) and (pointer: coarse)");

function edit(fields) {
  Object.assign(draft(), fields);
  changed();
  input.focus();
}

export const compose = (text, fields = {}) => edit({ text, ...fields });
export const replyTo = (message) => edit({ replyTo: message });

async function submit(action, fields = {}, { keepDraft = false } = {}) {
  scrollToBottom();
  const deliver = (written) => act(action, { ...written, ...fields });
  const sending = keepDraft ? deliver() : spendDraft(deliver);
  changed();
  await sending;
  changed();
}

function send() {
  if (draft().text.trim() || draft().file) submit("send", { rich: draft().rich });
}

/** A ForceReply opens a reply once, and never on top of something being written. */
function followForceReply() {
  const { id, username } = person();
  const current = draft();
  const latest = chat().messages.findLast(({ forceReply, senderId }) => forceReply || senderId === id);
  if (!latest?.forceReply || current.promptedBy === latest.id) return;
  current.promptedBy = latest.id;
  const isAddressed = latest.replyTo?.senderId === id || (username && latest.text.includes(`@${username}`));
  const isForMe = chat().private || !latest.forceReply.selective || isAddressed;
  if (isForMe && !current.text) current.replyTo ??= latest;
}

function strip(name, title, text, field) {
  return h(
    "div.strip",
    {},
    icon(name),
    h("div.lines", {}, h("b", {}, title), text && h("span", {}, text)),
    iconButton("close", t.cancel, () => edit({ [field]: null })),
  );
}

export function renderComposer() {
  followForceReply();
  const { text, replyTo: replied, file, rich } = draft();
  const { name, menuButton, commands } = person();
  patch(
    $("#attached"),
    replied && strip("reply", t.replyTo(replied.sender), replied.excerpt, "replyTo"),
    file && strip("file", file.name, "", "file"),
  );
  patch(
    $("#menu"),
    chat().private &&
      menuButton &&
      h("button.pill", { onclick: () => openWebApp(menuButton.web_app) }, menuButton.text),
    commands[store.chatId].length > 0 && iconButton("menu", t.commands, () => (toggleMenu(), input.focus())),
  );
  input.placeholder = replied?.forceReply?.input_field_placeholder ?? (rich ? t.richSyntax : t.write(name));
  $("#rich").ariaPressed = String(rich);
  input.ariaLabel = t.write(name);
  if (input.value !== text) input.value = text;
  fitInput();
  renderSuggestions({ submit, compose });
}

function fitInput() {
  // The line keeps its height meanwhile, or the list above would grow for a moment and lose its place.
  const line = input.parentElement;
  line.style.minHeight = `${line.offsetHeight}px`;
  input.style.height = "auto";
  if (input.value) input.style.height = `${input.scrollHeight}px`;
  line.style.minHeight = "";
}

export function startComposer() {
  labelButton($("#attach"), "attach", t.attach);
  labelButton($("#rich"), "heading", t.rich);
  labelButton($("#send"), "send", t.send);
  $("#rich").onclick = () => edit({ rich: !draft().rich });
  $("#attach").onclick = () => $("#file").click();
  $("#file").onchange = ({ target }) => {
    edit({ file: target.files[0] });
    target.value = "";
  };
  $("#composer").onsubmit = (event) => {
    event.preventDefault();
    send();
    input.focus();
  };
  input.oninput = () => {
    draft().text = input.value;
    renderComposer();
  };
  input.onclick = reopenSuggestions;
  input.onkeydown = (event) => {
    if (event.isComposing) return;
    const sends = event.key === "Enter" && !event.shiftKey && !touchOnly.matches;
    if (navigate(event)) return event.preventDefault();
    if (event.key === "Escape") edit({ replyTo: null });
    if (!sends) return;
    event.preventDefault();
    send();
  };
  $("#viewport").addEventListener("pointerdown", closeSuggestions);
}
