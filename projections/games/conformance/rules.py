"""Checks on legality, tables, facts and the conservation of cards."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec

from projections.games.conformance.position import ConformanceError, Position, require
from projections.games.conformance.shapes import action_check, fact_check
from projections.games.contract import AnyGame, Refusal
from projections.games.kit.facts import Names, cards_named, redact
from projections.games.kit.rng import Rng
from projections.games.kit.state import Action, Fact
from projections.games.kit.viewers import ALL, Seat
from projections.games.kit.zones import Card

CardCounts = Counter[tuple[Seat | None, str]]

_TABLE_FIELDS = {"turn", "active", "phase", "counters", "zones"}
BAD_VALUES: tuple[Any, ...] = ("no-such-thing", -7, None, [], {"a": 1}, [[1]], 1.5)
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


def count_cards(position: Position) -> CardCounts:
    return Counter((card.owner, card.key) for card in _all_cards(position))


def check_facts(position: Position, facts: list[Fact]) -> None:
    stored = msgspec.json.decode(msgspec.json.encode(facts))
    require(stored == facts, "replay", f"facts are not plain JSON: {facts}")
    names = Names([f"Seat {seat}" for seat in range(position.state.seats)], position.state.defs)
    for fact in facts:
        for viewer in [*position.viewers, ALL] if "secret" in fact else [ALL]:
            shown = redact(fact, viewer)
            position.game.narrate(shown, names)
            fact_check(position.game)(shown)
        unknown = set(cards_named(fact)) - position.state.defs.keys()
        require(not unknown, "table", f"`card` and `cards` must hold definition ids: {fact}")


def check_position(position: Position, dealt: CardCounts | None) -> None:
    game, state = position.game, position.state
    before = position.bytes_of(state)
    if dealt is not None:
        require(count_cards(position) == dealt, "conservation", "cards have appeared or vanished")
    ids = [card.id for card in _all_cards(position) if card.id]
    require(len(ids) == len(set(ids)), "conservation", "two cards share an id")
    for viewer in (position.rng.choice(position.viewers), ALL):
        _check_table(position, game.view(state, viewer))
    if state.result is None:
        _check_endings(position)
        for seat in game.waiting_on(state):
            _check_actions(position, seat)
    else:
        require(not game.waiting_on(state), "ends", "a finished game waits on a seat")
    require(
        position.bytes_of(state) == before, "legality", "looking or a refusal changed the state"
    )


def _all_cards(position: Position) -> Iterator[Card]:
    for zone in position.game.zones(position.state):
        yield from zone.cards
    yield from position.game.face_up_cards(position.state)


def _check_table(position: Position, table: dict[str, Any]) -> None:
    require(table.keys() >= _TABLE_FIELDS, "table", f"it needs the fields {_TABLE_FIELDS}")
    require(
        len(table["counters"]) == position.state.seats, "table", "it needs counters for each seat"
    )
    sent = msgspec.json.decode(msgspec.json.encode(table))
    try:
        described = msgspec.to_builtins(msgspec.convert(sent, position.game.table_type))
    except msgspec.ValidationError as error:
        raise ConformanceError("table", f"it does not fit `table_type`: {error}") from error
    require(described == sent, "table", "it has fields that `table_type` does not describe")


def _check_actions(position: Position, seat: Seat) -> None:
    game, state = position.game, position.state
    actions = game.actions(state, seat)
    distinct = {msgspec.json.encode(action) for action in actions}
    require(len(distinct) == len(actions), "legality", "an action is listed twice")
    for action in actions:
        action_check(game)(action)
    require(0 <= game.evaluate(state, seat) <= 1, "description", "`evaluate` left 0..1")
    scores = game.rate_actions(state, seat, actions)
    require(scores is None or len(scores) == len(actions), "description", "one score an action")
    for action in position.rng.sample(actions, min(len(actions), _ACTIONS_TRIED)):
        outcome = game.apply(game.copy(state), seat, action)
        require(not isinstance(outcome, Refusal), "legality", f"the listed {action} was refused")
        for wrong in _malformed(action):
            if game.normalise(wrong) not in actions:
                outcome = game.apply(state, seat, wrong)
                explained = isinstance(outcome, Refusal) and bool(outcome.rule and outcome.message)
                require(explained, "legality", f"the unlisted {wrong} was not refused")


def _malformed(action: Action) -> Iterator[Action]:
    yield {"type": "no-such-action"}
    yield {**action, "surplus": 1}
    for name in action.keys() - {"type"}:
        yield {other: value for other, value in action.items() if other != name}
        for bad in BAD_VALUES:
            yield {**action, name: bad}


def _check_endings(position: Position) -> None:
    """The ways in which the match layer steps in all leave a game that can go on or is over."""
    game, state = position.game, position.state
    seat = game.waiting_on(state)[0]
    if game.mode(state.mode).sides != "party":
        decided = game.tiebreak(game.copy(state), needs_winner=True)
        require(bool(decided.winners), "ends", "the tie-break named no winner")
    timed_out, conceded, rewound = (game.copy(state) for _ in range(3))
    for copy in (timed_out, conceded):
        copy.facts = []
    game.on_timeout(timed_out, seat)
    game.on_concede(conceded, seat)
    game.on_rewind(rewound)
    game.reshuffle(rewound, Rng(position.rng.randbytes(32)))
    for copy in (timed_out, conceded, rewound):
        check_facts(position, copy.facts or [])
        require(bool(copy.result or game.waiting_on(copy)), "ends", "a game was left stuck")
    kept = count_cards(Position(game, rewound, position.rng)) == count_cards(position)
    require(kept, "conservation", "a reshuffle changed the cards")
