// In a league's event, who a player that staff add is: a member, a new one, or a guest.
import { get, post } from "../../../lib/api.js";
import { useLoad } from "../../../lib/hooks.js";
import { html, useState } from "../../../lib/html.js";
import { Select } from "../../../ui/forms.js";
import { useLeagueOf } from "../shared/league.js";
import { useEvent } from "../shared/live.js";
import { byName, matcher } from "../shared/words.js";
import { keepLinks } from "./links.js";

const GUEST = "";
const NEW = "new";

/**
 * `{field, member, finish}`: the field to draw, and the id to enter the player with.
 * `finish(player)` follows the entry, and gives a new member's link.
 */
export function useMemberField(name, onName) {
  const { event, api } = useEvent();
  const { token } = api;
  const league = useLeagueOf(event.league, token);
  const load = useLoad(() => league && get(`/leagues/${league.id}/standings`), [league?.id]);
  const members = (load.data?.standings ?? []).toSorted(byName);
  const [chosen, setChosen] = useState(GUEST);
  const isKnown = ![GUEST, NEW].includes(chosen);

  function choose(value) {
    setChosen(value);
    onName(members.find(({ member }) => member === value)?.name ?? (isKnown ? "" : name));
  }
  async function finish(player) {
    setChosen(GUEST);
    if (chosen !== NEW) return undefined;
    const added = await post(`/leagues/${league.id}/members`, { name: player.name }, { token });
    keepLinks(league, [added]);
    load.reload();
    await api.put(`/players/${player.id}/member`, { member: added.id });
    return added.link;
  }
  const namesake = !isKnown && name.trim() && members.find((each) => matcher(each.name)(name));
  const field =
    league &&
    html`<${Select}
      label="League member"
      hint=${namesake ? `${namesake.name} is a member. If this is they, choose them.` : "Only members score."}
      options=${[
        [GUEST, "A guest"],
        ...(league.is_staff ? [[NEW, "A new member"]] : []),
        ...members.map((each) => [each.member, each.name]),
      ]}
      value=${chosen}
      onValue=${choose}
    />`;
  return { field, member: isKnown ? chosen : null, finish };
}
