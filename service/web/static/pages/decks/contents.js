// What a deck holds: its curve, its make-up and its cards.
import { DesignCard } from "../../board/designs.js";
import { words } from "../../lib/format.js";
import { html, useRef } from "../../lib/html.js";
import { Select } from "../../ui/forms.js";
import { AsLines, Copies } from "./cards.js";
import { inOrder, valueText } from "./catalog.js";

const total = (entries) => entries.reduce((sum, { copies }) => sum + copies, 0);

/** `[value, copies]` for each of a facet's values. */
const tally = ({ values, valuesOf }, entries) =>
  values.map((value) => [
    value,
    total(entries.filter(({ known }) => valuesOf(known).includes(value))),
  ]);

function Curve({ curve, entries }) {
  const columns = tally(curve, entries);
  const tallest = Math.max(1, ...columns.map(([, copies]) => copies));
  const rated = entries.filter(({ known }) => curve.numberOf(known) !== undefined);
  const sum = rated.reduce((all, { known, copies }) => all + curve.numberOf(known) * copies, 0);
  const told = columns.map(([value, copies]) => `${copies} at ${value}`).join(", ");
  return html`<div>
    <p class="eyebrow">
      ${curve.label} curve${rated.length > 0 && ` · average ${(sum / total(rated)).toFixed(1)}`}
    </p>
    <div class="curve" role="img" aria-label="${curve.label} curve: ${told}">
      ${columns.map(
        ([value, copies]) =>
          html`<div>
            <small>${copies || ""}</small>
            <i style=${{ "--share": copies / tallest }}></i>
            <b>${value}</b>
          </div>`,
      )}
    </div>
  </div>`;
}

const MakeUp = ({ facets, entries }) =>
  html`<dl class="make-up">
    ${facets.map((facet) => {
      const held = tally(facet, entries).filter(([, copies]) => copies > 0);
      return html`<dt>${facet.label}</dt>
        <dd>
          ${held.map(([value, copies]) => `${valueText(value)} ${copies}`).join(" · ") || "–"}
        </dd>`;
    })}
  </dl>`;

/** Choosing a card that the deck lacks adds it. */
function Role({ role, candidates, catalog, deck, setRole }) {
  const cards = candidates.map((id) => catalog.byId.get(id)).filter(Boolean);
  return html`<${Select}
    label=${words(role)}
    options=${[["", "Not chosen"], ...cards.map(({ id, design }) => [id, design.full_name])]}
    value=${deck.roles[role] ?? ""}
    onValue=${(id) => setRole(role, id)}
  />`;
}

export function Contents({ catalog, deck, roles, excluded, setCopies, setRole }) {
  const { curve, facets, byId } = catalog;
  const element = useRef();
  const number = ({ known }) => (known && curve?.numberOf(known)) ?? 0;
  const entries = deck.entries
    .map((entry) => ({ ...entry, known: byId.get(entry.card) }))
    .sort((a, b) => number(a) - number(b));
  const counted = entries.filter(({ known }) => known);
  const groupOf = ({ known }) => (known ? words(known.fields.type?.[0] ?? "cards") : "Unknown");
  const groups = [...new Set(entries.map(groupOf))]
    .sort(inOrder)
    .map((name) => [name, entries.filter((entry) => groupOf(entry) === name)]);

  function row({ card, name, copies, known }) {
    function change(next) {
      // The row is about to go, with the button that has the keyboard.
      if (next === 0) element.current.focus({ preventScroll: true });
      setCopies(card, name, next);
    }
    return html`<li key=${card}>
      ${known ? html`<${DesignCard} design=${known.design} />` : html`<span>${name}</span>`}
      ${excluded.has(card) && html`<span class="badge bad">Not legal</span>`}
      <${Copies} name=${known?.design.full_name ?? name} copies=${copies} onValue=${change} />
    </li>`;
  }
  const traits = facets.filter((facet) => facet.isMain && facet !== curve && facet.name !== "type");
  return html`${curve && html`<${Curve} curve=${curve} entries=${counted} />`}
    <${MakeUp} facets=${traits} entries=${counted} />
    ${Object.entries(roles).map(
      ([role, candidates]) => html`<${Role} ...${{ role, candidates, catalog, deck, setRole }} />`,
    )}
    <div class="deck-entries stack tight" tabindex="-1" ref=${element}>
      <${AsLines}>
        ${groups.map(
          ([name, members]) =>
            html`<div key=${name}>
              <h3 class="eyebrow">${name} · ${total(members)}</h3>
              <ul>
                ${members.map(row)}
              </ul>
            </div>`,
        )}
      <//>
    </div>`;
}
