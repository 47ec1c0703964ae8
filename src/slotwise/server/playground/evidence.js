// Marking the words behind each value.

import { element } from "./dom.js";

const HUES = 8;

/** A function from a slot to its colour's class. Slots take colours as they first appear. */
export function palette(turns) {
  const names = [...new Set(turns.flatMap((turn) => Object.keys(turn.state)))];
  return (name) => `hue-${names.indexOf(name) % HUES}`;
}

/** Every `{slot, message, start, end}` of a state, with each item of a list. */
export function spansOf(state) {
  return Object.entries(state).flatMap(([slot, entry]) =>
    (entry.items ?? [entry]).flatMap(({ evidence }) => (evidence ? [{ slot, ...evidence }] : [])),
  );
}

/** A message as text and marks. Spans may overlap; each is named where it ends. */
export function highlight(content, spans, hue) {
  // Offsets count code points, as Python does, where a JavaScript string counts an emoji as two.
  const characters = Array.from(content);
  const edges = spans.flatMap((span) => [span.start, span.end]);
  const cuts = [...new Set([0, characters.length, ...edges])].sort((a, b) => a - b);
  return cuts.slice(1).map((end, index) => {
    const start = cuts[index];
    const text = characters.slice(start, end).join("");
    const covering = spans.filter((span) => span.start <= start && end <= span.end);
    if (!covering.length) return text;
    const ending = covering.filter((span) => span.end === end).map((span) => span.slot);
    const label = [...new Set(ending)].join(", ") || null;
    return element("mark", { class: hue(covering.at(-1).slot), "data-slots": label }, text);
  });
}
