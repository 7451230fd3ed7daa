// The public HTTP API, as docs/frontend.md describes it. Nothing here touches the page.

const REQUEST_TIMEOUT_MS = 15_000;
const RECONNECT_MS = 1000;

/** The state that each event puts a run in. */
export const STATES = {
  "agent:accepted": "running",
  "intent:classified": "understanding",
  "tool:started": "searching_products",
  "subgraph:started": "searching_products",
  "product:cache_hit": "searching_products",
  "product:cache_miss": "searching_products",
  "product:search_planned": "searching_products",
  "product:search_started": "searching_products",
  "product:candidates_found": "searching_products",
  "product:filtered": "filtering_products",
  "product:dossiers_loaded": "loading_dossiers",
  "product:shelf_ready": "composing_answer",
  "product:error": "composing_answer",
  "agent:done": "done",
  "agent:error": "error",
};

/** A request that failed. `status` is 0 when no answer came. */
export class ApiError extends Error {
  constructor(status, detail) {
    super(detail);
    this.status = status;
    this.retryable = status === 0 || status === 429 || status >= 500;
  }
}

/** Takes `#token=JWT` out of the address, where it would be bookmarked and shared. */
export function adoptToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  sessionStorage.token = token;
  history.replaceState(null, "", location.pathname + location.search);
}

/** Not `crypto.randomUUID`, which a page served over plain HTTP lacks. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export const getProfile = (language) => request("GET", `/agent/profile?language=${language}`);
export const cancelRun = (runId) => request("POST", `/agent/runs/${runId}/cancel`);

export function startRun(message, idempotencyKey) {
  sessionStorage.session ??= randomId();
  return request("POST", `${sessionPath()}/messages`, { message }, { "Idempotency-Key": idempotencyKey });
}

export function recordClick(runId, prodNo) {
  request("POST", `/agent/runs/${runId}/clicks`, { prodNo }).catch(() => {}); // A lost count is not the user's problem.
}

export async function getRuns() {
  return (await sessionRequest("GET"))?.runs ?? [];
}

export async function deleteSession() {
  await sessionRequest("DELETE");
  delete sessionStorage.session;
}

/** Gives each progress event to `onEvent` once, across dropped connections, and resolves to the terminal event. */
export async function followRun({ agentRunId, eventsUrl }, { onEvent, onConnection }) {
  const url = new URL(eventsUrl, location.href);
  for (;;) {
    const ending = (await listen(url, onEvent, onConnection)) ?? (await endingAfterPause(agentRunId));
    if (ending) return ending;
  }
}

/** One connection, which moves `url` past each event. Resolves to the terminal event, or to null if it drops. */
function listen(url, onEvent, onConnection) {
  const source = new EventSource(url);
  return new Promise((resolve) => {
    const receive = ({ data, lastEventId }) => {
      const event = JSON.parse(data);
      url.searchParams.set("after", lastEventId);
      if (["done", "error"].includes(STATES[event.type])) resolve(event);
      else onEvent(event);
    };
    for (const type of Object.keys(STATES)) source.addEventListener(type, receive);
    source.onopen = () => onConnection(true);
    source.onerror = () => {
      onConnection(false);
      resolve(null);
    };
  }).finally(() => source.close());
}

/** EventSource does not say why it failed. The snapshot tells a passing fault from a run that has ended or gone. */
async function endingAfterPause(runId) {
  await pause(RECONNECT_MS);
  try {
    const run = await request("GET", `/agent/runs/${runId}`);
    return run.status === "running" ? null : run;
  } catch (error) {
    if (error.retryable) return null;
    throw error;
  }
}

const sessionPath = () => `/agent/sessions/${sessionStorage.session}`;

/** Null when this tab has no session, or the server has forgotten it. */
async function sessionRequest(method) {
  if (!sessionStorage.session) return null;
  try {
    return await request(method, sessionPath());
  } catch (error) {
    if (error.status === 404) return null;
    throw error;
  }
}

async function request(method, path, body, headers = {}) {
  if (body) headers["Content-Type"] = "application/json";
  if (sessionStorage.token) headers.Authorization = `Bearer ${sessionStorage.token}`;
  const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
  try {
    const response = await fetch(path, { method, headers, signal, body: JSON.stringify(body) });
    const isJson = response.status !== 204 && response.headers.get("Content-Type")?.includes("json");
    const answer = isJson ? await response.json() : null;
    if (response.ok) return answer;
    throw new ApiError(response.status, answer?.detail ?? `HTTP ${response.status}`);
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(0, error.message);
  }
}
