// A member's one token plays their entry in each of the league's events.
import { get } from "./api.js";
import { forget, held, keep } from "./tokens.js";

/** The player holders that stand for a member in events. */
const entriesOf = (member) => held("player").filter((holder) => holder.member === member.id);

export function signOutMember(member) {
  [member, ...entriesOf(member)].forEach(forget);
}

async function findEntry(member, scope) {
  const path = `/leagues/${member.scope}/events/${scope}/entry`;
  const { player: id, name } = await get(path, { token: member.token });
  entriesOf(member)
    .filter((holder) => holder.scope === scope)
    .forEach(forget);
  if (id) keep({ ...member, role: "player", id, scope, name, member: member.id });
}

/** Makes `playerIn` know this browser's members, where they are entered in the event. */
export const signInAsMember = (tournamentId) =>
  Promise.all(
    held("member").map((member) =>
      findEntry(member, tournamentId).catch((problem) => {
        if (problem.isPassing) throw problem;
        if (problem.status === 401) signOutMember(member);
      }),
    ),
  );
