// Text with entities. Their offsets are UTF-16 units, which is how JavaScript counts too.

import { h } from "./dom.js";
import { openLink, sendCommand, webAddress } from "./links.js";
import { changed } from "./store.js";
import { language, t } from "./strings.js";

const TAGS = {
  heading: "b.heading",
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
  mention: "span.mention",
  text_mention: "span.mention",
};
const BLOCKS = ["pre", "blockquote", "expandable_blockquote"];
const DATE_PARTS = {
  w: { weekday: "long" },
  d: { day: "2-digit", month: "2-digit", year: "2-digit" },
  D: { day: "numeric", month: "long", year: "numeric" },
  t: { hour: "2-digit", minute: "2-digit" },
  T: { hour: "2-digit", minute: "2-digit", second: "2-digit" },
};

const opened = new Set();

export function richText({ text, entities }, messageKey) {
  const waiting = [...entities];
  function between(start, end) {
    const parts = [];
    while (waiting.length && waiting[0].offset < end) {
      const entity = waiting.shift();
      const stop = Math.min(end, entity.offset + entity.length);
      const source = text.slice(entity.offset, stop);
      const key = `${messageKey}:${entity.type}:${entity.offset}`;
      parts.push(text.slice(start, entity.offset), wrap(entity, between(entity.offset, stop), source, key));
      // A block ends its own line.
      start = BLOCKS.includes(entity.type) && text[stop] === "\n" ? stop + 1 : stop;
    }
    return [...parts, text.slice(start, end)];
  }
  return between(0, text.length);
}

function wrap(entity, children, source, key) {
  const toggle = () => {
    if (!opened.delete(key)) opened.add(key);
    changed();
  };
  const pressable = { role: "button", tabindex: 0, onclick: toggle };
  switch (entity.type) {
    case "spoiler":
      if (opened.has(key)) return h("span", {}, children);
      return h("span.spoiler", { ...pressable, "aria-label": t.spoiler }, h("span", {}, children));
    case "expandable_blockquote":
      return h(
        "blockquote",
        { ...pressable, "aria-expanded": String(opened.has(key)) },
        h("div", {}, children),
      );
    case "bot_command":
      return link("#", children, () => sendCommand(source));
    case "url":
    case "text_link": {
      const url = webAddress(entity.url ?? source);
      return url ? link(url, children, () => openLink(url.href)) : h("span.mention", {}, children);
    }
    case "date_time": {
      const date = new Date(entity.unix_time * 1000);
      const format = entity.date_time_format;
      const shown = format && !isNaN(date) ? formatDate(date, format) : children;
      return h("time.mention", { title: date.toLocaleString(language) }, shown);
    }
    default:
      return h(TAGS[entity.type] ?? "span", {}, children);
  }
}

function link(href, children, follow) {
  const onclick = (event) => {
    event.preventDefault();
    follow();
  };
  return h("a", { href, onclick }, children);
}

function formatDate(date, format) {
  if (format !== "r") {
    return date.toLocaleString(language, Object.assign({}, ...[...format].map((part) => DATE_PARTS[part])));
  }
  const seconds = (date - Date.now()) / 1000;
  const units = Object.entries({ day: 86400, hour: 3600, minute: 60 });
  const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(language).format(Math.round(seconds / size), unit);
}
