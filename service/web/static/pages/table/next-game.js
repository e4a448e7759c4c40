import { useStream } from "../../lib/hooks.js";
import { html, useLayoutEffect, useState } from "../../lib/html.js";
import { useEntropyAhead } from "../../match/entropy.js";
import { Notice } from "../../ui/states.js";
import { CallAfterGame } from "../tournaments/player/call-elsewhere.js";

/** Long enough to read who won. */
const MOVE_ON_MS = 4000;

/** Follows a tournament table to the game now played there: unasked, if this one was seen live. */
export function NextGame({ position, token }) {
  const { id, round, table } = position.tournament;
  // A call about a finished game stops the whole table, so there is nothing to go on to.
  const isOver = ["finished", "void"].includes(position.status) && position.open_disputes === 0;
  const [wasLive] = useState(!isOver);
  const [latest, setLatest] = useState();
  const path = isOver && `/tournaments/${id}/rounds/${round}/tables/${table}/stream`;
  useStream(path, { token }, setLatest);
  const next = isOver && latest?.tournament && latest.id !== position.id ? latest : null;
  useEntropyAhead(next?.deal && next.id, token);
  useLayoutEffect(() => {
    if (!next || !wasLive) return undefined;
    const timer = setInterval(() => {
      if (!document.querySelector("dialog[open]")) location.assign(`/matches/${next.id}`);
    }, MOVE_ON_MS);
    return () => clearInterval(timer);
  }, [next?.id]);
  if (!next) return isOver && html`<${CallAfterGame} link=${position.tournament} />`;
  return html`<${Notice} icon="forward">
    This table has moved on. <a href="/matches/${next.id}">Go to game ${next.tournament.game}</a>
  <//>`;
}
