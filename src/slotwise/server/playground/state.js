// One turn's state: values and their confidence, what changed, and what is missing.

import { byId, element } from "./dom.js";

const UNSURE = 0.7;

export function showState({ turns, shown, hue }) {
  const index = turns.indexOf(shown);
  byId("position").textContent = shown ? `after turn ${index + 1} of ${turns.length}` : "";
  if (!shown) {
    byId("state").replaceChildren(element("p", { class: "empty" }, "The user's messages fill this in."));
    return;
  }
  // Maps, because a slot may be named "constructor".
  const before = new Map(Object.entries(turns[index - 1]?.state ?? {}));
  const now = new Map(Object.entries(shown.state));
  const cards = [...now].map(([name, entry]) =>
    card(name, entry, hue(name), shown.changed.includes(name), before.get(name)),
  );
  const removed = [...before].filter(([name]) => !now.has(name)).map(removedCard);
  byId("state").replaceChildren(
    missing(shown.missing),
    cards.length + removed.length
      ? element("ul", { class: "slots" }, cards, removed)
      : element("p", { class: "empty" }, "No slot has a value yet."),
  );
}

/** What a screen reader says of a turn. */
export function describe(turn) {
  const now = new Map(Object.entries(turn.state));
  const parts = turn.changed.map((name) => `${name}: ${now.has(name) ? written(now.get(name)) : "removed"}`);
  if (!parts.length) parts.push("Nothing changed");
  if (turn.missing.length) parts.push(`Missing: ${turn.missing.join(", ")}`);
  return `${parts.join(". ")}.`;
}

function missing(names) {
  if (!names.length) return element("p", { id: "missing", class: "done" }, "No required slot is missing");
  const chips = names.map((name) => element("code", {}, name));
  return element("p", { id: "missing" }, element("b", {}, "Still missing"), chips);
}

function card(name, entry, hue, changed, earlier) {
  const percent = Math.round(100 * entry.confidence);
  const bar = element("i");
  bar.style.width = `${percent}%`;
  const said = entry.items ? entry.items.map((item) => item.text) : [entry.text];
  const words = said.filter(Boolean).map((text) => `“${text}”`).join(", ");
  return element(
    "li",
    { class: changed ? `${hue} changed` : hue, "data-slot": name },
    element(
      "div",
      { class: "name" },
      element("code", {}, name),
      changed && element("span", { class: "badge" }, earlier ? "changed" : "new"),
    ),
    element(
      "div",
      { class: entry.confidence < UNSURE ? "confidence unsure" : "confidence", title: "Confidence" },
      element("span", { class: "meter" }, bar),
      `${percent}%`,
      element("span", { class: "unseen" }, " confidence"),
    ),
    element(
      "div",
      { class: "line" },
      element("b", { class: entry.value === null ? "value unresolved" : "value", dir: "auto" }, written(entry)),
      changed && earlier && earlier.value !== null ? element("del", { dir: "auto" }, written(earlier)) : null,
      words !== "" && entry.text !== entry.value && element("span", { class: "said" }, `from ${words}`),
    ),
  );
}

function removedCard([name, earlier]) {
  return element(
    "li",
    { class: "removed", "data-slot": name },
    element("div", { class: "name" }, element("code", {}, name), element("span", { class: "badge" }, "removed")),
    element("div", { class: "line" }, element("del", { dir: "auto" }, written(earlier))),
  );
}

function written({ value, currency, items }) {
  if (value === "dontcare") return "no preference";
  if (items?.length) return items.map(written).join(", ");
  if (value === null) return "not understood";
  return currency ? `${value} ${currency}` : String(value);
}
