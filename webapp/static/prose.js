// A textarea with formatting. Its own letters are invisible: a copy behind it shows them with their styles.
// The server counts code points; a textarea counts UTF-16 units and knows no "\r".

import { covering, joined, replaced, runs, shifted, slice, styledAs, toggled } from "./marks.js";
import { marksOver } from "./pasted.js";
import { keep, keyOf, load } from "./storage.js";

const STEPS_KEPT = 500;
const PIECES_KEPT = 20;
// The styles of the last copied text are kept on the device, as it can be pasted after the app is reopened.
const COPIED = keyOf("typed", "clipboard");

const isSpoiler = (mark) => mark.style === "spoiler";
const states = new WeakMap();
// Text that was recently cut, copied, deleted or pasted, with its styles. The same text gets them back when inserted.
let pieces = load(COPIED)?.piece ? [load(COPIED).piece] : [];

export function setProse(area, { text, marks }) {
  const points = [...text];
  const units = [0];
  points.forEach((point, at) => units.push(units[at] + (point === "\r" && points[at + 1] === "\n" ? 0 : point.length)));
  const unitAt = (offset) => units[Math.max(0, Math.min(offset, points.length))];
  // Each autosave sets the same text again. That must not reset the styles for the next letter, such as a spoiler.
  const typing = area.value === text ? states.get(area)?.typing : null;
  if (area.value !== text) area.value = text;
  const placed = marks.map((mark) => ({ ...mark, start: unitAt(mark.start), end: unitAt(mark.end) }));
  states.set(area, { steps: [], ...states.get(area), prose: { text: area.value, marks: placed }, typing });
  draw(area);
}

export function proseOf(area) {
  followEdit(area);
  const { text, marks } = states.get(area).prose;
  const points = [];
  let count = 0;
  for (const point of text) {
    points.push(...Array(point.length).fill(count));
    count += 1;
  }
  const pointAt = (offset) => points[offset] ?? count;
  return { text, marks: marks.map((mark) => ({ ...mark, start: pointAt(mark.start), end: pointAt(mark.end) })) };
}

function keepPiece(piece) {
  if (piece.text.trim()) pieces = [piece, ...pieces].slice(0, PIECES_KEPT);
}

/** The styles of a piece that is put back. A phone may add or drop a space at either end of it. */
function knownMarks(added) {
  const piece = pieces.find(({ text }) => text.trim() === added.trim());
  if (!piece) return null;
  const from = piece.text.search(/\S/);
  return shifted(slice(piece, from, from + added.trim().length).marks, added.search(/\S/));
}

export function onClipboard({ type, target: area, clipboardData }) {
  if (!states.has(area)) return;
  if (type !== "paste") {
    const piece = slice(states.get(area).prose, area.selectionStart, area.selectionEnd);
    keep(COPIED, { piece: piece.marks.length ? piece : null, at: Date.now() });
    return keepPiece(piece);
  }
  const [text, html] = ["plain", "html"].map((kind) => clipboardData.getData(`text/${kind}`).replaceAll("\r\n", "\n"));
  const marks = html ? marksOver(text, html) : [];
  if (marks.length) keepPiece({ text, marks });
}

/** Notes the selection: if a word is typed over with one that begins the same, comparing the texts can't find it. */
export function beforeEdit({ target: area }) {
  if (states.has(area)) states.get(area).selected = [area.selectionStart, area.selectionEnd];
}

/** An edit replaced one stretch of the text, and left the caret at the end of it. */
function changeOf(before, area, [from, to] = [0, 0]) {
  const text = area.value;
  const longestTail = Math.min(before.length - (from < to ? to : 0), text.length - area.selectionEnd);
  let [head, tail] = [0, 0];
  while (tail < longestTail && before.at(-1 - tail) === text.at(-1 - tail)) tail += 1;
  const longestHead = Math.min(before.length - tail, text.length - tail, from < to ? from : Infinity);
  while (head < longestHead && before[head] === text[head]) head += 1;
  return { start: head, end: before.length - tail, added: text.slice(head, text.length - tail) };
}

export function followEdit(area, how = "") {
  const state = states.get(area);
  if (!state || (area.value === state.prose.text && !how)) return;
  const { prose, steps } = state;
  const earlier = how.startsWith("history") && steps.findLast((step) => step.text === area.value);
  state.prose = earlier ? restored(prose, earlier, area) : edited(state, changeOf(prose.text, area, state.selected), how);
  Object.assign(state, { steps: [...steps.slice(-STEPS_KEPT), prose], selected: undefined });
  draw(area);
}

/** Undo brings back a stretch with the styles that it had. Styles set elsewhere since then stay. */
function restored(prose, earlier, area) {
  const { start, end, added } = changeOf(prose.text, area);
  return replaced(prose, start, end, slice(earlier, start, start + added.length));
}

/** New text takes the styles of what it replaces, of what was just deleted there, or of the letter before. */
function edited(state, { start, end, added }, how) {
  const { prose, typing } = state;
  const removed = slice(prose, start, end);
  const mayBePiece = how === "insertFromPaste" || (added.trim().length > 1 && how !== "insertCompositionText");
  const known = mayBePiece && knownMarks(added);
  let like = covering(prose, start - 1, start).filter((mark) => mark.end > start || (mark.style !== "link" && added[0] !== "\n"));
  if (start < end) like = joined([...covering(prose, start, end), ...spoilerOver(removed, start)]);
  else if (typing?.at === start) like = typing.like;
  state.typing = added ? null : { at: start, like };
  const piece = styledAs(added, known ? covering(prose, start - 1, end + 1) : like);
  if (known) piece.marks.push(...known);
  // Text that replaces a spoiler is a spoiler too, even if it is pasted with styles of its own.
  if (start < end || typing?.at === start) piece.marks.push(...styledAs(added, like.filter(isSpoiler)).marks);
  if (removed.marks.length && removed.text.length > 1) keepPiece(removed);
  return replaced(prose, start, end, piece);
}

/** Removed text counts as one spoiler if all its letters and digits were hidden, whatever its spaces and punctuation. */
function spoilerOver(removed, start) {
  const isHidden = runs(removed).every(([text, styles]) => styles.includes("spoiler") || !/[\p{L}\d]/u.test(text));
  const has = removed.marks.some(isSpoiler);
  return has && isHidden ? [{ style: "spoiler", start, end: start + removed.text.length }] : [];
}

function stylesAtCaret(area) {
  const { prose, typing } = states.get(area);
  const { selectionStart: start, selectionEnd: end } = area;
  if (start < end) return covering(prose, start, end);
  return typing?.at === start ? typing.like : covering(prose, start - 1, start);
}

/** With nothing selected, the style applies to what is typed next. */
export function toggleStyle(area, style) {
  const state = states.get(area);
  const { selectionStart: start, selectionEnd: end } = area;
  const now = stylesAtCaret(area);
  const others = now.filter((mark) => mark.style !== style);
  if (start < end) state.prose = toggled(state.prose, style, start, end);
  else state.typing = { at: start, like: others.length < now.length ? others : [...now, { style }] };
  draw(area);
  area.focus();
  area.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Lights the buttons of the styles under the caret. */
export function showStyles() {
  const area = document.activeElement;
  if (!states.has(area)) return;
  const under = stylesAtCaret(area);
  for (const button of area.closest(".editor").querySelectorAll("[data-style]")) {
    button.setAttribute("aria-pressed", under.some((mark) => mark.style === button.dataset.style));
  }
}

/** Only the lines that changed are made anew. */
function draw(area) {
  const { prose } = states.get(area);
  const copy = area.previousElementSibling;
  const spare = new Map();
  for (const line of copy.children) spare.set(line.key, [...(spare.get(line.key) ?? []), line]);
  let start = 0;
  const lines = prose.text.split("\n").map((text) => {
    const piece = slice(prose, start, (start += text.length + 1) - 1);
    const key = JSON.stringify(piece);
    return spare.get(key)?.shift() ?? Object.assign(lineOf(piece), { key });
  });
  for (const line of [...spare.values()].flat()) line.remove();
  lines.forEach((line, at) => copy.children[at] === line || copy.insertBefore(line, copy.children[at] ?? null));
}

/** No style may change a letter's width, so italics are slanted word by word. */
function lineOf(piece) {
  const line = document.createElement("div");
  for (const [text, styles] of runs(piece)) {
    const span = line.appendChild(document.createElement("span"));
    span.className = styles.map((style) => `as-${style}`).join(" ");
    const words = styles.includes("italic") ? text.split(/(\p{L}{1,25})/u) : [text];
    span.append(...words.map((word, at) => (at % 2 ? Object.assign(document.createElement("em"), { textContent: word }) : word)));
  }
  return line;
}
