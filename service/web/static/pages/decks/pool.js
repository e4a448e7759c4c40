// The cards to choose from, with their search and filters.
import { DesignCard } from "../../board/designs.js";
import { isTyping } from "../../lib/browser.js";
import { count } from "../../lib/format.js";
import { useWindowEvent } from "../../lib/hooks.js";
import { classes, html, useMemo, useRef, useState } from "../../lib/html.js";
import { Checkbox, Field, Select } from "../../ui/forms.js";
import { Empty } from "../../ui/states.js";
import { toast } from "../../ui/toast.js";
import { Copies } from "./cards.js";
import { findCards, valueText } from "./catalog.js";
import { copiesOf } from "./editing.js";

const PAGE = 48;

function Toggles({ facet, chosen = [], onValue }) {
  const flip = (value) =>
    onValue(chosen.includes(value) ? chosen.filter((one) => one !== value) : [...chosen, value]);
  return html`<fieldset class="field">
    <legend>${facet.label}</legend>
    <div class="segments">
      ${facet.values.map(
        (value) =>
          html`<label>
            <input
              type="checkbox"
              checked=${chosen.includes(value)}
              onChange=${() => flip(value)}
            />
            <span>${valueText(value)}</span>
          </label>`,
      )}
    </div>
  </fieldset>`;
}

const OneOf = ({ facet: { label, values }, chosen = [], onValue }) =>
  html`<${Select}
    label=${label}
    options=${[[-1, "Any"], ...values.map((value, place) => [place, valueText(value)])]}
    value=${values.indexOf(chosen[0])}
    onValue=${(place) => onValue(place < 0 ? [] : [values[place]])}
  />`;

function Filters({ facets, search, change }) {
  const [startsOpen] = useState(() => matchMedia("(width >= 860px)").matches);
  const control = (Control) => (facet) =>
    html`<${Control}
      key=${facet.name}
      facet=${facet}
      chosen=${search.chosen[facet.name]}
      onValue=${(values) => change({ chosen: { ...search.chosen, [facet.name]: values } })}
    />`;
  const numbers = facets.filter(({ type }) => type === "number");
  const inUse = Object.values(search.chosen).filter((values) => values.length > 0).length;
  return html`<details open=${startsOpen}>
    <summary>Filters${inUse > 0 && ` (${inUse} in use)`}</summary>
    <div class="main-filters">${facets.filter(({ isMain }) => isMain).map(control(Toggles))}</div>
    <details>
      <summary>More filters, and the order</summary>
      <div class="more-filters">
        <${Select}
          label="Order by"
          options=${[["", "Name"], ...numbers.map(({ name, label }) => [name, label])]}
          value=${search.order}
          onValue=${(order) => change({ order })}
        />
        ${facets.filter(({ isMain }) => !isMain).map(control(OneOf))}
      </div>
    </details>
  </details>`;
}

/** The arrow keys go to the same button of the card beside, above or below. */
function walk(event) {
  const tiles = [...event.currentTarget.children];
  const across = tiles.filter(({ offsetTop }) => offsetTop === tiles[0].offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
  if (!step || isTyping(event)) return;
  event.preventDefault();
  const tile = event.target.closest("li");
  const buttons = (of) => [...(of?.querySelectorAll("button") ?? [])];
  buttons(tiles[tiles.indexOf(tile) + step])[buttons(tile).indexOf(event.target)]?.focus();
}

/** `excluded` says by id why a card is out of the format. Without `setCopies` it only shows. */
export function Pool({ catalog, excluded, deck, setCopies }) {
  const [search, setSearch] = useState({ text: "", chosen: {}, order: catalog.curve?.name ?? "" });
  const [showsExcluded, setShowsExcluded] = useState(false);
  const [most, setMost] = useState(PAGE);
  const section = useRef();
  const matching = useMemo(() => findCards(catalog, search), [catalog, search]);
  const allowed = matching.filter(({ id }) => !excluded.has(id));
  const found = showsExcluded ? matching : allowed;
  const outside = matching.length - allowed.length;
  const addButtons = () => section.current.querySelectorAll("li .copies > :last-child");

  function change(changes) {
    setSearch({ ...search, ...changes });
    setMost(PAGE);
  }
  function fromSearch(event) {
    if (event.key === "ArrowDown") {
      event.preventDefault();
      addButtons()[0]?.focus();
    }
    // A phone's Enter is pressed to put its keyboard away.
    const adds = setCopies && search.text.trim() && !matchMedia("(pointer: coarse)").matches;
    if (event.key !== "Enter" || !adds || found.length === 0) return;
    const [{ id, listedAs, design }] = found;
    const copies = copiesOf(deck, id) + 1;
    setCopies(id, listedAs, copies);
    toast(`${copies} × ${design.full_name}`);
    event.target.select();
  }
  function showMore() {
    // The keyboard carries on from the last card, into the new ones.
    [...section.current.querySelectorAll("li button")].at(-1).focus({ preventScroll: true });
    setMost(most + PAGE);
  }
  useWindowEvent("keydown", (event) => {
    if (event.key !== "/" || isTyping(event)) return;
    event.preventDefault();
    const field = section.current.querySelector("[type=search]");
    field.focus();
    field.select();
  });

  function tile({ id, design, listedAs }) {
    const copies = copiesOf(deck, id);
    const note = excluded.get(id) ?? (design.unsupported && "For paper events, and play by hand.");
    return html`<li key=${id} class=${classes(copies > 0 && "is-in-deck")}>
      <${DesignCard} design=${design} />
      ${note && html`<small class="card-warning">${note}</small>`}
      ${
        setCopies &&
        html`<${Copies}
          name=${design.full_name}
          copies=${copies}
          onValue=${(next) => setCopies(id, listedAs, next)}
        />`
      }
    </li>`;
  }
  const isNarrowed = search.text || Object.values(search.chosen).some(({ length }) => length > 0);
  return html`<section class="pool stack tight" aria-label="Cards" ref=${section}>
    <div class="panel stack tight">
      <${Field}
        label="Search"
        type="search"
        placeholder="A name, or words on the card"
        autocomplete="off"
        value=${search.text}
        onValue=${(text) => change({ text })}
        onKeyDown=${fromSearch}
      />
      ${
        setCopies &&
        html`<small class="key-hints">
          <kbd>/</kbd> searches, <kbd>Enter</kbd> adds the first card, and the arrow keys walk the
          cards.
        </small>`
      }
      <${Filters} facets=${catalog.facets} search=${search} change=${change} />
    </div>
    <div class="row spread pool-count">
      <span class="row">
        <span role="status">${count(found.length, "card")}</span>
        ${
          isNarrowed &&
          html`<button class="button small" onClick=${() => change({ text: "", chosen: {} })}>
            Clear
          </button>`
        }
      </span>
      ${
        (outside > 0 || showsExcluded) &&
        html`<${Checkbox}
          label="Show ${outside.toLocaleString("en")} not legal here"
          checked=${showsExcluded}
          onValue=${setShowsExcluded}
        />`
      }
    </div>
    ${
      found.length === 0
        ? html`<${Empty} title="No card fits">Use fewer words, or clear the filters.<//>`
        : html`<ul class="pool-cards" onKeyDown=${walk}>
            ${found.slice(0, most).map(tile)}
          </ul>`
    }
    ${found.length > most && html`<button class="button" onClick=${showMore}>Show more</button>`}
  </section>`;
}
