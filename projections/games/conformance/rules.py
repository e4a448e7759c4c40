"""Checks on legality, tables, facts and the conservation of cards."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec

from projections.games.conformance.moment import ConformanceError, Moment, require
from projections.games.contract import AnyGame, Refusal
from projections.games.kit.facts import Names, cards_named, redact
from projections.games.kit.rng import Rng
from projections.games.kit.state import Action, Fact
from projections.games.kit.viewers import ALL, Seat
from projections.games.kit.zones import Card

Census = Counter[tuple[Seat | None, str]]

_TABLE_FIELDS = {"turn", "active", "phase", "counters", "zones"}
_JUNK: tuple[Any, ...] = ("no-such-thing", -7, None, [], {"a": 1}, [[1]], 1.5)
_ACTIONS_TRIED = 4


def check_description(game: AnyGame, mode: str) -> None:
    require(bool(game.starters(mode)), "description", f"{mode} has no starter")
    for deck in game.starters(mode):
        problems = game.check_deck(deck, mode)
        require(not problems, "description", f"the starter {deck.name} is illegal: {problems}")
    for key, card in game.cards.items():
        pinned = msgspec.json.decode(msgspec.json.encode(card), type=game.card_type)
        require(key == card.id and pinned == card, "description", f"{key} does not survive JSON")
        game.card_text(card)


def census(now: Moment) -> Census:
    return Counter((card.owner, card.key) for card in _all_cards(now))


def check_facts(now: Moment, facts: list[Fact]) -> None:
    stored = msgspec.json.decode(msgspec.json.encode(facts))
    require(stored == facts, "replay", f"facts are not plain JSON: {facts}")
    names = Names([f"Seat {seat}" for seat in range(now.state.seats)], now.state.defs)
    for fact in facts:
        for viewer in [*now.viewers, ALL] if "secret" in fact else [ALL]:
            now.game.tell(redact(fact, viewer), names)
        unknown = set(cards_named(fact)) - now.state.defs.keys()
        require(not unknown, "table", f"`card` and `cards` must hold definition ids: {fact}")


def check_position(now: Moment, dealt: Census | None) -> None:
    game, state = now.game, now.state
    before = now.bytes_of(state)
    if dealt is not None:
        require(census(now) == dealt, "conservation", "cards have appeared or vanished")
    ids = [card.id for card in _all_cards(now) if card.id]
    require(len(ids) == len(set(ids)), "conservation", "two cards share an id")
    for viewer in (now.rng.choice(now.viewers), ALL):
        _check_table(now, game.view(state, viewer))
    if state.result is None:
        _check_endings(now)
        for seat in game.waiting_on(state):
            _check_actions(now, seat)
    else:
        require(not game.waiting_on(state), "ends", "a finished game waits on a seat")
    require(now.bytes_of(state) == before, "legality", "looking or a refusal changed the state")


def _all_cards(now: Moment) -> Iterator[Card]:
    for zone in now.game.zones(now.state):
        yield from zone.cards
    yield from now.game.face_up_cards(now.state)


def _check_table(now: Moment, table: dict[str, Any]) -> None:
    require(table.keys() >= _TABLE_FIELDS, "table", f"it needs the fields {_TABLE_FIELDS}")
    require(len(table["counters"]) == now.state.seats, "table", "it needs counters for each seat")
    sent = msgspec.json.decode(msgspec.json.encode(table))
    try:
        described = msgspec.to_builtins(msgspec.convert(sent, now.game.table_type))
    except msgspec.ValidationError as error:
        raise ConformanceError("table", f"it does not fit `table_type`: {error}") from error
    require(described == sent, "table", "it has fields that `table_type` does not describe")


def _check_actions(now: Moment, seat: Seat) -> None:
    game, state = now.game, now.state
    actions = game.actions(state, seat)
    distinct = {msgspec.json.encode(action) for action in actions}
    require(len(distinct) == len(actions), "legality", "an action is listed twice")
    require(0 <= game.evaluate(state, seat) <= 1, "description", "`evaluate` left 0..1")
    scores = game.rate_actions(state, seat, actions)
    require(scores is None or len(scores) == len(actions), "description", "one score an action")
    for action in now.rng.sample(actions, min(len(actions), _ACTIONS_TRIED)):
        outcome = game.apply(game.copy(state), seat, action)
        require(not isinstance(outcome, Refusal), "legality", f"the listed {action} was refused")
        for wrong in _spoiled(action):
            if game.normalise(wrong) not in actions:
                outcome = game.apply(state, seat, wrong)
                explained = isinstance(outcome, Refusal) and bool(outcome.rule and outcome.message)
                require(explained, "legality", f"the unlisted {wrong} was not refused")


def _spoiled(action: Action) -> Iterator[Action]:
    yield {"type": "no-such-action"}
    yield {**action, "surplus": 1}
    for name in action.keys() - {"type"}:
        yield {other: value for other, value in action.items() if other != name}
        for junk in _JUNK:
            yield {**action, name: junk}


def _check_endings(now: Moment) -> None:
    """The ways in which the match layer steps in all leave a game that can go on or is over."""
    game, state = now.game, now.state
    seat = game.waiting_on(state)[0]
    if game.mode(state.mode).sides != "party":
        decided = game.tiebreak(game.copy(state), needs_winner=True)
        require(bool(decided.winners), "ends", "the tie-break named no winner")
    timed_out, conceded, rewound = (game.copy(state) for _ in range(3))
    for twin in (timed_out, conceded):
        twin.facts = []
    game.on_timeout(timed_out, seat)
    game.on_concede(conceded, seat)
    game.on_rewind(rewound)
    game.reshuffle(rewound, Rng(now.rng.randbytes(32)))
    for twin in (timed_out, conceded, rewound):
        check_facts(now, twin.facts or [])
        require(bool(twin.result or game.waiting_on(twin)), "ends", "a game was left stuck")
    kept = census(Moment(game, rewound, now.rng)) == census(now)
    require(kept, "conservation", "a reshuffle changed the cards")
