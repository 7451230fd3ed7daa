// Starts the page and holds the conversation, one run at a time.

import * as api from "./api.js";
import { Composer } from "./composer.js";
import { byId, chip, el, fill, icon } from "./dom.js";
import { explain, language, otherLanguage, t } from "./strings.js";
import { Turn } from "./turn.js";

const PROFILE_RETRY_MS = 2000;

const composer = new Composer(byId("composer"), { onSend: send, onStop: stop });
let profile; // A promise: it needs every service to be up, and the conversation so far should not wait for that.
let currentRun; // A promise, so that Stop works before the server has named the run.

const actions = {
  send,
  more: async () => send((await profile).moreMessage),
  draft: (text) => composer.add(text),
  answer: async (label) => composer.add((await profile).answerStarters[label] || t.starter(label)),
  announce: (text) => fill(byId("announcer"), text),
};

async function loadProfile() {
  try {
    // A reply follows the language of the message, not of the page, so its labels may be in either.
    const [own, other] = await Promise.all([language, otherLanguage].map(api.getProfile));
    return { ...own, answerStarters: { ...other.answerStarters, ...own.answerStarters } };
  } catch (error) {
    showTrouble(error);
    return api.pause(PROFILE_RETRY_MS).then(loadProfile).finally(clearTrouble);
  }
}

async function restoreConversation() {
  composer.busy = true;
  const runs = await api.getRuns().finally(() => (composer.busy = false));
  for (const run of runs) {
    const turn = addTurn(run.userMessage);
    if (run.status === "running") follow(turn, Promise.resolve(run));
    else turn.showEnding(run);
  }
  byId("turns").lastElementChild?.scrollIntoView();
}

function send(message, idempotencyKey = api.randomId()) {
  if (composer.busy) return;
  clearTrouble();
  const turn = addTurn(message);
  turn.element.scrollIntoView();
  // A request that got no answer may still have arrived. With the same key, trying again cannot start a second run.
  follow(turn, api.startRun(message, idempotencyKey), () => {
    turn.element.remove();
    send(message, idempotencyKey);
  });
}

async function follow(turn, run, retry = () => location.reload()) {
  currentRun = run;
  composer.busy = true;
  try {
    const ending = await api.followRun(await run, {
      onEvent: (event) => turn.showProgress(event),
      onConnection: (connected) => turn.showConnection(connected),
    });
    turn.showEnding(ending);
  } catch (error) {
    turn.showFailure({ message: explain(error), retryable: error.retryable }, retry);
  } finally {
    composer.busy = false;
  }
}

function stop() {
  currentRun?.then((run) => api.cancelRun(run.agentRunId)).catch(showTrouble);
}

function addTurn(message) {
  const turn = new Turn(message, actions);
  byId("turns").append(turn.element);
  actions.announce(t.working);
  return turn;
}

function showProfile({ title, tagline, examples, productCount, demo }) {
  document.title = title;
  fill(byId("title"), title);
  const [headline, ...rest] = tagline.split(/(?<=。|\. )/);
  fill(byId("tagline"), headline, rest.length && el("small", rest));
  fill(byId("product-count"), t.productCount(productCount));
  fill(byId("examples"), examples.map(example));
  byId("demo").hidden = !demo;
  byId("welcome").hidden = false;
}

function example(message) {
  return el("li", el("button", { onclick: () => send(message) }, message, icon("out")));
}

function showTrouble(error) {
  fill(byId("notice"), explain(error), chip("again", t.reload, () => location.reload()));
}

function clearTrouble() {
  fill(byId("notice"));
}

function translatePage() {
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll("[data-text]")) node.textContent = t[node.dataset.text];
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = t[node.dataset.label];
  Object.assign(byId("language"), { href: `?lang=${otherLanguage}`, lang: otherLanguage });
}

api.adoptToken();
translatePage();
byId("clear").onclick = () => api.deleteSession().then(() => location.reload(), showTrouble);
profile = loadProfile();
restoreConversation().catch(showTrouble).then(() => profile).then(showProfile);
