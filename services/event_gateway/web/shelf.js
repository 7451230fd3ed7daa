// Product cards, on one shelf for each person, and comparison tables.

import { recordClick } from "./api.js";
import { el, icon } from "./dom.js";
import { t } from "./strings.js";

/** Cards are numbered before they are grouped, because "the second one" in a follow-up means the order of the array. */
export function shelves(cards, { runId, actions, isBatch }) {
  const numbered = cards.map((card, index) => ({ ...card, number: isBatch && index + 1 }));
  return [...new Set(cards.map((card) => card.want))].map((want) => {
    const group = numbered.filter((card) => card.want === want);
    return el("section.shelf",
      want ? el("h3", t.group(want), el("small", t.cardCount(group.length))) : el("h3.unseen", t.products),
      el("ul.cards", group.map((card) => productCard(card, runId, actions))),
    );
  });
}

export function emptyShelf() {
  return el("p.empty-shelf", t.emptyShelf);
}

export function comparisonTable({ columns, rows }) {
  const head = el("tr", el("td"), columns.map((column) => el("th", { scope: "col" }, column)));
  const body = rows.map(({ label, values }) =>
    el("tr", el("th", { scope: "row" }, label), values.map((value) => el("td", value))),
  );
  // It scrolls sideways on a phone, so the keyboard has to be able to reach it.
  return el("section.comparison", { tabIndex: 0, ariaLabel: t.comparison },
    el("table", el("thead", head), el("tbody", body)),
  );
}

function productCard(card, runId, actions) {
  return el("li.card",
    el("header",
      card.number && el("span.number", `${card.number}`),
      el("h4", card.productName),
      el("p.maker", [card.productType, card.companyName].filter(Boolean).join(" · ")),
    ),
    card.tags.length && el("ul.tags", card.tags.map((tag) => el("li", tag))),
    card.candidateReason && remark("reason", "check", el("span.unseen", t.reason), card.candidateReason),
    card.riskNote && remark("risk", "alert", el("span.unseen", t.risk), card.riskNote),
    card.confirmNeeded.length && remark("unconfirmed", "question", t.unconfirmed(card.confirmNeeded)),
    el("footer",
      card.priceRangeText ? price(card.priceRangeText) : el("p.price", t.noPrice),
      cardAction(card, runId, actions),
    ),
  );
}

function remark(kind, iconName, ...content) {
  return el(`p.remark.${kind}`, icon(iconName), el("span", ...content));
}

/** The catalogue's own text, with its figures set large. */
function price(text) {
  return el("p.price", text.split(/(\d+(?:[.,]\d+)*)/).map((part, index) => (index % 2 ? el("b", part) : part)));
}

/** A link to the product's page or, if it has none, the start of a question about it. */
function cardAction({ prodNo, productName, url }, runId, actions) {
  const name = el("span.unseen", productName);
  const action = /^https?:\/\//i.test(url)
    ? el("a.go", { href: url, target: "_blank", rel: "noopener noreferrer" }, t.open, name, icon("out"))
    : el("button.go", { onclick: () => actions.draft(`${productName} `) }, t.askAbout, name, icon("chevron"));
  action.addEventListener("click", () => recordClick(runId, prodNo));
  return action;
}
