// Building the page. Strings only ever become text nodes, so markup in them stays text.

export const byId = (id) => document.getElementById(id);

/** An element. Attributes that are null, and children that are null or false, are left out. */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== null) node.setAttribute(name, value);
  }
  node.append(...children.flat().filter((child) => child !== null && child !== false));
  return node;
}

/** Replaces a node's children. Focus passes to the new child with the same `data-key`. */
export function refill(node, children) {
  const key = node.contains(document.activeElement) && document.activeElement.dataset.key;
  node.replaceChildren(...children);
  if (key) node.querySelector(`[data-key="${key}"]`)?.focus({ preventScroll: true });
}
