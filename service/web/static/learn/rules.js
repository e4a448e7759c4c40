// Rule ids as links. They open in another tab, so that a game stays where it is.
import { html } from "../lib/html.js";

const RULE_ID = /\b([A-Z]{2,4}-[A-Z]?\d+)\b/;
const isKnown = (rule) =>
  RULE_ID.test(rule) &&
  document.documentElement.dataset.rules.split(" ").includes(rule.split("-")[0]);

/** Nothing for what is not the id of a rule, such as the `input` of a refused free text. */
export const RuleLink = ({ rule }) =>
  isKnown(rule) &&
  html`<a class="rule-link" href="/rules/${rule}" target="_blank" rel="noopener">${rule}</a>`;

/** A text in which the ids of rules are links. */
export const Cited = ({ text }) =>
  (text ?? "")
    .split(RULE_ID)
    .map((part, place) => (place % 2 && isKnown(part) ? html`<${RuleLink} rule=${part} />` : part));

/** Links to the rules that a text cites, for a text that is itself inside a button. */
export function RulesCited({ text }) {
  const rules = [
    ...new Set(text.split(RULE_ID).filter((part, place) => place % 2 && isKnown(part))),
  ];
  return (
    rules.length > 0 &&
    html`<small class="rules-cited"
      >See${rules.map((rule) => html`${" "}<${RuleLink} rule=${rule} />`)}</small
    >`
  );
}

/** A refusal's or a deck problem's `message`, and its `rule` if it cites one. */
export const Reason = ({ message, rule }) =>
  html`${message}${isKnown(rule) && html` (<${RuleLink} rule=${rule} />)`}`;
