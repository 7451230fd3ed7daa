// One message and its reply: the progress while it runs, then the answer or the failure, and what to do next.

import { STATES } from "./api.js";
import { chip, el, fill, icon } from "./dom.js";
import { comparisonTable, emptyShelf, shelves } from "./shelf.js";
import { t } from "./strings.js";

export class Turn {
  #headline = el("span", t.sending);
  #steps = el("ol.steps");
  #progress = el("details.progress", { open: true }, el("summary", icon("chevron"), this.#headline), this.#steps);
  #reply = el("div.reply");
  #searched = false;
  #message;
  #actions;

  /** `actions` are what its buttons do: `send`, `draft`, `answer` and `announce`, with the profile's `moreMessage`. */
  constructor(message, actions) {
    this.#message = message;
    this.#actions = actions;
    this.element = el("article.turn", el("h2.asked", message), this.#progress, this.#reply);
    this.element.dataset.state = "running";
  }

  showProgress(event) {
    this.element.dataset.state = STATES[event.type];
    const tasks = event.searchTasks?.map(({ want, description }) => el("li", want && el("b", want), description));
    this.#steps.append(el("li", event.text, tasks && el("ul.tags", tasks)));
    if (event.type === "product:shelf_ready") {
      this.#searched = true;
      fill(this.#reply, shelves(event.shelfCards, event.agentRunId, this.#actions));
    }
  }

  showConnection(connected) {
    this.#headline.textContent = connected ? t.working : t.reconnecting;
  }

  /** Takes a terminal event, or the snapshot of a run that has ended. */
  showEnding(ending) {
    if (ending.type === "agent:done") this.#showAnswer(ending);
    else this.showFailure(ending, () => this.#actions.send(this.#message));
  }

  showFailure({ code, message, retryable }, retry) {
    const stopped = code === "cancelled";
    this.#finish("error", message,
      el(stopped ? "p.failure.stopped" : "p.failure", icon(stopped ? "stop" : "alert"), message),
      el("div.next", (retryable || stopped) && chip("again", t.retry, retry), this.#editChip()),
    );
  }

  #showAnswer(done) {
    const { agentRunId, cards, comparison, confirmNeeded } = done;
    const { answer, send, moreMessage } = this.#actions;
    const empty = this.#searched && !cards.length;
    const mayHaveMore = cards.length > 1 && !comparison && moreMessage;
    this.#finish("done", done.message,
      el("p.summary", summaryOf(done)),
      el("div.conditions",
        conditions("applied", "check", done.appliedConditions),
        conditions("unapplied", "question", done.unappliedConditions),
      ),
      comparison && comparisonTable(comparison),
      empty ? emptyShelf() : shelves(cards, agentRunId, this.#actions),
      el("div.next",
        confirmNeeded.length && el("span.label", t.toConfirm),
        confirmNeeded.map((label) => chip("plus", label, () => answer(label))),
        empty && this.#editChip(),
        mayHaveMore && el("span.more", chip("again", moreMessage, () => send(moreMessage))),
      ),
    );
  }

  #finish(state, announcement, ...content) {
    const stepCount = this.#steps.childElementCount;
    this.element.dataset.state = state;
    this.#headline.textContent = t.steps(stepCount);
    Object.assign(this.#progress, { open: false, hidden: !stepCount });
    fill(this.#reply, ...content);
    this.#actions.announce(announcement);
  }

  #editChip() {
    return chip("pen", t.edit, () => this.#actions.draft(this.#message));
  }
}

/** The message without its last paragraph, when that only repeats the lists which are shown beside it. */
function summaryOf({ message, appliedConditions, unappliedConditions, confirmNeeded }) {
  const repeats = appliedConditions.length || unappliedConditions.length || confirmNeeded.length;
  const end = message.lastIndexOf("\n\n");
  return repeats && end > 0 ? message.slice(0, end) : message;
}

function conditions(kind, iconName, items) {
  return items.length && el(`dl.${kind}`, el("dt.label", t[kind]), items.map((item) => el("dd", icon(iconName), item)));
}
