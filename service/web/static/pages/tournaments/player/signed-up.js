// The people who have signed up, or in, with this browser.
import { get } from "../../../lib/api.js";
import { useLoad } from "../../../lib/hooks.js";
import { html } from "../../../lib/html.js";
import { chooseForTab, forget, held } from "../../../lib/tokens.js";
import { Name } from "../shared/parts.js";
import { DROP_CAUSES, ordinal } from "../shared/words.js";

async function stillEntered(id, holder) {
  try {
    return [
      {
        holder,
        ...(await get(`/tournaments/${id}/players/${holder.id}`, { token: holder.token })),
      },
    ];
  } catch (problem) {
    if (problem.status !== 401) throw problem;
    forget(holder);
    return [];
  }
}

/** A `useLoad` of each player with their `holder`, but for one. Dead tokens are forgotten. */
export function useSignedUp(id, butId) {
  return useLoad(async () => {
    const holders = held("player", id).filter((holder) => holder.id !== butId);
    return (await Promise.all(holders.toReversed().map((each) => stillEntered(id, each)))).flat();
  }, [id, butId]);
}

function stateText({ waiting, drop_cause: cause }) {
  if (waiting) return `${ordinal(waiting)} on the waiting list`;
  return cause ? DROP_CAUSES[cause] : "Signed up";
}

export function SignedUp({ id, title, players = [] }) {
  if (players.length === 0) return null;
  const line = (player) =>
    html`<li key=${player.id}>
      <div class="grow">
        <strong><${Name}>${player.name}<//></strong>
        <p class="muted">${stateText(player)}</p>
      </div>
      <a
        class="button"
        href="/tournaments/${id}/me"
        aria-label="Open the page of ${player.name}"
        onClick=${() => chooseForTab(player.holder)}
        >Open the page</a
      >
    </li>`;
  return html`<section class="panel" aria-label=${title}>
    <h2>${title}</h2>
    <ul class="list">
      ${players.map(line)}
    </ul>
  </section>`;
}

export const OthersHere = ({ id, butId }) =>
  html`<${SignedUp} id=${id} title="Also on this phone" players=${useSignedUp(id, butId).data} />`;
