// Loads a game's board and draws a table with it. Table, Replay and the judge's desk all use it.
import { useTermTaps } from "../learn/terms.js";
import { useLoad, useSetting } from "../lib/hooks.js";
import { html, useMemo, useRef } from "../lib/html.js";
import { seatOf } from "../match/data.js";
import { PACES, USUAL_PACE } from "../match/pace.js";
import { Empty, Loaded } from "../ui/states.js";
import { Inspector } from "./card.js";
import { Choices } from "./choices.js";
import { BoardContext } from "./context.js";
import * as generic from "./generic.js";
import { eachCard } from "./journeys.js";
import { useMotion } from "./motion.js";
import { usePictures } from "./pictures.js";

const modules = new Map();

function loadSheet(href) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((done) => (link.onload = link.onerror = done));
}

async function fetchBoard(game) {
  if (!document.documentElement.dataset.boards.split(" ").includes(game)) return generic;
  const folder = `/static/games/${game}`;
  const [board] = await Promise.all([
    import(`${folder}/board.js`),
    loadSheet(`${folder}/board.css`),
  ]);
  return board;
}

/** A `useLoad` of the game's board module. */
export function useBoardModule(game) {
  if (!modules.has(game)) modules.set(game, fetchBoard(game));
  // A browser remembers a failed import for as long as the page lives.
  return { ...useLoad(() => modules.get(game), [game]), reload: () => location.reload() };
}

/** Every card of a table: its JSON by its id. */
function cardsById(table) {
  const found = new Map();
  eachCard(table, (card) => found.set(card.id, JSON.stringify(card)));
  return found;
}

function useChanges(table, previous) {
  return useMemo(() => {
    if (!previous) return new Set();
    const before = cardsById(previous);
    const changed = [...cardsById(table)].filter(([id, card]) => before.get(id) !== card);
    return new Set(changed.map(([id]) => id));
  }, [table, previous]);
}

/**
 * `match` is a position, or one with another `viewer`. With an `editor`, a click on a part of the
 * board that it `takes` goes to its `open`.
 */
export function BoardView(props) {
  const { module, match, table, previous, waitingOn, cards, choices, editor, isBusy } = props;
  const inspector = useRef();
  const before = previous?.phase === "undealt" ? null : (previous ?? null);
  const viewer = seatOf(match);
  const [savedPace] = useSetting("pace", USUAL_PACE);
  const moving = useMotion(table, match.viewer, PACES[props.pace ?? savedPace]);
  const pictureOf = usePictures(match);
  const terms = useTermTaps(match.game);
  const board = {
    table,
    previous: before,
    changed: useChanges(table, before),
    cards,
    viewer,
    near: viewer ?? 0,
    seats: match.seats,
    mode: match.mode,
    waitingOn,
    choices: choices ?? new Choices({}),
  };
  if (table.phase === "undealt") {
    return html`<div class="board board-view">
      <${Empty} title="Nothing is dealt yet">The game begins once every seat is ready.<//>
    </div>`;
  }
  return html`<div class="board-view game-${match.game}" onClick=${terms.onClick}>
    <${BoardContext.Provider}
      value=${{ ...board, game: match.game, inspector, pictureOf, editor, byHand: match.by_hand }}
    >
      <section
        class="board"
        ref=${moving}
        aria-label="Board"
        aria-busy=${isBusy}
        data-seq=${match.seq}
      >
        <${Loaded} load=${module}>${({ Board }) => html`<${Board} ...${board} />`}<//>
      </section>
      <${Inspector} handle=${inspector} />${terms.dialog}
    <//>
  </div>`;
}
