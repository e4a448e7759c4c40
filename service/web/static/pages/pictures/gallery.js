// A game's cards with their stored pictures, each of which can be replaced or removed.
import { request } from "../../lib/api.js";
import { count } from "../../lib/format.js";
import { useTask } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { FormDialog } from "../../ui/dialog.js";
import { Choice, Field, FileButton } from "../../ui/forms.js";
import { ProblemNotice } from "../../ui/states.js";
import { cardPicture, putPicture } from "./adding.js";

const A_PAGE = 24;
const FILTERS = [
  ["all", "All"],
  ["with", "With a picture"],
  ["without", "Without"],
];

function Entry({ card, address, isLinked, onChange, ...game }) {
  const change = useTask(async (file) => {
    if (file) await putPicture(game, card.id, file);
    else await request("DELETE", cardPicture(game.path, card.id), { token: game.token });
    onChange();
  });
  return html`<li aria-label=${card.full_name}>
    ${
      address
        ? html`<img src=${address} alt="" />`
        : html`<span class="no-picture">${isLinked ? "Uses its link" : "No picture"}</span>`
    }
    <b>${card.full_name}</b>
    <div class="row">
      <${FileButton} accept="image/*" onFile=${change.run}>${address ? "Replace" : "Add"}<//>
      ${address && html`<button class="button quiet" onClick=${() => change.run()}>Remove</button>`}
    </div>
    <${ProblemNotice} problem=${change.problem} />
  </li>`;
}

function RemoveAll({ total, path, token, onChange }) {
  const [isAsking, setAsking] = useState(false);
  const remove = () => request("DELETE", `${path}/pictures`, { token }).then(onChange);
  return html`<button class="button" onClick=${() => setAsking(true)}>Remove all</button> ${
      isAsking &&
      html`<${FormDialog}
        title="Remove ${count(total, "picture")}?"
        submit="Remove"
        danger
        onSubmit=${remove}
        onClose=${() => setAsking(false)}
      >
        <p>No backup holds them. The cards stay, and are drawn without pictures.</p>
      <//>`
    }`;
}

export function Gallery({ cards, listing: { stored, linked }, ...game }) {
  const [search, setSearch] = useState("");
  const [filter, setFilter] = useState("all");
  const [most, setMost] = useState(A_PAGE);
  const has = ({ id }) => Object.hasOwn(stored, id);
  const wanted = search.toLowerCase().split(/\s+/);
  const found = cards
    .filter((card) => filter === "all" || has(card) === (filter === "with"))
    .filter(({ full_name: name }) => wanted.every((word) => name.toLowerCase().includes(word)));
  const total = cards.filter(has).length;
  return html`<section class="panel stack">
    <div class="row spread">
      <h2>Pictures for ${total.toLocaleString("en")} of ${count(cards.length, "card")}</h2>
      ${total > 0 && html`<${RemoveAll} total=${total} ...${game} />`}
    </div>
    <div class="columns picture-sources">
      <${Field} label="Find a card" type="search" value=${search} onValue=${setSearch} />
      <${Choice} label="Show" options=${FILTERS} value=${filter} onValue=${setFilter} />
    </div>
    ${found.length === 0 && html`<p class="muted">No card fits.</p>`}
    <ul class="gallery">
      ${found
        .slice(0, most)
        .map(
          (card) =>
            html`<${Entry}
              key=${card.id}
              card=${card}
              address=${has(card) && stored[card.id]}
              isLinked=${Object.hasOwn(linked, card.id)}
              ...${game}
            />`,
        )}
    </ul>
    ${
      found.length > most &&
      html`<button class="button" onClick=${() => setMost(most + A_PAGE)}>
        Show more of ${count(found.length, "card")}
      </button>`
    }
  </section>`;
}
