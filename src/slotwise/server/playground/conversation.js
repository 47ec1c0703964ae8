// The list of messages, with the evidence for one turn's state.

import { byId, element, refill } from "./dom.js";
import { highlight, spansOf } from "./evidence.js";

const list = byId("messages");

/** `actions` has `select`, `edit` and `remove`, which each take a message's index. */
export function showConversation({ messages, turns, shown, hue }, actions) {
  const spans = shown ? spansOf(shown.state) : [];
  const items = messages.map(({ role, content }, index) => {
    const turn = turns.find((each) => each.message === index);
    const own = spans.filter((span) => span.message === index);
    const later = shown && shown !== turns.at(-1) && index > shown.message;
    const button = (action, text, attributes) =>
      element(
        "button",
        { type: "button", "data-key": `${action}-${index}`, click: () => actions[action](index), ...attributes },
        text,
      );
    const tool = (action, text) =>
      button(action, text, { class: "tool", "aria-label": `${text} message ${index + 1}` });
    return element(
      "li",
      { class: later ? `${role} later` : role },
      element(
        "div",
        { class: "about" },
        element("b", {}, role),
        tool("edit", "Edit"),
        tool("remove", "Remove"),
      ),
      element("p", { class: "bubble", dir: "auto" }, highlight(content, own, hue)),
      turn
        ? button("select", summary(turn), {
            class: "changes",
            title: "Show the state after this message",
            "aria-pressed": turn === shown,
          })
        : null,
    );
  });
  const empty = element("li", { class: "empty" }, "No messages yet. Write either side below.");
  refill(list, items.length ? items : [empty]);
}

export function scrollToLatest() {
  list.scrollTop = list.scrollHeight;
}

function summary(turn) {
  return turn.changed.length ? `changed ${turn.changed.join(", ")}` : "changed nothing";
}
