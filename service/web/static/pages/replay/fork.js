import { post } from "../../lib/api.js";
import { useLoad, useSetting } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { staff } from "../../lib/tokens.js";
import { loadGames } from "../../match/data.js";
import { seatRequests, usualBot, WhoSelect, withWho } from "../../match/seats.js";
import { enterMatch } from "../../match/starting.js";
import { Dialog, FormDialog } from "../../ui/dialog.js";

const TITLE = "Play on from here";

function obstacle({ revealed, practice }, frame) {
  if (!revealed) {
    return `This opens once the match is revealed, since it shows everyone's cards. ${
      practice
        ? "That happens when it ends."
        : "Its judge or organizer can reveal it after the end."
    }`;
  }
  if (frame.result) return "The game is over at this point. Step back to an earlier moment.";
  return (
    frame.table.phase === "undealt" && "Nothing is dealt at this point. Step forward to the deal."
  );
}

function Seats({ position, frame, mode, bots, onClose }) {
  const [name] = useSetting("name", "");
  const [whos, setWhos] = useState(
    position.seats.map((_, seat) =>
      seat === frame.waiting_on[0] ? "me" : usualBot(bots, mode, seat),
    ),
  );
  async function start() {
    const body = { at: frame.seq, seats: seatRequests(whos, mode, name) };
    await enterMatch(
      await post(`/matches/${position.id}/fork`, body, { token: staff()?.token }),
      whos.indexOf("me"),
    );
  }
  return html`<${FormDialog}
    title=${TITLE}
    submit="Start playing"
    onSubmit=${start}
    onClose=${onClose}
  >
    <p>
      A new practice match begins just after event ${frame.seq}, with the same cards to come. This
      one stays as it is.
    </p>
    ${position.seats.map(
      (seat, at) =>
        html`<${WhoSelect}
          label="In place of ${seat.name}"
          bots=${bots}
          value=${whos[at]}
          onValue=${(who) => setWhos(withWho(whos, at, who))}
        />`,
    )}
  <//>`;
}

export function ForkDialog({ position, game, frame, onClose }) {
  const bots = useLoad(loadGames, []).data?.bots;
  const why = obstacle(position, frame);
  if (why) return html`<${Dialog} title=${TITLE} onClose=${onClose}><p>${why}</p><//>`;
  const mode = game.modes.find(({ id }) => id === position.mode);
  return bots && html`<${Seats} ...${{ position, frame, mode, bots, onClose }} />`;
}
