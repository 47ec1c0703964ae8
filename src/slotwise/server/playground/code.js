// The dialog that shows the code.

import { byId } from "./dom.js";
import { curl, python } from "./snippets.js";

const dialog = byId("code-dialog");
const form = dialog.querySelector("form");
const code = byId("code");
let snippets = {};

export function showCode(work, needsKey) {
  snippets = { python: python(work), curl: curl(work, needsKey) };
  fill();
  dialog.showModal();
}

function fill() {
  code.textContent = snippets[form.elements.language.value];
  byId("copied").textContent = "";
}

form.addEventListener("change", fill);

byId("copy").addEventListener("click", async () => {
  let copied = true;
  try {
    await navigator.clipboard.writeText(code.textContent);
  } catch {
    // Browsers offer the clipboard only over HTTPS and on loopback.
    getSelection().selectAllChildren(code);
    copied = document.execCommand("copy");
  }
  byId("copied").textContent = copied ? "Copied" : "Selected: copy it with your browser";
});
