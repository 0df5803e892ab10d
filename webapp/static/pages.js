// Which screen is shown, the way back from it, and keeping it fresh.

import { Failure, request } from "./api.js";
import { startRoot, word } from "./launch.js";
import { morph } from "./morph.js";
import { banner } from "./notices.js";
import { syncButtons } from "./telegram.js";

const POLL_EVERY = 2500;
// A screen that has just changed is likely to change again, and drawing it costs the server more than a 204 does.
const POLL_AFTER_CHANGE = 4000;

const app = document.getElementById("app");
const painters = [];
const settlers = [];
let trail = [];
let version, timer;
let asked = 0;
let clockAhead = 0;

/** `root` is "quests/ID" or "tables/ID"; empty for the list of quests. */
export const here = () => trail.at(-1);
export const serverNow = () => Date.now() / 1000 + clockAhead;
export const onPaint = (painter) => painters.push(painter);
/** A settler runs once a new screen and its parts have loaded, unless there is an anchor or a scroll position to go to. */
export const onSettle = (settler) => settlers.push(settler);

export function paint() {
  for (const painter of painters) painter();
  syncButtons(trail.length > 1);
}

/** Opens a screen with no way back, as a tab does. */
export function open(root, address = "home") {
  trail = [];
  return go(address, root);
}

export function go(target, root = here().root) {
  if (trail.length) here().scroll = scrollY;
  const [address, anchor] = target.split("#");
  trail.push({ root, address, anchor });
  return arrive();
}

export function back() {
  if (trail.length > 1) trail.pop();
  return arrive();
}

export function changeQuery(changes) {
  const [name, query] = here().address.split("?");
  const merged = new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(query)), ...changes });
  return replace(`${name}?${merged}`);
}

/** Shows another screen in place of this one, so that "back" skips it. */
export function replace(address) {
  trail.push({ root: trail.pop().root, address });
  return arrive();
}

export function jumpTo(element) {
  element?.closest("details")?.setAttribute("open", "");
  element?.scrollIntoView();
  focusHeading(element);
}

function focusHeading(within) {
  const heading = within?.querySelector("h1, h2");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
}

function arrive() {
  version = null;
  app.inert = true;
  return refresh();
}

/** With `whole`, the screen is drawn again even if nothing changed, which resets a form just sent. */
export async function refresh(whole = false) {
  clearTimeout(timer);
  const turn = ++asked;
  const { root, address } = here();
  const known = version && !whole ? `${address.includes("?") ? "&" : "?"}v=${version}` : "";
  let again = Boolean(root);
  let pause = POLL_EVERY;
  try {
    const answer = await request(root ? `${root}/screens/${address}${known}` : `quests?launched=${startRoot.replace("quests/", "")}`);
    if (turn !== asked) return;
    const arrived = !version;
    if (answer.status !== 204) show(answer, arrived);
    if (answer.status !== 204 && known) pause = POLL_AFTER_CHANGE;
    await Promise.all([...app.querySelectorAll("[data-part]")].map((part) => fill(part, root)));
    if (turn !== asked) return;
    banner("");
    if (arrived) settle();
  } catch (failure) {
    if (turn !== asked) return;
    if (!(failure instanceof Failure)) throw failure;
    again = failure.status !== 401 && (Boolean(version) || !failure.final);
    if (version) banner(failure.message);
    else showProblem(failure.message, failure.status !== 401);
  }
  if (again && !document.hidden) timer = setTimeout(refresh, pause);
}

function show({ headers, body }, arrived) {
  version = headers.get("X-Version");
  if (version) clockAhead = headers.get("X-Now") - Date.now() / 1000;
  if (arrived) app.replaceChildren();
  morph(app, body);
  if (arrived) scrollTo(0, 0);
  app.inert = false;
  document.documentElement.lang = app.firstElementChild.lang;
  paint();
}

function settle() {
  const { anchor, scroll } = here();
  if (anchor && scroll === undefined) return jumpTo(document.getElementById(anchor));
  if (scroll) scrollTo(0, scroll);
  else for (const settler of settlers) settler();
  if (document.activeElement === document.body) focusHeading(app);
}

/** A part is a long piece of a screen that is fetched again only when its edition changes. */
async function fill(part, root) {
  const { edition } = part.dataset;
  if (part.edition === edition) return;
  part.innerHTML = (await request(`${root}/screens/${part.dataset.part}`)).body;
  part.edition = edition;
  part.dataset.filled = "";
}

export function showProblem(message, offerWays) {
  const ways = `<button data-retry>${word("retry")}</button><button data-open="">${word("quests")}</button>`;
  app.innerHTML = `<main class="problem"><h1></h1>${offerWays ? ways : ""}</main>`;
  app.querySelector("h1").textContent = message;
  app.inert = false;
  syncButtons(trail.length > 1);
}

document.addEventListener("visibilitychange", () => (document.hidden ? clearTimeout(timer) : here() && refresh()));
addEventListener("online", () => here() && refresh());
