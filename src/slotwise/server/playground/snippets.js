// The page's schema and conversation as a program to copy.

import { TRACK_URL, requestBody } from "./api.js";

// A JSON string is also a Python one.
const quoted = JSON.stringify;

export function python({ schema, messages, now }) {
  const clock = now ? `, now=datetime.fromisoformat(${quoted(now)})` : "";
  return [
    ...(now ? ["from datetime import datetime", ""] : []),
    "from slotwise import Schema, Tracker",
    ...schemaLines(schema),
    "tracker = Tracker.load()  # or the model that `slotwise serve --model` was given",
    `session = tracker.session(schema${clock})`,
    ...messages.map(({ role, content }) => `session.${role}(${quoted(content)})`),
    "",
    "for name, slot in session.state.items():",
    "    print(name, slot.value, round(slot.confidence, 2))",
    'print("missing:", session.state.missing)',
    "",
  ].join("\n");
}

function schemaLines(schema) {
  if (/^\s*\w+\s*$/.test(schema)) return ["", `schema = Schema.load(${quoted(schema.trim())})`];
  const text = schema.replaceAll("\\", "\\\\").replaceAll('"""', '\\"\\"\\"').trimEnd();
  return [
    "from slotwise.formats.documents import read_document",
    "",
    `SCHEMA = """\\\n${text}\n"""`,
    "",
    "# From a file, this is Schema.load(path).",
    "schema = Schema.from_dict(read_document(SCHEMA, is_json=False).data)",
  ];
}

/** The key itself is never written out. The quoted here-document keeps the shell off the text. */
export function curl(work, needsKey) {
  return [
    `curl '${TRACK_URL.replaceAll("'", "%27")}' \\`,
    "  -H 'Content-Type: application/json' \\",
    ...(needsKey ? ['  -H "Authorization: Bearer $SLOTWISE_API_KEY" \\'] : []),
    "  --data-binary @- <<'JSON'",
    JSON.stringify(requestBody(work), null, 2),
    "JSON",
    "",
  ].join("\n");
}
