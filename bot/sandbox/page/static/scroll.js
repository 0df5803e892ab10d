// The list follows new messages only while the reader is at its end. Otherwise it holds still.

import { $, labelButton } from "./dom.js";
import { store } from "./store.js";
import { t } from "./strings.js";

const NEAR_BOTTOM = 24;

const scroller = $("#scroller");
const list = $("#messages");
// By chat: the message that the reader is on and its distance from the top. None means the end.
const anchors = new Map();
let shownChat = null;
let knownTop = 0;

function remember() {
  // Only the reader's own scrolling moves the anchor: a resize or our correction does not.
  if (scroller.scrollTop === knownTop) return;
  knownTop = scroller.scrollTop;
  const atEnd = scroller.scrollHeight - knownTop - scroller.clientHeight < NEAR_BOTTOM;
  const row = [...list.children].find((child) => child.offsetTop + child.offsetHeight > knownTop);
  anchors.set(shownChat, atEnd || !row ? null : { key: row.dataset.key, offset: row.offsetTop - knownTop });
  $("#to-bottom").hidden = atEnd;
}

const rowOf = (key) => [...list.children].find((row) => row.dataset.key === key);

function restore() {
  const anchor = anchors.get(shownChat);
  const row = anchor && rowOf(anchor.key);
  if (row) scroller.scrollTop = row.offsetTop - anchor.offset;
  else if (!anchor) scroller.scrollTop = scroller.scrollHeight;
  knownTop = scroller.scrollTop;
  $("#to-bottom").hidden = !anchor;
}

export function keepingScroll(redraw) {
  remember();
  redraw();
  shownChat = store.chatId;
  restore();
}

export function scrollToBottom() {
  anchors.delete(shownChat);
  restore();
}

export function scrollToMessage(id) {
  const row = rowOf(`${shownChat}:${id}`);
  if (!row) return;
  scroller.scrollTop = row.offsetTop - Math.max(8, (scroller.clientHeight - row.offsetHeight) / 2);
  row.animate({ backgroundColor: ["#3390ec55", "#3390ec00"] }, 1500);
}

export function startScroll() {
  scroller.addEventListener("scroll", remember);
  new ResizeObserver(restore).observe(scroller);
  labelButton($("#to-bottom"), "down", t.toBottom);
  $("#to-bottom").onclick = scrollToBottom;
}
