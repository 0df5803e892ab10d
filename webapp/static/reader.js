// The reader: the place in each chapter, which chapters are read, and the size of the text.

import { here, jumpTo, replace } from "./pages.js";
import { keep, keyOf, load } from "./storage.js";

const SIZES = [14, 15, 17, 19, 21, 24];
const USUAL_SIZE = 2;
const PLACES_KEPT = 30;
const UNDER_HEADER = 56;

const all = (selector) => document.querySelectorAll(selector);
const article = () => document.querySelector("[data-reading]");
const paragraphs = () => [...(article()?.querySelector(".prose").children ?? [])];
const memory = () => ({ read: [], places: [], ...load(keyOf("reading", here().root)) });
const change = (changes) => keep(keyOf("reading", here().root), { ...memory(), ...changes });

export function resize(step = 0) {
  const size = Math.max(0, Math.min((load(keyOf("size")) ?? USUAL_SIZE) + Number(step), SIZES.length - 1));
  if (step) keep(keyOf("size"), size);
  document.documentElement.style.setProperty("--reading", `${SIZES[size]}px`);
}

function markRead(id) {
  const { read } = memory();
  if (!read.includes(id)) change({ read: [...read, id] });
}

export function turn(id) {
  const { reading, latest } = article().dataset;
  if (Number(id) > Number(reading)) markRead(reading);
  if (id === latest) change({ last: null });
  return replace(`chapter?chapter=${id}`);
}

export const resume = () => replace(`chapter?chapter=${memory().last.id}`);

export function spoil() {
  for (const outcome of all("[data-if-read]")) outcome.hidden = false;
}

export function showReader() {
  const { read, last } = memory();
  for (const outcome of all("[data-if-read]")) outcome.hidden &&= !read.includes(outcome.dataset.ifRead);
  for (const way of all("[data-unless-read]")) way.hidden = Boolean(last) || read.includes(way.dataset.unlessRead);
  for (const way of all("[data-resume]")) {
    way.hidden = !last;
    way.querySelector("small").textContent = last?.title ?? "";
  }
  if (article()) follow(article(), read);
}

function follow(page, read) {
  const { reading, latest } = page.dataset;
  const ending = document.querySelector(".ending");
  if (!page.latestOnArrival) {
    page.latestOnArrival = latest;
    page.rolls = all(".result").length;
    // Name this chapter in the address, or a refresh would swap it for the next one as soon as that is published.
    here().address = `chapter?chapter=${reading}`;
    if (ending && read.includes(reading)) ending.open = true;
    if (reading !== latest) change({ last: { id: reading, title: page.querySelector("h1").textContent } });
  }
  for (const notice of all("[data-if-newer]")) notice.hidden = latest === page.latestOnArrival;
  if (page.rolls < all(".result").length) showRoll(page);
  page.rolls = all(".result").length;
  if (ending?.open && document.getElementById("outcome")) markRead(reading);
}

/** Scrolls to a new roll if the reader has reached the end of the story, and otherwise shows a button for it. */
function showRoll(page) {
  if (page.getBoundingClientRect().bottom < innerHeight) return jumpTo(document.getElementById("outcome"));
  const notice = document.querySelector("[data-if-rolled]");
  notice.hidden = false;
  notice.onclick = () => (notice.hidden = true);
}

/** Scrolls to the paragraph where the reader left this chapter. The story must have loaded. */
export function returnToPlace() {
  const place = memory().places.find(({ id }) => id === article()?.dataset.reading);
  const paragraph = place?.paragraph && paragraphs()[place.paragraph];
  if (paragraph) scrollBy(0, paragraph.getBoundingClientRect().top - UNDER_HEADER);
}

export function notePlace() {
  if (!paragraphs().length) return;
  const id = article().dataset.reading;
  const first = paragraphs().findIndex((each) => each.getBoundingClientRect().bottom > UNDER_HEADER + 1);
  const others = memory().places.filter((each) => each.id !== id);
  change({ places: [{ id, paragraph: first < 0 ? paragraphs().length - 1 : first }, ...others].slice(0, PLACES_KEPT) });
}
