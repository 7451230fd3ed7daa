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
  #intent;
  #message;
  #actions;

  /** `actions` are what its buttons do: `send`, `more`, `draft` and `answer`; `announce` tells a screen reader. */
  constructor(message, actions) {
    this.#message = message;
    this.#actions = actions;
    this.element = el("article.turn", el("h2.asked", message), this.#progress, this.#reply);
    this.element.dataset.state = "running";
  }

  showProgress(event) {
    this.element.dataset.state = STATES[event.type];
    this.#intent ??= event.intent;
    const tasks = event.searchTasks?.map(({ want, description }) => el("li", want && el("b", want), description));
    this.#steps.append(el("li", event.text, tasks && el("ul.tags", tasks)));
    if (event.type === "product:shelf_ready") {
      this.#searched = true;
      fill(this.#reply, shelves(event.shelfCards, { runId: event.agentRunId, actions: this.#actions }));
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
    const { answer, more } = this.#actions;
    const empty = this.#searched && !cards.length;
    // Cards that only illustrate an answer get no numbers: "the second one" still means that of the last batch.
    const isBatch = cards.length > 1 && !comparison && this.#intent !== "compare_or_qa";
    this.#finish("done", done.message,
      el("p.summary", summaryOf(done)),
      el("div.conditions",
        conditions("applied", "check", done.appliedConditions),
        conditions("unapplied", "question", done.unappliedConditions),
      ),
      comparison && comparisonTable(comparison),
      empty ? emptyShelf() : shelves(cards, { runId: agentRunId, actions: this.#actions, isBatch }),
      el("div.next",
        confirmNeeded.length && el("span.label", t.toConfirm),
        confirmNeeded.map((label) => chip("plus", label, () => answer(label))),
        empty && this.#editChip(),
        isBatch && el("span.more", chip("again", t.more, more)),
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

/** The message is complete in itself. This is what remains of it beside the lists and the table. */
function summaryOf({ message, appliedConditions, unappliedConditions, confirmNeeded, comparison }) {
  const endsWithLists = appliedConditions.length || unappliedConditions.length || confirmNeeded.length;
  const end = message.lastIndexOf("\n\n");
  const lines = (endsWithLists && end > 0 ? message.slice(0, end) : message).split("\n");
  const cells = comparison?.rows.flatMap((row) => row.values) ?? [];
  return lines.filter((line) => !cells.includes(line)).join("\n");
}

function conditions(kind, iconName, items) {
  return items.length && el(`dl.${kind}`, el("dt.label", t[kind]), items.map((item) => el("dd", icon(iconName), item)));
}
