"""Checks on edits: all or none, the same on replay, and no way to learn a secret."""

from collections.abc import Iterator
from typing import Any

from projections.games.conformance import rules
from projections.games.conformance.position import ConformanceError, Position, require
from projections.games.conformance.random_edits import RandomEdits
from projections.games.kit.edits import Edit, Edited, EditRefusal
from projections.games.kit.facts import redact
from projections.games.kit.state import Fact, GameState
from projections.games.kit.viewers import ALL, Viewer

_TRIES = 12
_LONGEST_LIST = 3


def make_some(position: Position) -> None:
    """Try random edits, by a judge or a seat, and go on from a list of those that pass."""
    game, state, rng = position.game, position.state, position.rng
    by = rng.choice([ALL, Viewer(rng.randrange(state.seats))])
    before = position.bytes_of(state)
    source, wanted = RandomEdits(game, state, by, rng), rng.randint(1, _LONGEST_LIST)
    world = None if by == ALL else game.resample(state, by, rng)
    edits: list[Edit] = []
    edited = None
    for _ in range(_TRIES):
        tried = [*edits, source.edit()]
        outcome = game.edit(state, tried, by)
        if world is not None:
            _check_proposal(position, world, tried, by, outcome)
        if isinstance(outcome, EditRefusal):
            is_clear = outcome.index == len(edits) and bool(outcome.message)
            require(is_clear, "edits", f"the refusal of {tried} does not name the last: {outcome}")
            continue
        edits, edited = tried, outcome
        if len(edits) == wanted:
            break
    require(position.bytes_of(state) == before, "edits", "an edit changed the state it was given")
    if edited is not None:
        _check_outcome(position, edits, by, edited)
    position.state = edited.state if edited else state


def _check_proposal(
    position: Position,
    world: GameState[Any],
    edits: list[Edit],
    by: Viewer,
    outcome: Edited[Any] | EditRefusal,
) -> None:
    real, imagined = (position.game.propose(each, edits, by) for each in (position.state, world))
    if isinstance(outcome, EditRefusal) or isinstance(real, EditRefusal):
        require(real == outcome, "edits", f"`propose` and `edit` disagree on {edits}")
    else:
        rules.check_facts(position, real)
    same = _as_seen(real, by) == _as_seen(imagined, by)
    require(same, "secrecy", f"seat {by} learns a secret by proposing {edits}: {real}")


def _check_outcome(position: Position, edits: list[Edit], by: Viewer, edited: Edited[Any]) -> None:
    game, state = position.game, position.state
    rules.check_facts(position, edited.facts)
    again = game.edit(game.copy(state), edits, by)
    if isinstance(again, EditRefusal) or again.facts != edited.facts:
        raise ConformanceError("replay", f"differs after {edits}")
    same = position.bytes_of(again.state) == position.bytes_of(edited.state)
    require(same, "replay", f"differs after {edits}")

    _check_two_worlds(position, edits, by, edited)
    for wrong in position.rng.sample(list(_malformed(edits[0])), 3):
        # A field may be optional, so it is enough that nothing is raised.
        game.edit(state, [wrong], by)


def _check_two_worlds(
    position: Position, edits: list[Edit], by: Viewer, edited: Edited[Any]
) -> None:
    """A viewer who is shown no hidden card learns nothing of any."""
    game, viewer = position.game, position.rng.choice(position.viewers)
    seen = [redact(fact, viewer) for fact in edited.facts]
    if any(_may_teach(fact) for fact in seen if fact["type"] == "edited"):
        return
    other = game.edit(game.resample(position.state, viewer, position.rng), edits, by)
    if isinstance(other, Edited) and _as_seen(other.facts, viewer) == seen:
        same = position.sent_to(other.state, viewer) == position.sent_to(edited.state, viewer)
        require(same, "secrecy", f"after {edits}, viewer {viewer} sees more than the facts tell")


def _may_teach(fact: Fact) -> bool:
    """A viewer who knew where a card lay also sees whether it was the one that was singled out."""
    is_shown = "exposure" in fact and ("card" in fact or "cards" in fact)
    return is_shown or fact.get("source", {}).get("pick") in ("chosen", "random")


def _as_seen(facts: list[Fact] | EditRefusal, viewer: Viewer) -> list[Fact] | EditRefusal:
    return facts if isinstance(facts, EditRefusal) else [redact(fact, viewer) for fact in facts]


def _malformed(data: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield {**data, "surplus": 1}
    for name, value in data.items():
        yield {other: kept for other, kept in data.items() if other != name}
        inner = _malformed(value) if isinstance(value, dict) else ()
        for bad in (*rules.BAD_VALUES, *inner):
            yield {**data, name: bad}
