// The invite that this page was opened with.
import { nullIfRefused, post } from "../../lib/api.js";
import { randomHex } from "../../lib/browser.js";
import { chooseForTab, dropLinkSecret, held, linkSecret, remember } from "../../lib/tokens.js";
import { toast } from "../../ui/toast.js";

const id = location.pathname.split("/")[2];
const unansweredKey = (seat) => `turnback.joining.${id}.${seat}`;

/**
 * Gives the body that was sent. A request is kept until it is answered, and goes again in place of
 * any other: even after a reload, that gets the seat's token.
 */
export async function takeSeat(seat, body) {
  const sent = JSON.parse(localStorage.getItem(unansweredKey(seat))) ?? { body, key: randomHex() };
  localStorage.setItem(unansweredKey(seat), JSON.stringify(sent));
  try {
    await remember((await post(`/matches/${id}/join`, sent.body, { key: sent.key })).token);
  } catch (problem) {
    if (!problem.isPassing) localStorage.removeItem(unansweredKey(seat));
    throw problem;
  }
  localStorage.removeItem(unansweredKey(seat));
  return sent.body;
}

/**
 * `{invite, seat, taken}`, or null without an invite. One that was used in this browser has done
 * its work, and makes that seat this tab's.
 */
export async function readInvite() {
  const invite = linkSecret("invite");
  if (!invite) return null;
  const found = await post(`/matches/${id}/invite`, { invite }).catch((problem) => {
    if (problem.isPassing) throw problem;
    if (problem.code === "bad_invite")
      toast("That invite is cut short, or for another match.", "bad");
  });
  if (found?.taken && localStorage.getItem(unansweredKey(found.seat)))
    await takeSeat(found.seat).catch(nullIfRefused);
  const own = found?.taken && held("seat", id).find((holder) => Number(holder.id) === found.seat);
  if (own) chooseForTab(own);
  if (found && !own) return { invite, ...found };
  dropLinkSecret("invite");
  return null;
}
