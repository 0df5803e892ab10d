// Whatever is typed and not yet sent is kept on the device, so that a closed or expired app loses nothing.
// It is marked as unsaved, and it remembers the version of what it was typed over.

import { word } from "./launch.js";
import { here } from "./pages.js";
import { proseOf, setProse } from "./prose.js";
import { drop, keep, keyOf, keysOf, load } from "./storage.js";
import { guardClosing } from "./telegram.js";

const KEPT_FOR = 14 * 24 * 3600 * 1000;

let withText = [];

export const fieldsOf = (form) => [...form.elements].filter((field) => field.name && !field.matches("button"));
export const valueOf = (field) => ("prose" in field.dataset ? proseOf(field) : field.value);
const labelOf = (field) => (field.type === "checkbox" ? `${field.name}:${field.value}` : field.name);
const forms = () => [...document.querySelectorAll("form[data-command], form[data-base]")];
const areasOf = (form) => fieldsOf(form).filter((field) => field.matches("textarea") && field.value.trim());

export function remember(form) {
  if (!form.typed) form.filledFrom = form.dataset.version;
  form.typed = true;
  const entries = fieldsOf(form).map((field) => [labelOf(field), field.type === "checkbox" ? field.checked : valueOf(field)]);
  const kept = { values: Object.fromEntries(entries), base: form.base, filledFrom: form.filledFrom, at: Date.now() };
  if (form.key) keep(form.key, kept);
}

export function forget(form) {
  form.typed = false;
  drop(form.key);
}

/** Drops what was typed, and shows what the server has. */
export function revert(form) {
  forget(form);
  form.reset();
  for (const field of fieldsOf(form)) if ("prose" in field.dataset) showStored(field);
}

export function overwrite(form) {
  form.filledFrom = form.dataset.version;
  remember(form);
}

function showStored(field, prose = JSON.parse(field.dataset.prose)) {
  setProse(field, prose);
  field.shown = field.dataset.prose;
}

/** Fills new forms with what was kept, and untouched editors with the server's text. */
export function restore() {
  for (const form of forms()) {
    const isNew = !form.key;
    form.key ??= keyOf("typed", here().root, form.id);
    const kept = isNew && load(form.key);
    if (kept) Object.assign(form, { typed: true, base: kept.base, filledFrom: kept.filledFrom });
    for (const field of fieldsOf(form)) {
      const value = kept?.values?.[labelOf(field)];
      if (!("prose" in field.dataset)) {
        if (value !== undefined) field[field.type === "checkbox" ? "checked" : "value"] = value;
      } else if (value || (!form.typed && field.shown !== field.dataset.prose)) {
        showStored(field, value);
      }
    }
  }
  rescue();
  showUnsaved();
}

function differs(field) {
  if (field.type === "checkbox") return field.checked !== field.defaultChecked;
  if (!("prose" in field.dataset)) return "defaultValue" in field && field.type !== "range" && field.value !== field.defaultValue;
  const listed = ({ text, marks }) => [text, ...marks.map(({ style, start, end }) => [style, start, end].join()).sort()].join();
  return listed(proseOf(field)) !== listed(JSON.parse(field.dataset.prose));
}

/** Marks unsaved forms. If the stored value has changed too, a form with a text asks which to keep, and any other is reset. */
export function showUnsaved() {
  for (const form of forms().filter((each) => each.dataset.version)) {
    const isChanged = form.typed && fieldsOf(form).some(differs);
    const isStale = form.typed && form.filledFrom !== form.dataset.version;
    if (form.typed && (!isChanged || (isStale && !areasOf(form).length))) revert(form);
    form.classList.toggle("unsaved", Boolean(form.typed));
    form.querySelector(".form-state")?.remove();
    if (form.typed) form.prepend(stateOf(form, isStale));
  }
  withText = forms().filter((form) => form.typed && areasOf(form).length);
  const isTableFormFilled = Boolean(document.querySelector("form[data-action]")?.typed); // the device keeps no copy of it
  guardClosing(isTableFormFilled || forms().some((form) => form.typed && fieldsOf(form).some(differs)));
}

function stateOf(form, isStale) {
  const state = document.createElement("div");
  state.id = `state-${form.id}`; // or a refresh takes it for the form's first block, and shifts the fields
  state.className = `form-state ${isStale ? "notice warning fields" : "badge tied"}`;
  state.textContent = word(isStale ? "conflict" : "not-saved");
  if (!isStale) return state;
  state.setAttribute("role", "alert");
  const button = (name) => `<button type="button" data-settle="${name}">${word(name)}</button>`;
  state.insertAdjacentHTML("beforeend", `<div class="buttons">${button("keep-mine")}${button("take-theirs")}</div>`);
  return state;
}

/** A form can disappear while it is being typed in, as when the vote closes. Its text is then shown for copying. */
function rescue() {
  const lost = withText.filter((form) => form.typed && !form.isConnected && form.screen === here());
  for (const form of forms()) form.screen = here();
  if (!lost.length) return;
  const notice = document.getElementById("rescued");
  notice.querySelector("p").textContent = word("rescued");
  notice.querySelector("textarea").value = lost.flatMap(areasOf).map((area) => area.value).join("\n\n");
  notice.querySelector("textarea").setAttribute("aria-label", word("rescued"));
  notice.querySelector("button").textContent = word("dismiss");
  notice.hidden = false;
}

for (const key of keysOf("typed")) if (Date.now() - load(key)?.at > KEPT_FOR) drop(key);
