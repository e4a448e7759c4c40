// Saying which of an event's players are members. The others are guests, and score nothing.
import { get } from "../../lib/api.js";
import { useLoad } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { FormDialog } from "../../ui/dialog.js";
import { Loaded, Notice } from "../../ui/states.js";
import { keepLinks } from "../tournaments/console/links.js";
import { Button, Name, usePages } from "../tournaments/shared/parts.js";
import { byName, matcher } from "../tournaments/shared/words.js";
import { useLeague } from "./league.js";

const GUEST = "";
const NEW = "new";

const areAlike = (one, other) => matcher(one.name)(other.name) && matcher(other.name)(one.name);

export function Entries({ event, onClose }) {
  const { league, api } = useLeague();
  const base = `/tournaments/${event.id}/players`;
  const load = useLoad(async () => {
    const [{ players }, { members }] = await Promise.all([
      get(base, { token: api.token }),
      api.get("/members"),
    ]);
    const people = players.filter(({ bot }) => !bot).sort(byName);
    const guestsFirst = people.sort((one, other) => Boolean(one.member) - Boolean(other.member));
    return { players: guestsFirst, members: members.sort(byName) };
  }, []);
  const { players = [], members = [] } = load.data ?? {};
  const [chosen, setChosen] = useState({});
  const [rows, pager] = usePages(players);
  const choiceOf = ({ id, member }) => chosen[id] ?? member ?? GUEST;
  const choose = (changes) => setChosen((last) => ({ ...last, ...changes }));

  function suggest() {
    const taken = new Set(players.map(choiceOf));
    for (const player of players.filter((each) => choiceOf(each) === GUEST)) {
      const alike = members.filter((member) => areAlike(member, player));
      if (alike.length === 0) choose({ [player.id]: NEW });
      if (alike.length === 1 && !taken.has(alike[0].id)) choose({ [player.id]: alike[0].id });
    }
  }
  async function save() {
    const link = ({ id }, member) => api.send("PUT", `${base}/${id}/member`, { member });
    const changed = players.filter((player) => choiceOf(player) !== (player.member ?? GUEST));
    // First, so that two players can swap members.
    for (const player of changed.filter(({ member }) => member)) await link(player, null);
    for (const player of changed.filter((each) => choiceOf(each) !== GUEST)) {
      let member = choiceOf(player);
      if (member === NEW) {
        const added = await api.post("/members", { name: player.name });
        keepLinks(league, [added]);
        members.push({ id: added.id, name: player.name });
        // A second try must not add them again.
        choose({ [player.id]: (member = added.id) });
      }
      await link(player, member);
    }
  }
  const row = (player) =>
    html`<li key=${player.id} class="guest-row">
      <span class="grow"><${Name}>${player.name}<//></span>
      <${MemberSelect}
        label="Who is ${player.name}?"
        members=${members}
        value=${choiceOf(player)}
        onValue=${(member) => choose({ [player.id]: member })}
      />
    </li>`;
  const draw = () =>
    players.length === 0
      ? html`<${Notice}>Nobody has entered this event yet.<//>`
      : html`<section class="stack tight">
          <p class="muted">Only members score. Check each name before you save.</p>
          <div><${Button} look="small" onClick=${suggest}>Fill in the guests by name<//></div>
          <ul class="list">
            ${rows.map(row)}
          </ul>
          ${pager}
        </section>`;
  return html`<${FormDialog}
    title="Members in ${event.name}"
    disabled=${Object.keys(chosen).length === 0}
    onSubmit=${save}
    onClose=${onClose}
  >
    <${Loaded} load=${load}>${draw}<//>
  <//>`;
}

/** It lists all the members only once it is used: a page of rows may offer thousands each. */
function MemberSelect({ label, members, value, onValue }) {
  const [isUsed, setUsed] = useState(false);
  const offered =
    isUsed || members.length < 200 ? members : members.filter(({ id }) => id === value);
  return html`<select
    aria-label=${label}
    value=${value}
    onFocus=${() => setUsed(true)}
    onChange=${({ target }) => onValue(target.value)}
  >
    <option value=${GUEST}>A guest</option>
    <option value=${NEW}>A new member</option>
    ${offered.map(
      ({ id, name, email }) =>
        html`<option key=${id} value=${id}>${name}${email && ` (${email})`}</option>`,
    )}
    ${
      ![GUEST, NEW].includes(value) &&
      !members.some(({ id }) => id === value) &&
      html`<option value=${value}>An erased member</option>`
    }
  </select>`;
}
