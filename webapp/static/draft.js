// The chapter being written: it saves itself, and shows how it will be read.

import { command, request } from "./api.js";
import { argumentsOf, attempt, closeFold } from "./forms.js";
import { morph } from "./morph.js";
import { here, refresh } from "./pages.js";
import { proseOf, setProse } from "./prose.js";
import { forget, remember } from "./typed.js";

const PAUSE = 900;
const RETRY = 4000;

let saving = Promise.resolve();

const draftForm = () => document.getElementById("draft");
const textOf = (form) => proseOf(form.elements.text);

function showState(form, state, words) {
  const status = form.querySelector("#saving");
  status.textContent = words ?? status.dataset[state];
  form.querySelector("#conflict").hidden = state !== "conflict";
}

function later(form, pause) {
  clearTimeout(form.timer);
  form.timer = setTimeout(() => {
    preview(form).catch(() => {}); // save() reports the failure
    save(form).catch((failure) => !failure.final && form.isConnected && later(form, RETRY));
  }, pause);
}

function save(form) {
  saving = saving.catch(() => {}).then(() => send(form));
  return saving;
}

async function send(form) {
  while (form.typed) {
    // A save that got no answer may have been stored, so it is repeated as it was before a newer one goes.
    form.unsent ??= { text: textOf(form), base: form.base };
    const sent = form.unsent;
    try {
      form.base = await command(form.root, "save_draft", sent);
    } catch (failure) {
      if (failure.final) form.unsent = null;
      if (failure.code === "app-draft-changed") showState(form, "conflict", "");
      else showState(form, "failed", failure.message);
      throw failure;
    }
    form.unsent = null;
    if (JSON.stringify(sent.text) !== JSON.stringify(textOf(form))) {
      remember(form);
      continue;
    }
    forget(form);
    showState(form, "saved");
    // A poll under way may bring the text from before this save. A newer request makes pages.js ignore its answer.
    if (form.isConnected) await refresh(true);
  }
}

async function preview(form, correction) {
  const text = textOf(form);
  const { layout } = form;
  const body = { text, correction, layout };
  const answer = text.text.trim() && (await request(`${form.root}/preview`, { body, as: "json" }));
  if (!form.isConnected || form.elements.text.value !== text.text || form.layout !== layout) return;
  form.shownLayout = layout;
  morph(document.getElementById("preview"), answer?.body?.html ?? "");
  if (!answer?.body?.text) return;
  setProse(form.elements.text, answer.body.text);
  remember(form);
  edited(form);
}

export function edited(form) {
  showState(form, "unsaved");
  later(form, PAUSE);
}

export function correct(form) {
  const correction = argumentsOf(form);
  return attempt(form, async () => {
    await preview(draftForm(), correction);
    form.typed = false;
    closeFold(form);
  });
}

export function layOut(layout) {
  const form = draftForm();
  form.layout = layout;
  return attempt(form, () => preview(form));
}

/** Saves and previews the draft before it is published, so that the confirmation warns about the latest text. */
export async function savedDraft(_, { layout }) {
  const form = draftForm();
  if (!textOf(form).text.trim()) return { stop: form.dataset.empty };
  clearTimeout(form.timer);
  await Promise.all([save(form), preview(form)]);
  const warning = layout ? null : document.querySelector("#preview [data-doubt]");
  const doubt = warning && `${warning.dataset.doubt}\n${warning.textContent}`;
  return { base: form.base, layout: form.shownLayout, doubt };
}

export function droppedDraft() {
  const form = draftForm();
  async function beforeSending() {
    clearTimeout(form.timer);
    await saving.catch(() => {});
    forget(form);
  }
  return { beforeSending };
}

export async function settleConflict(keep) {
  const form = draftForm();
  if (keep === "theirs") {
    forget(form);
    form.elements.text.shown = null;
  }
  await refresh(true);
  form.base = form.dataset.base;
  edited(form);
}

export function showDraft() {
  const form = draftForm();
  if (!form) return;
  const isNew = !form.root;
  form.root ??= here().root;
  if (form.typed) return isNew && edited(form);
  if (form.base !== form.dataset.base || isNew) preview(form).catch(() => {});
  form.base = form.dataset.base;
}
