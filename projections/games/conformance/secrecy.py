"""Checks that states which differ only in what a viewer cannot see look the same to them."""

from random import Random
from typing import Any

from projections.games.conformance.position import Position, require
from projections.games.contract import Refusal
from projections.games.kit.facts import redact, redact_action
from projections.games.kit.rng import Rng
from projections.games.kit.state import Action, Fact, GameState
from projections.games.kit.viewers import Seat, Viewer, sees

_ENOUGH_VARIETY = 6


def check_position(position: Position) -> None:
    viewer = position.rng.choice(position.viewers)
    _check_resample(position, viewer)
    _check_reshuffle(position, viewer)
    for seat in position.game.waiting_on(position.state):
        world = _check_resample(position, Viewer(seat))
        _check_same_action_in_two_worlds(position, seat, world)
        if viewer != seat:
            _check_two_secret_choices(position, seat, viewer)


def _check_resample(position: Position, viewer: Viewer) -> GameState[Any]:
    game, state = position.game, position.state
    before = position.bytes_of(state)
    world: GameState[Any] = game.resample(state, viewer, position.rng)
    require(position.bytes_of(state) == before, "secrecy", "`resample` changed the real state")
    same = position.sent_to(world, viewer) == position.sent_to(state, viewer)
    require(same, "secrecy", f"viewer {viewer} can tell a resampled world from the real one")
    require(world.rng.key != state.rng.key, "secrecy", "`resample` kept the real dice")
    hidden = _unseen_keys(position, state, viewer)
    if len(set(hidden)) >= _ENOUGH_VARIETY:
        worlds = (game.resample(state, viewer, position.rng) for _ in range(3))
        varies = any(_unseen_keys(position, other, viewer) != hidden for other in worlds)
        require(varies, "secrecy", "`resample` kept the hidden cards")
    _require_same_guess(position, state, world, viewer)
    return world


def _check_reshuffle(position: Position, viewer: Viewer) -> None:
    reshuffled = position.game.copy(position.state)
    position.game.reshuffle(reshuffled, Rng(position.rng.randbytes(32)))
    same = position.sent_to(reshuffled, viewer) == position.sent_to(position.state, viewer)
    require(same, "secrecy", f"a reshuffle changed what viewer {viewer} sees")


def _check_same_action_in_two_worlds(position: Position, seat: Seat, world: GameState[Any]) -> None:
    """What follows an action may depend on a secret only once a fact has shown that secret."""
    game = position.game
    real = game.copy(position.state)
    action = position.rng.choice(game.actions(real, seat))
    own = Viewer(seat)
    real_facts = _play_seen_by(position, real, seat, action, own)
    world_facts = _play_seen_by(position, world, seat, action, own)
    for in_real, in_world in zip(real_facts, world_facts, strict=False):
        if in_real != in_world:
            shown = in_real["type"] == in_world["type"] or _either_exposes(
                position, in_real, in_world
            )
            require(shown, "secrecy", f"after {action} a secret chose {in_real} or {in_world}")
            return
    same = real_facts == world_facts and (
        position.sent_to(real, own) == position.sent_to(world, own)
    )
    require(same, "secrecy", f"after {action}, what seat {seat} sees depends on a secret")


def _check_two_secret_choices(position: Position, seat: Seat, viewer: Viewer) -> None:
    """Two choices that the log shows alike must look alike to the viewer and to their bot."""
    game = position.game
    actions = game.actions(position.state, seat)
    one = position.rng.choice(actions)
    logged = redact_action(one, game.open_actions)
    alike = [a for a in actions if a != one and redact_action(a, game.open_actions) == logged]
    if not alike:
        return
    other = position.rng.choice(alike)
    after_one, after_other = game.copy(position.state), game.copy(position.state)
    facts = _play_seen_by(position, after_one, seat, one, viewer)
    if facts == _play_seen_by(position, after_other, seat, other, viewer):
        same = position.sent_to(after_one, viewer) == position.sent_to(after_other, viewer)
        require(same, "secrecy", f"viewer {viewer} can tell {one} from {other}")
        _require_same_guess(position, after_one, after_other, viewer)


def _require_same_guess(
    position: Position, one: GameState[Any], other: GameState[Any], viewer: Viewer
) -> None:
    guesses = {
        position.bytes_of(position.game.resample(state, viewer, Random(1)))
        for state in (one, other)
    }
    require(len(guesses) == 1, "secrecy", f"viewer {viewer}'s resample depends on a secret")


def _play_seen_by(
    position: Position, state: GameState[Any], seat: Seat, action: Action, viewer: Viewer
) -> list[Fact]:
    facts = position.game.apply(state, seat, action)
    assert not isinstance(facts, Refusal), f"the listed {action} was refused"
    return [redact(fact, viewer) for fact in facts]


def _either_exposes(position: Position, *facts: Fact) -> bool:
    return any(fact["type"] in position.game.exposures for fact in facts)


def _unseen_keys(position: Position, state: GameState[Any], viewer: Viewer) -> list[str]:
    hidden_zones = [zone for zone in position.game.zones(state) if not sees(zone.seen_by, viewer)]
    return [c.key for zone in hidden_zones for c in zone.cards if not sees(c.known, viewer)]
