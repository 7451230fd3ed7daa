// Every node on the page is made here. Strings become text nodes, so nothing is ever parsed as markup.

/** `el("p.note", { title }, ...children)`. The properties are optional; children that are falsy are left out. */
export function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.classList.add(...classes);
  if (children[0]?.constructor === Object) Object.assign(node, children.shift());
  return fill(node, ...children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat().filter(Boolean));
  return node;
}

/** One of the symbols at the end of index.html. */
export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  use.setAttribute("href", `#${name}`);
  svg.ariaHidden = "true";
  return fill(svg, use);
}

export function chip(iconName, label, onclick) {
  return el("button.chip", { type: "button", onclick }, icon(iconName), label);
}

export const byId = (id) => document.getElementById(id);
