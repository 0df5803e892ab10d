// Telegram's colours, moved just far enough to stay readable. Without them the system's theme decides.

const root = document.documentElement;
const system = matchMedia("(prefers-color-scheme: dark)");

const channels = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
const linear = (value) => (value <= 10 ? value / 3295 : ((value / 255 + 0.055) / 1.055) ** 2.4);

/** WCAG's relative luminance plus 0.05, so that the ratio of two of them is their contrast. */
function luminance(colour) {
  const [red, green, blue] = channels(colour).map(linear);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

function mix(from, to, share) {
  const target = channels(to);
  const mixed = channels(from).map((value, index) => Math.round(value + (target[index] - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

const isDark = (colour) => luminance(colour) < 0.25;

function readable(colour, against, contrast) {
  for (let share = 0; ; share += 0.05) {
    const shade = mix(colour, isDark(against) ? "#ffffff" : "#000000", share);
    const ratio = luminance(shade) / luminance(against);
    if (share > 0.9 || Math.max(ratio, 1 / ratio) >= contrast) return shade;
  }
}

export const colourOf = (name) => getComputedStyle(root).getPropertyValue(`--${name}`).trim();

export function applyTheme(given) {
  const pick = (...keys) => keys.map((key) => given[`${key}_color`]).find((hex) => /^#[\da-f]{6}$/i.test(hex));
  const [card, text] = [pick("section_bg", "bg"), pick("text")];
  root.classList.toggle("dark", card ? isDark(card) : system.matches);
  system.onchange = () => applyTheme(given);
  if (!card || !text) return;
  const onAccent = pick("button_text") ?? "#ffffff";
  const colours = {
    card,
    text,
    page: pick("secondary_bg") ?? mix(card, text, 0.06),
    muted: readable(pick("hint") ?? text, card, 6.2),
    link: readable(pick("link", "button") ?? text, card, 6.2),
    accent: readable(pick("button") ?? "#2470c2", onAccent, 4.6),
    "on-accent": onAccent,
  };
  for (const [name, value] of Object.entries(colours)) root.style.setProperty(`--${name}`, value);
}
