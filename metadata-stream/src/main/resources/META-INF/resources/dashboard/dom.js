// Builds the page. Text only ever becomes text nodes, and the Content-Security-Policy refuses markup from strings.

/** An element, from "tag.class.class", optional attributes, and children. Null and false are left out. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  if (children[0]?.constructor === Object) {
    for (const [name, value] of Object.entries(children.shift())) {
      if (value != null && value !== false) element.setAttribute(name, value);
    }
  }
  element.append(...children.flat(Infinity).filter((child) => child != null && child !== false));
  return element;
}

/** Gives a node these children. It touches only what differs, so focus and selection outlive a refresh. */
export function fill(node, ...children) {
  patch(node, h("div", ...children));
}

function patch(node, model) {
  const wanted = [...model.childNodes];
  wanted.forEach((child, index) => {
    const old = node.childNodes[index];
    if (!old) node.append(child);
    else if (old.isEqualNode(child)) return;
    else if (old.cloneNode().isEqualNode(child.cloneNode())) patch(old, child);
    else old.replaceWith(child);
  });
  while (node.childNodes.length > wanted.length) node.lastChild.remove();
}

/** The address of a page. Empty parameters are left out. */
export function href(page, parameters = {}) {
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value)).toString();
  return `#/${page}${query && `?${query}`}`;
}

export const card = (title, aside, ...body) => h("section.card", h("div.head", h("h2", title), aside), ...body);

export const empty = (text) => h("p.empty", text);

export const badge = (tone, text) => h(`span.badge.${tone}`, text);

export const meter = (tone, share, label) => h(`progress.${tone}`, { value: share, "aria-label": label });

/** A row of links, of which one is the current one. Each is [text, address, whether current]. */
export const choices = (links) =>
  h("div.choices", links.map(([text, address, current]) => h("a", { href: address, "aria-current": current }, text)));

/** main.js handles its clicks. The kind is "sensor" or "gateway". */
export const retireButton = (kind, name, state) =>
  h("button", { "data-method": state === "retired" ? "DELETE" : "PUT", name: kind, value: name }, state === "retired" ? "Expect again" : "Retire");
