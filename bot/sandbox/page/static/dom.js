// Building and updating the page. Strings only ever become text nodes, never markup.

export const $ = (selector) => document.querySelector(selector);

const nodes = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** h("button.round", { title, onclick }, ...children) */
export function h(selector, { onclick, ...attributes } = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.classList.add(...classes.filter(Boolean));
  if (tag === "button") element.type = "button";
  element.onclick = onclick;
  element.append(...nodes(children));
  return element;
}

/** Update children in place, so that focus, selection and a click under way survive. */
export function patch(parent, ...children) {
  const fresh = nodes(children).map((child) => (child instanceof Node ? child : new Text(child)));
  const keyOf = (node) => node.dataset?.key;
  const wanted = new Set(fresh.map(keyOf));
  for (const old of [...parent.childNodes]) if (keyOf(old) && !wanted.has(keyOf(old))) old.remove();
  fresh.forEach((node, index) => {
    const old = parent.childNodes[index];
    if (!old || keyOf(old) !== keyOf(node)) parent.insertBefore(node, old ?? null);
    else if (old.nodeName !== node.nodeName) old.replaceWith(node);
    else update(old, node);
  });
  while (parent.childNodes.length > fresh.length) parent.lastChild.remove();
}

function update(old, fresh) {
  if (old instanceof Text) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  old.onclick = fresh.onclick;
  patch(old, [...fresh.childNodes]);
}

const ICONS = {
  attach: "M19 11l-7 7a4.6 4.6 0 0 1-6.5-6.5l7.5-7.5a3 3 0 0 1 4.3 4.3l-7.3 7.3a1.4 1.4 0 0 1-2-2l6.5-6.5",
  back: "M19 12H5M11 6l-6 6 6 6",
  bulb: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  close: "M6 6l12 12M18 6L6 18",
  down: "M6 9l6 6 6-6",
  file: "M7 3h7l4 4v14H7zM14 3v4h4",
  heading: "M7 5v14M17 5v14M7 12h10",
  menu: "M5 7h14M5 12h14M5 17h14",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  pin: "M9 4h6l-1 6 3 4H7l3-4zM12 14v7",
  reply: "M10 6l-6 5 6 5M4 11h10a6 6 0 0 1 6 6v1",
  send: "M5 4.5l16 7.5-16 7.5 2.5-7.5zM7.5 12H13",
};

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

export function iconButton(name, label, onclick, classes = "") {
  return h(`button.round.${classes}`, { title: label, "aria-label": label, onclick }, icon(name));
}

export function labelButton(button, name, label) {
  button.title = button.ariaLabel = label;
  button.append(icon(name));
}

export const tint = (id) => `tint${Math.abs(id) % 7}`;

export function avatar(id, name) {
  return h(`span.avatar.${tint(id)}`, { "aria-hidden": "true" }, [...name][0]?.toUpperCase());
}

export const botAvatar = () => h("img.avatar", { src: "static/logo.svg", alt: "" });
