import { renderComposer, startComposer } from "./composer.js";
import { renderHints } from "./hints.js";
import { renderMessages } from "./messages.js";
import { startMiniAppHost } from "./miniapp.js";
import { startScroll } from "./scroll.js";
import { renderSidebar } from "./sidebar.js";
import { changed, onChange, watch } from "./store.js";
import { followSystemTheme } from "./theme.js";

const RELATIVE_TIME_REFRESH = 20_000;

followSystemTheme();
startScroll();
startComposer();
startMiniAppHost();
[renderSidebar, renderHints, renderMessages, renderComposer].forEach(onChange);

// Spoilers and folded quotes sit inside text, where a real button would not wrap.
addEventListener("keydown", (event) => {
  if (!["Enter", " "].includes(event.key) || !event.target.matches("[role=button]")) return;
  event.preventDefault();
  event.target.click();
});

setInterval(changed, RELATIVE_TIME_REFRESH);
watch();
