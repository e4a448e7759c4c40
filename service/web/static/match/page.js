import { sleep } from "../lib/browser.js";
import { useLoad } from "../lib/hooks.js";
import { html, useState } from "../lib/html.js";
import { Shell } from "../ui/shell.js";
import { Loaded, Waiting } from "../ui/states.js";
import { ChooseSeat, seatsHeld } from "./choose-seat.js";
import { openMatch, seatOf } from "./data.js";
import { ReceiptsLeft } from "./fairness.js";

const TOO_EARLY_RETRY_MS = 3000;

/**
 * The page of the match in the address. Its child is a function of what `openMatch` gives.
 * Someone who `isJoining` is not asked which of this browser's seats is theirs.
 */
export function MatchPage({ isJoining, children }) {
  const id = location.pathname.split("/")[2];
  const [isWatching, setWatching] = useState(false);
  function draw(match) {
    const { position } = match;
    const isUndecided = seatOf(position) === null && seatsHeld(position).length > 0;
    if (!isUndecided || isWatching || isJoining || position.revealed) return children(match);
    return html`<${ChooseSeat} position=${position} onWatch=${() => setWatching(true)} />`;
  }
  const [isEarly, setEarly] = useState(false);
  const load = useLoad(async () => {
    for (;;) {
      try {
        return await openMatch(id);
      } catch (problem) {
        if (problem.status === 404) problem.message += " An abandoned practice match is deleted.";
        if (problem.code !== "too_early") throw problem;
        setEarly(true);
        await sleep(TOO_EARLY_RETRY_MS);
      }
    }
  }, []);
  return html`<${Shell} wide>
    ${
      isEarly && !load.data && !load.problem
        ? html`<${Waiting}
            >Your key sees play after a delay. This match opens here once that has passed.<//
          >`
        : html`<${Loaded} load=${load}>${draw}<//>`
    }
    ${load.problem?.status === 404 && html`<${ReceiptsLeft} id=${id} />`}
  <//>`;
}
