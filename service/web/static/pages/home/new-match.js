import { post } from "../../lib/api.js";
import { deckList, linkedDeck } from "../../lib/decks.js";
import { useSetting, useTask } from "../../lib/hooks.js";
import { html, useLayoutEffect, useRef, useState } from "../../lib/html.js";
import { makesEvents } from "../../lib/tokens.js";
import {
  isReferee,
  seatLabel,
  seatRequests,
  usualBot,
  WhoSelect,
  withWho,
} from "../../match/seats.js";
import { enterMatch } from "../../match/starting.js";
import { DeckPicker } from "../../ui/deck.js";
import { FormatFields, formatOptions } from "../../ui/format-options.js";
import { Field, Select } from "../../ui/forms.js";
import { Icon } from "../../ui/icon.js";
import { SignInButton } from "../../ui/shell.js";
import { Notice, ProblemNotice } from "../../ui/states.js";
import { ByHandField, SwitchFields } from "../../ui/switches.js";
import { GameTiles } from "./tiles.js";

/** Minutes in the bank, and seconds added for each move. */
const CLOCKS = [
  [5, 3],
  [15, 5],
  [25, 10],
  [60, 30],
];

function usualSetup(mode, bots, size = mode.usual_seats) {
  const own = isReferee(mode, 0) ? 1 : 0;
  const whos = Array.from({ length: size }, (_, seat) =>
    seat === own ? "me" : usualBot(bots, mode, seat),
  );
  return { mode, whos, decks: whos.map(() => ({})), options: {} };
}

/** The game and setup to open with: those of a deck from the builder, or that the address names. */
function opening(games, bots) {
  const deck = linkedDeck();
  const asked = deck ?? Object.fromEntries(new URLSearchParams(location.search));
  const game = games.find(({ id }) => id === asked.game);
  if (!game) return { game: games[0], setup: usualSetup(games[0].modes[0], bots) };
  const usual = usualSetup(game.modes.find(({ id }) => id === asked.mode) ?? game.modes[0], bots);
  if (!deck) return { game, setup: usual, isAsked: true };
  const decks = usual.decks.with(usual.whos.indexOf("me"), { deck_list: deckList(deck) });
  return { game, setup: { ...usual, decks, options: deck.options }, isAsked: true, deck };
}

/** The same match in another mode or for more seats. Each choice stays that still has a place. */
function refitted(setup, bots, mode, wanted = setup.whos.length) {
  const [fewest, most] = mode.seats;
  const usual = usualSetup(mode, bots, wanted >= fewest && wanted <= most ? wanted : undefined);
  const kept = usual.whos.map((who, seat) => setup.whos[seat] ?? who);
  const hasLostOwnSeat = setup.whos.includes("me") && !kept.includes("me");
  const fits = (choice, seat) => !choice?.deck || mode.seat_decks[seat].includes(choice.deck);
  const decks = kept.map((_, seat) => (fits(setup.decks[seat], seat) && setup.decks[seat]) || {});
  if (!hasLostOwnSeat) return { ...setup, mode, whos: kept, decks };
  const [from, to] = [setup.whos.indexOf("me"), usual.whos.indexOf("me")];
  const own = fits(setup.decks[from], to) ? setup.decks[from] : {};
  return { ...setup, mode, whos: kept.with(to, "me"), decks: decks.with(to, own) };
}

function Options({ game, bots, setup, setSetup, isOrganizer, children }) {
  const { mode, whos, decks, options, byHand = false } = setup;
  const setByHand = (isOn) => setSetup({ ...setup, byHand: isOn });
  function setMode(next) {
    const day = game.constructed_modes.includes(next.id) ? options.on : undefined;
    setSetup({ ...refitted(setup, bots, next), options: { ...options, on: day } });
  }
  const [fewest, most] = mode.seats;
  const sizes = Array.from({ length: most - fewest + 1 }, (_, more) => [
    fewest + more,
    fewest + more,
  ]);
  return html`<div class="stack">
    <div class="columns">
      ${children}
      ${
        game.modes.length > 1 &&
        html`<${Select}
          label="Mode"
          options=${game.modes.map(({ id, name }) => [id, name])}
          value=${mode.id}
          onValue=${(id) => setMode(game.modes.find((other) => other.id === id))}
        />`
      }
      ${
        sizes.length > 1 &&
        html`<${Select}
          label="Seats"
          options=${sizes}
          value=${whos.length}
          onValue=${(size) => setSetup(refitted(setup, bots, mode, Number(size)))}
        />`
      }
    </div>
    <${SwitchFields}
      game=${game}
      value=${options}
      onValue=${(next) => setSetup({ ...setup, options: next })}
    />
    <${ByHandField} checked=${byHand} onValue=${setByHand} />
    ${isOrganizer && html`<${FormatFields} game=${game} mode=${mode.id} value=${options} onValue=${(next) => setSetup({ ...setup, options: next })} />`}
    <div class="columns seats">
      ${whos.map(
        (who, seat) =>
          html`<div class="stack tight" role="group" aria-label=${seatLabel(mode, seat)}>
            <${WhoSelect}
              label=${seatLabel(mode, seat)}
              bots=${bots}
              value=${who}
              onValue=${(next) => setSetup({ ...setup, whos: withWho(whos, seat, next) })}
            />
            <${DeckPicker}
              game=${game.id}
              mode=${mode.id}
              options=${options}
              starters=${mode.seat_decks[seat]}
              linksBuilder=${game.deck_lists && who === "me"}
              byHand=${byHand && !bots.includes(who)}
              onByHand=${!bots.includes(who) && (() => setByHand(true))}
              otherModes=${game.modes.filter((other) => other !== mode)}
              onMode=${setMode}
              value=${decks[seat]}
              label=${isReferee(mode, seat) ? "Scenario" : "Deck"}
              onValue=${(deck) => setSetup({ ...setup, decks: decks.with(seat, deck) })}
            />
          </div>`,
      )}
    </div>
  </div>`;
}

export function NewMatch({ games, bots, holder, openPlay }) {
  const [first] = useState(() => opening(games, bots));
  const [game, setGame] = useState(first.game);
  // By game, so that a look at another one loses no pasted list.
  const [setups, setSetups] = useState({ [first.game.id]: first.setup });
  const setup = setups[game.id] ?? usualSetup(game.modes[0], bots);
  const [name, setName] = useSetting("name", "");
  const [clock, setClock] = useState("");
  const { mode, whos, decks } = setup;
  const play = useRef();
  // For someone who has chosen on another page, only the start is left to do.
  useLayoutEffect(() => {
    if (!first.isAsked) return;
    play.current?.focus({ preventScroll: true });
    play.current?.scrollIntoView({ block: "center" });
  }, []);

  const start = useTask(async (seated) => {
    const [minutes, increment] = CLOCKS[clock] ?? [];
    const body = {
      game: game.id,
      mode: mode.id,
      options: formatOptions(setup.options),
      seats: seatRequests(seated, mode, name).map((seat, at) => ({
        ...seat,
        ...decks[at],
      })),
      fair_deal: true,
      by_hand: Boolean(setup.byHand),
      clock: minutes ? { bank_s: minutes * 60, increment_s: increment } : null,
      // With nobody to dispute against, there is no reason to wait for staff.
      reveal: seated.includes("invite") ? null : "end",
    };
    const created = await post("/matches", body, {
      token: makesEvents(holder) ? holder.token : null,
    });
    await enterMatch(created, seated.indexOf("me"));
  });

  function setSetup(next) {
    start.forgetProblem();
    setSetups({ ...setups, [game.id]: next });
  }
  function chooseGame(chosen) {
    start.forgetProblem();
    setGame(chosen);
  }
  const friendsSeat = whos.findIndex((who, seat) => who !== "me" && !isReferee(mode, seat));
  const isAgainstBots = whos.includes("me") && !whos.includes("invite");
  const clocks = [
    ["", "No clock"],
    ...CLOCKS.map(([minutes, more], at) => [at, `${minutes} min, plus ${more} s a move`]),
  ];

  return html`<section class="panel stack" aria-label="Start a game" aria-busy=${start.busy}>
    <${GameTiles} games=${games} value=${game} onValue=${chooseGame} />
    ${
      openPlay || makesEvents(holder)
        ? html`<details
              class="options"
              open=${Boolean(first.deck) || first.setup.mode !== first.game.modes[0]}
            >
              <summary>Name, decks, opponents and more</summary>
              <${Options} ...${{ game, bots, setup, setSetup }} isOrganizer=${makesEvents(holder)}>
                <${Field}
                  label="Your name"
                  placeholder="Guest"
                  maxlength="100"
                  autocomplete="nickname"
                  value=${name}
                  onValue=${setName}
                />
                <${Select} label="Clock" options=${clocks} value=${clock} onValue=${setClock} />
              <//>
            </details>
            <${ProblemNotice} problem=${start.problem} />
            <div class="row starts">
              <button class="button primary" ref=${play} onClick=${() => start.run(whos)}>
                <${Icon} name="play" />${isAgainstBots ? "Play a bot" : "Start the match"}
              </button>
              ${
                isAgainstBots &&
                html`<button
                  class="button"
                  onClick=${() => start.run(whos.with(Math.max(friendsSeat, 0), "invite"))}
                >
                  <${Icon} name="link" />Invite a friend
                </button>`
              }
            </div>`
        : html`<${Notice}>
            <div class="row spread">
              On this server only organizers start matches. Ask one for a link. <${SignInButton} />
            </div>
          <//>`
    }
  </section>`;
}
