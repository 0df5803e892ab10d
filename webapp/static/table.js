// A table's action forms. The server draws their fields and odds again after each change.

import { command, Failure, request } from "./api.js";
import { attempt } from "./forms.js";
import { morph } from "./morph.js";
import { ask, toast } from "./notices.js";
import { go, here, onPaint, open } from "./pages.js";
import { showUnsaved } from "./typed.js";

const FORM = "form[data-action]";
const TYPING_PAUSE = 300;
let changes = 0;
let timer;

function valueOf(field, before) {
  if ("some" in field.dataset) return [...(before ?? []), ...(field.checked ? [field.value] : [])];
  if ("texts" in field.dataset) return field.value.split(",").filter((each) => each.trim());
  if (field.type === "checkbox") return field.checked;
  if (field.type === "number") return field.value === "" ? null : field.valueAsNumber;
  return field.matches("select") ? JSON.parse(field.value) : field.value;
}

/** A field named `move.0.feat` gives `{move: [{feat: …}]}`. */
function valuesOf(form) {
  const values = {};
  for (const field of form.querySelectorAll("[name]")) {
    const [name, index, inner] = field.name.split(".");
    const row = inner ? ((values[name] ??= [])[index] ??= {}) : values;
    row[inner ?? name] = valueOf(field, row[inner ?? name]);
  }
  return values;
}

async function redraw(form) {
  clearTimeout(timer);
  const turn = ++changes;
  const { body } = await request(`${here().root}/forms/${form.dataset.action}`, { body: valuesOf(form), version: form.filledFrom });
  if (turn !== changes || !form.isConnected) return;
  morph(form, body);
  for (const select of form.querySelectorAll("select")) {
    const chosen = JSON.parse(select.dataset.chosen);
    select.selectedIndex = Math.max(0, [...select.options].findIndex((each) => JSON.parse(each.value) === chosen));
  }
}

/** The odds are only a help: if they can't be fetched, the last ones are hidden and the form still works. */
function redrawQuietly(form) {
  redraw(form).catch((failure) => {
    if (!(failure instanceof Failure)) throw failure;
    form.querySelector("[role=status]").replaceChildren();
  });
}

function changed(form, pause) {
  form.typed = true;
  showUnsaved();
  changes += 1;
  clearTimeout(timer);
  timer = setTimeout(() => redrawQuietly(form), pause);
}

function onInput(event) {
  const form = event.target.closest(FORM);
  if (!form) return;
  event.stopPropagation(); // main.js would treat it as a field of a quest's form
  changed(form, event.target.matches("select, [type=checkbox]") ? 0 : TYPING_PAUSE);
}
document.addEventListener("input", onInput, true);

document.addEventListener("click", ({ target }) => {
  const button = target.closest(`${FORM} [data-fill]`);
  if (!button) return;
  const field = button.closest(".counted").querySelector("input");
  field.value = field.value === button.dataset.fill ? "" : button.dataset.fill;
  changed(button.form, 0);
});

// A quest gets its table when someone first asks for it.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-lay-table]");
  if (!button) return;
  attempt(button, async () => {
    const { body } = await request(`${here().root}/table`, { body: {}, as: "json" });
    await go("home", body.root);
  });
});

/** If the sheet has changed since the form was opened, asks before writing over it. */
async function send(root, form, values) {
  try {
    return await command(root, form.dataset.action, values, form.filledFrom);
  } catch (failure) {
    if (failure.status !== 409) throw failure;
    return (await ask(failure.message)) ? command(root, form.dataset.action, values, "*") : "";
  }
}

document.addEventListener("submit", ({ target: form }) => {
  if (!form.matches(FORM)) return;
  const { root } = here();
  const values = valuesOf(form);
  attempt(form, async () => {
    await redraw(form); // whether it needs asking depends on the latest values
    const question = form.querySelector("[data-ask]")?.dataset.ask;
    if (question && !(await ask(question))) return;
    toast(await send(root, form, values));
    await open(root, form.dataset.then);
  });
});

// The first paint notes the version that the form shows. A later one means that the table has changed.
onPaint(() => {
  const form = document.querySelector(FORM);
  if (!form) return;
  if (form.painted) redrawQuietly(form);
  else Object.assign(form, { painted: true, filledFrom: form.dataset.version });
});
