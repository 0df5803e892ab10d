// Telegram's own buttons, theme changes and haptics. The page works the same if its script never loads.

import { applyTheme, colourOf } from "./theme.js";

let app = null;
let canGoBack = false;

const supports = (version) => app?.isVersionAtLeast(version);
const mainAction = () => document.querySelector("[data-main]:not([hidden])");

export function connectTelegram(goBack) {
  const script = document.createElement("script");
  script.src = "https://telegram.org/js/telegram-web-app.js";
  script.onload = () => {
    app = window.Telegram?.WebApp;
    if (!app) return;
    app.ready();
    app.expand();
    app.MainButton.onClick(() => mainAction()?.click());
    app.onEvent("themeChanged", () => {
      applyTheme(app.themeParams);
      paint();
    });
    if (supports("6.1")) app.BackButton.onClick(goBack);
    if (supports("7.7")) app.disableVerticalSwipes();
    document.body.classList.add("native-main");
    document.body.classList.toggle("native-back", supports("6.1"));
    paint();
  };
  // Wait for the load event: a blocked telegram.org would delay it, and Telegram shows its splash until then.
  if (document.readyState === "complete") document.head.append(script);
  else addEventListener("load", () => document.head.append(script));
}

function paint() {
  if (supports("6.9")) {
    app.setHeaderColor(colourOf("card"));
    app.setBackgroundColor(colourOf("page"));
  }
  syncButtons();
}

export function syncButtons(back = canGoBack) {
  canGoBack = back;
  document.body.classList.toggle("nested", back);
  if (!app) return;
  const action = mainAction();
  const look = action && { text: action.textContent.trim(), color: colourOf("accent") };
  app.MainButton.setParams({ ...look, is_visible: Boolean(action) });
  if (supports("6.1")) app.BackButton[back ? "show" : "hide"]();
}

export function guardClosing(hasUnsaved) {
  if (!supports("6.2") || app.isClosingConfirmationEnabled === hasUnsaved) return;
  app[hasUnsaved ? "enableClosingConfirmation" : "disableClosingConfirmation"]();
}

/** Asks to let the bot write in private. An old client can't ask, so this gives true and the bot's answer explains. */
export function mayWrite() {
  if (!supports("6.9") || app.initDataUnsafe?.user?.allows_write_to_pm) return true;
  return new Promise((resolve) => app.requestWriteAccess(resolve));
}

/** `kind` is "success", "error" or "selection". */
export function haptic(kind) {
  if (!supports("6.1")) return;
  if (kind === "selection") app.HapticFeedback.selectionChanged();
  else app.HapticFeedback.notificationOccurred(kind);
}
