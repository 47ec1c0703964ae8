// The schema box: a see-through textarea over a copy of its lines, which has the colours.

import { byId, element } from "./dom.js";

const input = byId("schema");
const lines = byId("schema-lines");
const error = byId("schema-error");

export function onSchemaInput(listener) {
  input.addEventListener("input", () => {
    paint();
    listener(input.value);
  });
}

export function showSchema(text) {
  if (input.value === text && lines.hasChildNodes()) return;
  input.value = text;
  paint();
}

/** Shows a refusal under the box and marks its line, or with null clears them. */
export function showSchemaError(refusal) {
  error.hidden = !refusal;
  error.textContent = refusal?.message ?? "";
  input.setAttribute("aria-invalid", Boolean(refusal));
  lines.querySelector(".faulty")?.classList.remove("faulty");
  if (refusal?.line) {
    lines.children[Math.min(refusal.line, lines.children.length) - 1].classList.add("faulty");
  }
}

function paint() {
  const painted = document.createDocumentFragment();
  for (const line of input.value.split("\n")) {
    const key = /^[\s-]*"?[\w.-]+"?:(?=\s|$)/.exec(line)?.[0] ?? "";
    painted.append(element("div", {}, element("span", {}, key), line.slice(key.length)));
  }
  lines.replaceChildren(painted);
}

// Enter keeps the indentation. Tab is left alone, so that the keyboard can leave the box.
input.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  const line = input.value.slice(0, input.selectionStart).split("\n").at(-1);
  const indent = /^ */.exec(line)[0] + (line.trimEnd().endsWith(":") ? "  " : "");
  // Unlike setRangeText, this command can be undone.
  if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
});
