// The host's side of a Mini App, as Telegram Web does it: an iframe and JSON strings by postMessage.

import { $, h, iconButton, patch } from "./dom.js";
import { showAlert } from "./notices.js";
import { act, onChange, person, store } from "./store.js";
import { t } from "./strings.js";
import { themeParams } from "./theme.js";

let app = null;

/** `url` comes from a web_app button. Without it the Main Mini App opens, as from a startapp link. */
export async function openMiniApp({ url, start }, openLink) {
  const personId = store.personId;
  const launch = await act("launch", { url, start });
  if (!launch || personId !== store.personId) return;
  const address = new URL(launch.address);
  if (start) address.searchParams.set("tgWebAppStartParam", start);
  const theme = JSON.stringify(themeParams());
  const fragment = Object.entries({
    Data: launch.initData,
    Version: "8.0",
    Platform: "weba",
    ThemeParams: theme,
  })
    .map(([name, value]) => `tgWebApp${name}=${encodeURIComponent(value)}`)
    .join("&");
  address.hash = address.hash ? `${address.hash}?${fragment}` : fragment;
  const frame = h("iframe", {
    src: address,
    title: t.miniApp,
    allow: "clipboard-write",
    sandbox: "allow-scripts allow-same-origin allow-forms allow-popups allow-modals allow-downloads",
  });
  app = { frame, origin: address.origin, personId, theme, openLink, main: {}, back: {} };
  $("#mini-app .screen").replaceChildren(frame);
  render();
  frame.focus();
}

function close() {
  app = null;
  $("#mini-app .screen").replaceChildren();
  render();
}

function tell(eventType, eventData) {
  app?.frame.contentWindow.postMessage(JSON.stringify({ eventType, eventData }), app.origin);
}

const tellTheme = () => tell("theme_changed", { theme_params: themeParams() });

function tellViewport() {
  tell("viewport_changed", { height: app?.frame.clientHeight, is_expanded: true, is_state_stable: true });
}

const HANDLERS = {
  web_app_close: close,
  web_app_expand: tellViewport,
  web_app_request_viewport: tellViewport,
  web_app_request_theme: tellTheme,
  web_app_setup_main_button: (button) => (app.main = button),
  web_app_setup_back_button: (button) => (app.back = button),
  web_app_open_link: ({ url }) => app.openLink(url),
  web_app_open_tg_link: ({ path_full }) => app.openLink(`https://t.me${path_full}`),
  web_app_open_popup: async ({ message, buttons }) => {
    tell("popup_closed", { button_id: (await showAlert(message, buttons)) || undefined });
  },
};

function receive({ source, origin, data }) {
  if (!app || source !== app.frame.contentWindow || origin !== app.origin) return;
  let event;
  try {
    event = JSON.parse(data);
  } catch {
    return;
  }
  HANDLERS[event?.eventType]?.(event.eventData);
  render();
}

function render() {
  $("#mini-app").hidden = !app;
  if (!app) return;
  // The launch data belongs to the person who opened the app.
  if (app.personId !== store.personId) return close();
  const { main, back } = app;
  patch(
    $("#mini-app header"),
    back.is_visible && iconButton("back", t.back, () => tell("back_button_pressed")),
    h("div.lines", {}, h("b", {}, store.world.bot.name), h("small", {}, `${t.miniApp} · ${person().name}`)),
    iconButton("close", t.close, close),
  );
  const attributes = {
    disabled: main.is_active === false,
    "aria-busy": Boolean(main.is_progress_visible),
    onclick: () => tell("main_button_pressed"),
  };
  patch($("#mini-app footer"), main.is_visible && h("button.wide", attributes, main.text));
  Object.assign($("#mini-app footer button")?.style ?? {}, {
    background: main.color,
    color: main.text_color,
  });
  const theme = JSON.stringify(themeParams());
  if (app.theme !== theme) tellTheme();
  app.theme = theme;
}

export function startMiniAppHost() {
  addEventListener("message", receive);
  new ResizeObserver(tellViewport).observe($("#mini-app .screen"));
  onChange(render);
}
