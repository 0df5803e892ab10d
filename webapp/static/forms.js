// Forms play commands. Their fields are the command's arguments.

import { command, Failure } from "./api.js";
import { ask, toast } from "./notices.js";
import { here, open, refresh } from "./pages.js";
import { fieldsOf, forget, valueOf } from "./typed.js";

export function argumentsOf(form, submitter) {
  const values = JSON.parse(form.dataset.fixed);
  for (const field of [...fieldsOf(form), ...(submitter?.name ? [submitter] : [])]) {
    if (field.type === "checkbox") values[field.name].push(...(field.checked ? [field.value] : []));
    else if ("list" in field.dataset) values[field.name] = field.value.match(/\d+/g);
    else if (field.value || field.type !== "number") values[field.name] = valueOf(field);
  }
  return values;
}

/** Runs one piece of work at a time for a form, and tells of its failure. */
export async function attempt(form, work) {
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  try {
    await work();
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    toast(failure.message, "error");
  } finally {
    form.removeAttribute("aria-busy");
  }
}

export function closeFold(form) {
  const fold = form.closest("details:not(.ending)");
  if (!fold) return;
  fold.open = false;
  fold.querySelector("summary").focus({ preventScroll: true });
}

async function send(form, values) {
  const version = form.typed ? form.filledFrom : form.dataset.version;
  try {
    const answer = await command(here().root, form.dataset.command, values, version);
    forget(form);
    return answer;
  } catch (failure) {
    if (failure.status === 409) await refresh(true);
    throw failure;
  }
}

/** Someone who ticks an option and then pledges on it means to vote for it. */
async function castTicks() {
  const ballot = document.querySelector(".ballot");
  return ballot?.typed ? send(ballot, argumentsOf(ballot)) : "";
}

/**
 * `prepare` gives the arguments that are known only at the last moment. It may also give `stop`, a reason not to
 * send the command; `doubt`, words to put before the question; and `beforeSending`, to run once the person agrees.
 */
export function play(form, submitter, prepare = () => ({})) {
  const { command: name, ask: question, then, quiet } = form.dataset;
  const { root } = here();
  const values = argumentsOf(form, submitter);
  return attempt(form, async () => {
    const { doubt, stop, beforeSending = () => {}, ...more } = await prepare(form, values);
    if (stop) return toast(stop, "error");
    const asked = [doubt, question].filter(Boolean).join("\n\n");
    if (asked && !(await ask(asked))) return;
    await beforeSending();
    const cast = name === "pledge" ? await castTicks() : "";
    const answer = await send(form, { ...more, ...values });
    toast(quiet === undefined ? [cast, answer].filter(Boolean).join("\n") : "");
    closeFold(form);
    await (then ? open(root, then) : refresh(true));
  });
}
