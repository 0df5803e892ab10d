// The parts of a screen that answer at once, with no request: the ballot, the sliders and the countdown.

import { request } from "./api.js";
import { toast } from "./notices.js";
import { here, serverNow } from "./pages.js";
import { haptic } from "./telegram.js";
import { fieldsOf } from "./typed.js";

const all = (selector) => document.querySelectorAll(selector);

export function limitPicks(box) {
  const { question, marks, full } = box.dataset;
  const picked = fieldsOf(box.form).filter((each) => each.checked && each.dataset.question === question);
  if (!box.checked || picked.length <= marks) return haptic("selection");
  if (marks === "1") return picked.forEach((each) => (each.checked = each === box));
  box.checked = false;
  toast(full, "error");
}

export function showBallot() {
  const form = document.querySelector(".ballot");
  if (!form) return;
  const boxes = fieldsOf(form);
  const changed = boxes.some((box) => box.checked !== box.defaultChecked);
  for (const box of boxes) {
    const { classList } = box.closest(".card");
    classList.toggle("picked", box.checked);
    classList.toggle("unconfirmed", box.checked !== box.defaultChecked);
  }
  form.querySelector("button").hidden = !changed;
  const count = boxes.filter((box) => box.checked).length;
  form.querySelector("[data-count]").textContent = `· ${count}/${form.dataset.places}`;
}

export function showForecasts() {
  for (const form of all(".spend")) {
    const amount = form.elements.amount.valueAsNumber;
    const output = form.querySelector("output");
    const chance = Number(output.dataset.chance) + amount;
    if (output.value !== `${chance}%`) output.value = `${chance}%`;
    form.querySelector("[data-amount]").textContent = amount;
    form.querySelector(".warning").hidden = chance <= output.dataset.useful;
    const shown = form.closest("details")?.open ?? true;
    form.closest(".card").querySelector(".added").style.width = `${shown ? amount : 0}%`;
  }
}

export function step(button) {
  const slider = button.form.elements.amount;
  slider.valueAsNumber += Number(button.dataset.step);
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  haptic("selection");
}

export function showCountdowns() {
  const pad = (number) => String(Math.floor(number)).padStart(2, "0");
  for (const clock of all("[data-until]")) {
    const left = Math.max(0, clock.dataset.until - serverNow());
    const days = Math.floor(left / 86400);
    const unit = new Intl.NumberFormat(document.documentElement.lang, { style: "unit", unit: "day" });
    const time = [(left / 3600) % 24, (left / 60) % 60, left % 60].map(pad).join(":");
    clock.textContent = days ? `${unit.format(days)} ${time}` : time;
  }
}

export function showPictures() {
  for (const figure of all("[data-picture]")) {
    figure.loading ??= request(`${here().root}/picture?chapter=${figure.dataset.picture}`, { as: "blob" }).then(
      ({ body }) => {
        const image = Object.assign(new Image(), { src: URL.createObjectURL(body), alt: figure.dataset.alt });
        image.onload = () => URL.revokeObjectURL(image.src);
        figure.append(image);
      },
      () => {}, // the chapter reads well without it
    );
  }
}
