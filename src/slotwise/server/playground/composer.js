// The box in which a message is written or edited.

import { byId } from "./dom.js";

const form = byId("composer");
const draft = byId("draft");
const suggestion = byId("suggestion");

export class Composer {
  /** While a message is edited: its index, and the draft that it displaced. */
  #editing = null;
  #suggested = null;

  /** `onSend(message, index)` gets null as the index of a new message. */
  constructor(onSend) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const message = this.#read();
      if (message.content.trim()) {
        const index = this.#editing?.index ?? null;
        this.#write({ role: "user", content: "" });
        this.stopEditing();
        onSend(message, index);
      }
      draft.focus();
    });
    form.addEventListener("change", () => this.#label());
    draft.addEventListener("keydown", (event) => {
      if (event.isComposing) return;
      if (event.key === "Escape") this.stopEditing();
      if (event.key === "Enter" && !event.shiftKey) {
        event.preventDefault();
        form.requestSubmit();
      }
    });
    byId("cancel").addEventListener("click", () => {
      this.stopEditing();
      draft.focus();
    });
    suggestion.addEventListener("click", () => {
      onSend({ role: "user", content: this.#suggested }, null);
      draft.focus();
    });
  }

  edit(index, message) {
    this.#editing = { index, displaced: this.#editing?.displaced ?? this.#read() };
    this.#write(message);
    draft.focus();
  }

  stopEditing() {
    const displaced = this.#editing?.displaced;
    this.#editing = null;
    if (displaced) this.#write(displaced);
  }

  /** Offers a next message, or with null none. */
  suggest(text) {
    this.#suggested = text;
    this.#label();
  }

  #read() {
    return { role: form.elements.role.value, content: draft.value };
  }

  #write({ role, content }) {
    form.elements.role.value = role;
    draft.value = content;
    this.#label();
  }

  #label() {
    draft.placeholder = `Type as the ${form.elements.role.value}`;
    byId("send").textContent = this.#editing ? "Save" : "Send";
    byId("cancel").hidden = !this.#editing;
    suggestion.hidden = !this.#suggested || Boolean(this.#editing);
    suggestion.textContent = `Try “${this.#suggested ?? ""}”`;
  }
}
