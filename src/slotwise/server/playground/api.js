// The one request that the playground makes.

export const TRACK_URL = new URL("v1/track", document.baseURI).href;

/** Why tracking failed. `place` is "key", "schema" or "request". */
export class Refusal extends Error {
  constructor(place, message, line = null) {
    super(message);
    this.place = place;
    this.line = line;
  }
}

export function requestBody({ schema, messages, now }) {
  return now ? { schema, now, messages } : { schema, messages };
}

/** The state after each user message. */
export async function track(work, key, signal) {
  const headers = { "Content-Type": "application/json" };
  if (key) headers.Authorization = `Bearer ${key}`;
  const body = JSON.stringify(requestBody(work));
  let response;
  try {
    response = await fetch(TRACK_URL, { method: "POST", headers, body, signal });
  } catch {
    throw new Refusal("request", "Cannot reach the server. Check that slotwise serve is running.");
  }
  const answer = await response.json().catch(() => null);
  if (response.ok && Array.isArray(answer?.turns)) return answer.turns;
  throw refusal(response.status, answer?.detail, key);
}

function refusal(status, detail, key) {
  if (status === 401) {
    return new Refusal("key", key ? "That API key was refused." : "This server needs an API key.");
  }
  if (typeof detail !== "string") {
    return new Refusal("request", `The server's answer cannot be used (status ${status}).`);
  }
  const found = /^schema(?:, line (\d+))?: (.*)/s.exec(detail);
  if (!found) return new Refusal("request", detail);
  const [, line, problem] = found;
  return new Refusal("schema", line ? `Line ${line}: ${problem}` : problem, Number(line) || null);
}
