// What a click on a zone or a player offers. `open` goes on to a card's or a zone's own sheet.
import { count, words } from "../lib/format.js";
import { html, useState } from "../lib/html.js";
import { Checkbox } from "../ui/forms.js";
import { Group } from "./card-sheet.js";
import { InlineForm, OpForm, Param, Pick } from "./form.js";

const AUDIENCE = { name: "to", kind: "audience" };

export const SubjectButtons = ({ subjects, open }) =>
  html`<div class="row">
    ${subjects.map((subject) => {
      const place = subject.which.from?.pick.place;
      return html`<button class="button small" onClick=${() => open({ subject })}>
        ${place && `${place}. `}${subject.name}
      </button>`;
    })}
  </div>`;

const ZoneButtons = ({ zones, model, open }) =>
  html`<div class="row">
    ${zones.map(
      (zone) =>
        html`<button class="button small" onClick=${() => open({ zone })}>
          ${model.zoneLabel(zone)} (${zone.count})
        </button>`,
    )}
  </div>`;

/** The top cards of a pile, or all of any other zone. */
function Showing({ zone, model, add }) {
  const isPile = model.place(zone.name).is_pile;
  const [to, setTo] = useState(isPile || zone.cards === null ? (model.own ?? 0) : "everyone");
  const [number, setNumber] = useState(1);
  function show() {
    const { from } = model.picked(zone, isPile ? "top" : "all").which;
    const what = isPile ? `The top ${count(number, "card")}` : "All";
    add(`${what} of ${model.zoneLabel(zone)}: shown to ${model.seats[to]?.name ?? "everyone"}`, {
      op: "show",
      from,
      to,
      ...(isPile && { count: number }),
    });
  }
  return html`<${Group} title=${isPile ? "Look at the top" : "Show all of it"}>
    <${InlineForm} label="Show cards" submit="Show" onSubmit=${show}>
      ${
        isPile &&
        html`<${Param}
          label="How many"
          param=${{ kind: "integer", least: 1, most: zone.count }}
          model=${model}
          value=${number}
          onValue=${setNumber}
        />`
      }
      <${Param} label="To whom" param=${AUDIENCE} model=${model} value=${to} onValue=${setTo} />
    <//>
  <//>`;
}

/** A face-down card that lies on a space. */
function BySpace({ zone, spaces, model, open }) {
  const [space, setSpace] = useState(spaces[0]);
  const subject = model.picked(zone, { space }, `The card on ${space} of ${model.zoneLabel(zone)}`);
  const options = spaces.map((each) => [each, each]);
  return html`<${InlineForm} label="By space" submit="Choose…" onSubmit=${() => open({ subject })}>
    <${Pick} label="The card on" options=${options} value=${space} onValue=${setSpace} />
  <//>`;
}

export function ZoneSheet({ zone, model, add, open }) {
  if (zone.count === 0 || !model.place(zone.name))
    return html`<p class="muted">To put a card here, choose that card.</p>`;
  const subjects = model.subjectsIn(zone);
  const { spaces } = model.place(zone.name);
  const mayBeHidden = model.mayBeHidden(zone);
  const shuffle = () =>
    add(`${model.zoneLabel(zone)}: shuffled`, {
      op: "shuffle",
      zone: zone.name,
      seat: zone.seat ?? undefined,
    });
  return html`${mayBeHidden && html`<${Showing} ...${{ zone, model, add }} />`}
    ${
      subjects.length > 0 &&
      html`<${Group} title=${zone.cards ? "Choose a card" : "Choose a card that you have seen"}>
        <${SubjectButtons} subjects=${subjects} open=${open} />
      <//>`
    }
    <${Group} title="Without looking">
      <div class="row">
        ${model
          .blindPicks(zone)
          .map(
            (subject) =>
              html`<button class="button" onClick=${() => open({ subject })}>
                ${words(subject.which.from.pick)} card…
              </button>`,
          )}
        ${
          model.choices("shuffle", "zone").includes(zone.name) &&
          html`<button class="button" onClick=${shuffle}>Shuffle</button>`
        }
      </div>
      ${spaces && zone.cards === null && html`<${BySpace} ...${{ zone, spaces, model, open }} />`}
    <//>`;
}

function CounterForm({ name, now, change }) {
  const [by, setBy] = useState(1);
  const label = `${words(name)}${now === undefined ? "" : `, now ${now}`}`;
  return html`<${InlineForm} label=${words(name)} onSubmit=${() => change(name, by)}>
    <${Param} label=${label} param=${{ kind: "integer", least: 1 }} value=${by} onValue=${setBy} />
    <button type="button" class="button" disabled=${!by} onClick=${() => change(name, -by)}>
      Take away
    </button>
  <//>`;
}

export function SeatSheet({ seat, model, add, open }) {
  const [triggers, setTriggers] = useState(false);
  const { name: who } = model.seats[seat];
  const counters = model.choices("counter", "name");
  const zones = model.zonesOf(seat);
  const change = (name, by) =>
    add(`${who}: ${by > 0 ? "+" : "−"}${Math.abs(by)} ${words(name).toLowerCase()}`, {
      op: "counter",
      seat,
      name,
      add: by,
      ...(triggers && { triggers }),
    });
  return html`${
    counters.length > 0 &&
    html`<${Group} title="Counters">
      ${counters.map(
        (name) =>
          html`<${CounterForm}
            name=${name}
            now=${model.table.counters[seat]?.[name]}
            change=${change}
          />`,
      )}
      <${Checkbox} label="Let it set off abilities" checked=${triggers} onValue=${setTriggers} />
    <//>`
  }
  ${model.opsOn("seat").map((op) => {
    const given = { [op.params.find(({ kind }) => kind === "seat").name]: seat };
    return html`<${OpForm} ...${{ op, given, model, add }} subject=${who} />`;
  })}
  ${
    zones.length > 0 &&
    html`<${Group} title="Zones"><${ZoneButtons} ...${{ zones, model, open }} /><//>`
  }`;
}

/** Everything in lists, for what a board does not draw or a finger cannot reach. */
export function TableSheet({ model, add, open }) {
  const onCards = model.opsOn("card");
  const onSeats = model.opsOn("seat");
  const others = model.opsOn().filter((op) => !onCards.includes(op) && !onSeats.includes(op));
  return html`<${Group} title="Players">
      <div class="row">
        ${model.seats.map(
          ({ name }, seat) =>
            html`<button class="button small" onClick=${() => open({ seat })}>${name}</button>`,
        )}
      </div>
    <//>
    <${Group} title="Zones"><${ZoneButtons} zones=${model.zonesOf()} ...${{ model, open }} /><//>
    ${others.map((op) => html`<${OpForm} ...${{ op, model, add }} />`)}`;
}
