// The user's version of each example. It outlives a change of example and a reload of the tab.

import { EXAMPLES } from "./examples.js";

const STORAGE_KEY = "slotwise-playground-1";

export class Drafts {
  #saved = load() ?? { chosen: 0, edits: {} };
  #history = EXAMPLES.map(() => []);

  get chosen() {
    return this.#saved.chosen;
  }

  get example() {
    return EXAMPLES[this.chosen];
  }

  /** `{schema, messages}`, which are replaced and never changed in place. */
  get current() {
    const { schema, messages } = this.#saved.edits[this.chosen] ?? this.example;
    return { schema, messages };
  }

  get canUndo() {
    return this.#history[this.chosen].length > 0;
  }

  choose(index) {
    this.#saved.chosen = index;
    this.#store();
  }

  /** Typing in the schema is not a step to undo: the text box has its own undo. */
  change(fields, { undoable = true } = {}) {
    const before = Object.keys(fields).map((name) => [name, this.current[name]]);
    if (undoable) this.#history[this.chosen].push(Object.fromEntries(before));
    this.#saved.edits[this.chosen] = { ...this.current, ...fields };
    this.#store();
  }

  undo() {
    this.change(this.#history[this.chosen].pop() ?? {}, { undoable: false });
  }

  #store() {
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(this.#saved));
    } catch {
      // Storage is full or forbidden, so edits last only as long as the page.
    }
  }
}

function load() {
  try {
    const saved = JSON.parse(sessionStorage.getItem(STORAGE_KEY));
    return EXAMPLES[saved.chosen] ? saved : null;
  } catch {
    return null;
  }
}
