// What can be done to one card.
import { words } from "../lib/format.js";
import { html, useState } from "../lib/html.js";
import { Checkbox } from "../ui/forms.js";
import { InlineForm, OpForm, Param, Pick } from "./form.js";

export const Group = ({ title, children }) =>
  html`<div class="stack tight" role="group" aria-label=${title}>
    <h3>${title}</h3>
    ${children}
  </div>`;

function FieldForm({ field, model, set }) {
  const [value, setValue] = useState(field.value);
  const name = words(field.name);
  const told = model.cards.find(({ card }) => card.id === value)?.card.name ?? value ?? "none";
  return html`<${InlineForm}
    label=${name}
    submit="Set"
    onSubmit=${() => set(field, value ?? null, `${name.toLowerCase()} ${told}`)}
  >
    <${Param} param=${field} model=${model} value=${value} onValue=${setValue} />
  <//>`;
}

function Fields({ fields, model, set }) {
  const flags = fields.filter(({ kind }) => kind === "boolean");
  const flag = (field) => {
    const text = `${field.value ? "not " : ""}${words(field.name).toLowerCase()}`;
    return html`<button class="button" onClick=${() => set(field, !field.value, text)}>
      ${words(text)}
    </button>`;
  };
  return html`<${Group} title="Set">
    ${flags.length > 0 && html`<div class="row">${flags.map(flag)}</div>`}
    <div class="columns">
      ${fields
        .filter((field) => !flags.includes(field))
        .map((field) => html`<${FieldForm} ...${{ field, model, set }} />`)}
    </div>
  <//>`;
}

/** A zone that takes a space, or the card that it goes on. */
function Placing({ place, subject, model, move, onBoard }) {
  const isSpace = place.needs === "space";
  const options = isSpace
    ? place.spaces.map((space) => [space, space])
    : model.cardOptions().filter(([id]) => id !== subject.which.card);
  const [target, setTarget] = useState(options[0]?.[0]);
  const name = words(place.label);
  function moveTo(value) {
    const text = options.find(([each]) => each === value)[1];
    move({ zone: place.name, [place.needs]: value }, `${place.label}${isSpace ? "," : ""} ${text}`);
  }
  if (options.length === 0) return null;
  return html`<details open=${isSpace && place.name === subject.zone.name}>
    <summary>${name}…</summary>
    <${InlineForm} label=${name} submit="Move" onSubmit=${() => moveTo(target)}>
      <button
        type="button"
        class="button"
        onClick=${() => onBoard({ needs: place.needs, options, choose: moveTo })}
      >
        Choose on the board
      </button>
      <${Pick}
        label=${isSpace ? "Space" : "Card"}
        options=${options}
        value=${target}
        onValue=${setTarget}
      />
    <//>
  </details>`;
}

function Places({ places, subject, model, move, onBoard }) {
  const plain = places
    .filter(({ needs, name, is_pile: isPile }) => !needs && (isPile || name !== subject.zone.name))
    .flatMap(({ name: zone, label, is_pile: isPile }) =>
      isPile
        ? ["top", "bottom"].map((at) => [{ zone, at }, `${at} of ${label}`])
        : [[{ zone }, label]],
    );
  return html`<div class="row">
      ${plain.map(
        ([to, text]) =>
          html`<button class="button" onClick=${() => move(to, text)}>${words(text)}</button>`,
      )}
    </div>
    ${places
      .filter(({ needs }) => needs)
      .map((place) => html`<${Placing} ...${{ place, subject, model, move, onBoard }} />`)}`;
}

/** The zones that the table does not list just now are seldom wanted, so they are folded. */
function Moves(props) {
  const { places: all, table } = props.model;
  const places = all.filter((place) => place.takes_cards);
  const usual = places.filter((place) => table.zones.some(({ name }) => name === place.name));
  const others = places.filter((place) => !usual.includes(place));
  return html`<${Group} title="Move to">
    <${Places} places=${usual} ...${props} />
    ${
      others.length > 0 &&
      html`<details>
        <summary>Somewhere else</summary>
        <div class="stack tight"><${Places} places=${others} ...${props} /></div>
      </details>`
    }
  <//>`;
}

/** `onBoard` closes the sheet, so that a space or another card can be clicked. */
export function CardSheet({ subject, model, text, add, open, onBoard }) {
  const { name, which, zone } = subject;
  const [triggers, setTriggers] = useState(false);
  const [showsFirst, setShowsFirst] = useState(false);
  const more = triggers ? { triggers } : {};
  const fields = model.fieldsOf(subject);
  const mayBeHidden = model.mayBeHidden(zone);
  const shown = (to) => ({ op: "show", ...which, to });
  const set = (field, value, told) =>
    add(`${name}: ${told}`, { op: "set", ...which, field: field.name, value, ...more });
  const move = (to, told) =>
    add(
      `${name}: ${showsFirst ? "shown, then " : ""}to ${told}`,
      ...(showsFirst ? [shown("everyone")] : []),
      { op: "move", ...which, to, ...more },
    );
  const audiences = [
    ...model.seats.map(({ name }, seat) => [seat, name]),
    ["everyone", "everyone"],
  ];
  return html`${text && html`<p class="edit-card-text muted">${text}</p>`}
    <div>
      <${Checkbox} label="Let it set off abilities" checked=${triggers} onValue=${setTriggers} />
      ${
        mayBeHidden &&
        which.from?.pick !== "random" &&
        html`<${Checkbox}
          label="Show it to everyone before it moves"
          checked=${showsFirst}
          onValue=${setShowsFirst}
        />`
      }
    </div>
    ${fields.length > 0 && html`<${Fields} ...${{ fields, model, set }} />`}
    <${Moves} ...${{ subject, model, move, onBoard }} />
    ${model
      .heldBy(subject)
      .map(
        (held) =>
          html`<button class="button" onClick=${() => open({ subject: held })}>
            ${held.name}…
          </button>`,
      )}
    ${
      mayBeHidden
        ? html`<${Group} title="Show it to">
            <div class="row">
              ${audiences.map(
                ([to, who]) =>
                  html`<button
                    class="button"
                    onClick=${() => add(`${name}: shown to ${who}`, shown(to))}
                  >
                    ${to === "everyone" ? "Everyone" : who}
                  </button>`,
              )}
            </div>
          <//>`
        : which.card &&
          model.opsOn("card").map((op) => {
            const given = { [op.params.find(({ kind }) => kind === "card").name]: which.card };
            return html`<${OpForm} ...${{ op, given, model, add }} subject=${name} />`;
          })
    }`;
}
