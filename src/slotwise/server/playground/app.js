// Joins the parts: every edit tracks the whole conversation again, and redraws.

import { track } from "./api.js";
import { showCode } from "./code.js";
import { Composer } from "./composer.js";
import { scrollToLatest, showConversation } from "./conversation.js";
import { byId, element, refill } from "./dom.js";
import { Drafts } from "./drafts.js";
import { onSchemaInput, showSchema, showSchemaError } from "./editor.js";
import { palette } from "./evidence.js";
import { EXAMPLES } from "./examples.js";
import { describe, showState } from "./state.js";

const TYPING_PAUSE_MS = 400;

const drafts = new Drafts();
const composer = new Composer((message, index) => {
  const { messages } = drafts.current;
  change({ messages: index === null ? [...messages, message] : messages.with(index, message) }, index === null);
});
/** The latest answer, and the messages that it is about. */
let answer = { messages: [], turns: [] };
/** The user message whose state is shown, or null for the last. */
let selected = null;
let key = "";
let request = null;

const actions = {
  select(index) {
    selected = index;
    draw();
  },
  edit: (index) => composer.edit(index, drafts.current.messages[index]),
  remove(index) {
    change({ messages: drafts.current.messages.toSpliced(index, 1) });
    if (document.activeElement === document.body) byId("undo").focus({ preventScroll: true });
  },
};

const work = () => ({ ...drafts.current, now: byId("clock").value });

function change(fields, scroll = false) {
  drafts.change(fields);
  restart(scroll);
}

function restart(scroll = false) {
  composer.stopEditing();
  selected = null;
  refresh({ scroll });
}

async function refresh({ scroll = false, wait = 0 } = {}) {
  request?.abort();
  const { signal } = (request = new AbortController());
  byId("state").setAttribute("aria-busy", true);
  draw();
  if (scroll) scrollToLatest();
  if (wait) await new Promise((resolve) => setTimeout(resolve, wait));
  const asked = work();
  const outcome = await track(asked, key, signal).catch((refusal) => refusal);
  if (signal.aborted) return;
  const refusal = outcome instanceof Error ? outcome : null;
  if (!refusal) answer = { messages: asked.messages, turns: outcome };
  showRefusal(refusal);
  draw();
  if (scroll) scrollToLatest();
  byId("announcement").textContent = outcome.length ? describe(outcome.at(-1)) : "";
  byId("state").setAttribute("aria-busy", false);
}

function showRefusal(refusal) {
  const place = refusal && (refusal.place ?? "request");
  showSchemaError(place === "schema" ? refusal : null);
  byId("problem").hidden = place !== "request";
  byId("problem-text").textContent = place === "request" ? refusal.message : "";
  byId("state").classList.toggle("stale", Boolean(refusal));
  const form = byId("key-form");
  const appears = place === "key" && form.hidden;
  if (place !== "key" && form.contains(document.activeElement)) byId("draft").focus();
  form.hidden = place !== "key";
  byId("key-prompt").textContent = place === "key" ? refusal.message : "";
  if (appears) byId("key").focus();
}

function draw() {
  const { schema, messages } = drafts.current;
  // Until the next answer comes, the last one holds for the messages before the first edited one.
  const edited = answer.messages.findIndex((message, index) => message !== messages[index]);
  const turns = answer.turns.filter((turn) => edited < 0 || turn.message < edited);
  const shown = turns.find((turn) => turn.message === selected) ?? turns.at(-1);
  const view = { messages, turns, shown, hue: palette(turns) };
  showSchema(schema);
  showConversation(view, actions);
  showState(view);
  refill(byId("examples"), EXAMPLES.map(exampleButton));
  const untouched = JSON.stringify(messages) === JSON.stringify(drafts.example.messages);
  composer.suggest(untouched ? drafts.example.suggestion : null);
  byId("undo").setAttribute("aria-disabled", !drafts.canUndo);
}

function exampleButton({ title }, index) {
  const click = () => {
    drafts.choose(index);
    byId("schema-scroll").scrollTop = 0;
    restart(true);
  };
  const pressed = index === drafts.chosen;
  return element("button", { type: "button", "data-key": `example-${index}`, "aria-pressed": pressed, click }, title);
}

function localTime() {
  const now = new Date();
  return new Date(now - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 16);
}

onSchemaInput((schema) => {
  drafts.change({ schema }, { undoable: false });
  refresh({ wait: TYPING_PAUSE_MS });
});
byId("clock").addEventListener("change", () => refresh({ wait: TYPING_PAUSE_MS }));
byId("retry").addEventListener("click", () => refresh());
byId("clear").addEventListener("click", () => {
  change({ messages: [] });
  byId("draft").focus();
});
byId("reset").addEventListener("click", () => {
  change({ schema: drafts.example.schema, messages: drafts.example.messages });
});
byId("undo").addEventListener("click", () => {
  if (!drafts.canUndo) return;
  drafts.undo();
  restart();
});
byId("show-code").addEventListener("click", () => showCode(work(), Boolean(key) || !byId("key-form").hidden));
byId("key-form").addEventListener("submit", (event) => {
  event.preventDefault();
  key = byId("key").value.trim();
  refresh();
});

byId("clock").value = localTime();
refresh();
