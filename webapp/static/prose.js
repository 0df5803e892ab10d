// A textarea with formatting: the marks ride along with the text as it is edited.
// The server counts code points; a textarea counts UTF-16 units and knows no "\r".

const states = new WeakMap();

export function setProse(area, { text, marks }) {
  const points = [...text];
  const units = [0];
  points.forEach((point, at) => units.push(units[at] + (point === "\r" && points[at + 1] === "\n" ? 0 : point.length)));
  const unitAt = (offset) => units[Math.max(0, Math.min(offset, points.length))];
  if (area.value !== text) area.value = text;
  const placed = marks.map((mark) => ({ ...mark, start: unitAt(mark.start), end: unitAt(mark.end) }));
  states.set(area, { text: area.value, marks: placed });
}

export function proseOf(area) {
  followEdit(area);
  const { text, marks } = states.get(area);
  const points = [];
  let count = 0;
  for (const point of text) {
    points.push(...Array(point.length).fill(count));
    count += 1;
  }
  const pointAt = (offset) => points[offset] ?? count;
  return { text, marks: marks.map((mark) => ({ ...mark, start: pointAt(mark.start), end: pointAt(mark.end) })) };
}

/** An edit replaced one stretch of the text, and left the caret at the end of it. */
function followEdit(area) {
  const { text: before, marks } = states.get(area);
  const text = area.value;
  if (text === before) return;
  let [head, tail] = [0, 0];
  const longestTail = Math.min(before.length, text.length - area.selectionEnd);
  while (tail < longestTail && before.at(-1 - tail) === text.at(-1 - tail)) tail += 1;
  while (head < Math.min(before.length, text.length) - tail && before[head] === text[head]) head += 1;
  const [oldEnd, growth] = [before.length - tail, text.length - before.length];
  const moved = marks.map(({ start, end, ...mark }) => ({
    ...mark,
    start: start < head || (start === head && start < oldEnd) ? start : Math.max(start, oldEnd) + growth,
    end: end <= head ? end : end >= oldEnd ? end + growth : head,
  }));
  states.set(area, { text, marks: moved.filter((mark) => mark.start < mark.end) });
}

/** Takes the style off the selection if all of it has it, and otherwise puts it on. */
export function toggleStyle(area, style) {
  const state = states.get(area);
  const { selectionStart: start, selectionEnd: end } = area;
  const had = state.marks.some((mark) => mark.style === style && mark.start <= start && mark.end >= end);
  const outside = (mark) => [
    { ...mark, end: Math.min(mark.end, start) },
    { ...mark, start: Math.max(mark.start, end) },
  ];
  const kept = state.marks.flatMap((mark) => (mark.style === style && start < end ? outside(mark) : mark));
  state.marks = [...kept, ...(had ? [] : [{ style, start, end }])].filter((mark) => mark.start < mark.end);
  area.focus();
  area.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Lights the buttons of the styles under the caret. */
export function showStyles() {
  const area = document.activeElement;
  if (!states.has(area)) return;
  const { selectionStart: start, selectionEnd: end } = area;
  const under = states.get(area).marks.filter((mark) => mark.start <= start && mark.end >= end);
  for (const button of area.parentElement.querySelectorAll("[data-style]")) {
    button.setAttribute("aria-pressed", under.some((mark) => mark.style === button.dataset.style));
  }
}
