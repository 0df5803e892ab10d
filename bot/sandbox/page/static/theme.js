import { changed } from "./store.js";

const system = matchMedia("(prefers-color-scheme: dark)");
const root = document.documentElement;

// Telegram's theme keys, and the page's own colours that they take.
const THEME_KEYS = {
  bg_color: "panel",
  text_color: "text",
  hint_color: "hint",
  link_color: "link",
  button_color: "accent",
  button_text_color: "on-accent",
  secondary_bg_color: "soft",
  header_bg_color: "panel",
  section_bg_color: "panel",
  accent_text_color: "link",
  subtitle_text_color: "hint",
  destructive_text_color: "alarm",
};

function setDark(dark) {
  root.classList.toggle("dark", dark);
  changed();
}

export const toggleTheme = () => setDark(!root.classList.contains("dark"));

export function followSystemTheme() {
  setDark(system.matches);
  system.onchange = () => setDark(system.matches);
}

export function themeParams() {
  const style = getComputedStyle(root);
  const colours = Object.entries(THEME_KEYS).map(([key, name]) => [
    key,
    style.getPropertyValue(`--${name}`).trim(),
  ]);
  return Object.fromEntries(colours);
}
