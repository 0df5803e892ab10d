import { $, h } from "./dom.js";
import { t } from "./strings.js";

let timer;

export function toast(text) {
  $("#toast").replaceChildren(h("p", {}, text));
  clearTimeout(timer);
  timer = setTimeout(dismissToast, 2500 + 40 * text.length);
}

export const dismissToast = () => $("#toast").replaceChildren();

/** Resolves to the id of the button that was pressed, or to "" if the dialog was dismissed. */
export function showAlert(text, buttons = [{ type: "ok" }]) {
  const dialog = $("#alert");
  const choice = ({ id = "", type, text }) =>
    h("button", { onclick: () => dialog.close(id) }, text || t[type]);
  dialog.replaceChildren(h("p", {}, text), h("footer", {}, buttons.map(choice)));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}
