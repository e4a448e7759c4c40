"""Checks that states which differ only in a viewer's blind spots look the same to that viewer."""

from random import Random
from typing import Any

from projections.games.conformance.moment import Moment, require
from projections.games.contract import Refusal
from projections.games.kit.facts import redact, redact_action
from projections.games.kit.rng import Rng
from projections.games.kit.state import Action, Fact, GameState
from projections.games.kit.viewers import Seat, Viewer, sees

_ENOUGH_VARIETY = 6


def check_position(now: Moment) -> None:
    viewer = now.rng.choice(now.viewers)
    _check_resample(now, viewer)
    _check_reshuffle(now, viewer)
    for seat in now.game.waiting_on(now.state):
        world = _check_resample(now, seat)
        _check_same_action_in_two_worlds(now, seat, world)
        if viewer != seat:
            _check_two_secret_choices(now, seat, viewer)


def _check_resample(now: Moment, viewer: Viewer) -> GameState[Any]:
    game, state = now.game, now.state
    before = now.bytes_of(state)
    world: GameState[Any] = game.resample(state, viewer, now.rng)
    require(now.bytes_of(state) == before, "secrecy", "`resample` changed the real state")
    same = now.sight_of(world, viewer) == now.sight_of(state, viewer)
    require(same, "secrecy", f"viewer {viewer} can tell a resampled world from the real one")
    require(world.rng.key != state.rng.key, "secrecy", "`resample` kept the real dice")
    hidden = _unseen_keys(now, state, viewer)
    if len(set(hidden)) >= _ENOUGH_VARIETY:
        worlds = (game.resample(state, viewer, now.rng) for _ in range(3))
        varies = any(_unseen_keys(now, other, viewer) != hidden for other in worlds)
        require(varies, "secrecy", "`resample` kept the hidden cards")
    _require_same_guess(now, state, world, viewer)
    return world


def _check_reshuffle(now: Moment, viewer: Viewer) -> None:
    reshuffled = now.game.copy(now.state)
    now.game.reshuffle(reshuffled, Rng(now.rng.randbytes(32)))
    same = now.sight_of(reshuffled, viewer) == now.sight_of(now.state, viewer)
    require(same, "secrecy", f"a reshuffle changed what viewer {viewer} sees")


def _check_same_action_in_two_worlds(now: Moment, seat: Seat, world: GameState[Any]) -> None:
    """What follows an action may depend on a secret only once a fact has shown that secret."""
    game = now.game
    real = game.copy(now.state)
    action = now.rng.choice(game.actions(real, seat))
    real_facts = _play_seen_by(now, real, seat, action, seat)
    world_facts = _play_seen_by(now, world, seat, action, seat)
    for in_real, in_world in zip(real_facts, world_facts, strict=False):
        if in_real != in_world:
            shown = in_real["type"] == in_world["type"] or _either_exposes(now, in_real, in_world)
            require(shown, "secrecy", f"after {action} a secret chose {in_real} or {in_world}")
            return
    same = real_facts == world_facts and now.sight_of(real, seat) == now.sight_of(world, seat)
    require(same, "secrecy", f"after {action}, what seat {seat} sees depends on a secret")


def _check_two_secret_choices(now: Moment, seat: Seat, viewer: Viewer) -> None:
    """Two choices that the log shows alike must leave the viewer, and their bot, none the wiser."""
    game = now.game
    actions = game.actions(now.state, seat)
    one = now.rng.choice(actions)
    logged = redact_action(one, game.open_actions)
    alike = [a for a in actions if a != one and redact_action(a, game.open_actions) == logged]
    if not alike:
        return
    other = now.rng.choice(alike)
    after_one, after_other = game.copy(now.state), game.copy(now.state)
    facts = _play_seen_by(now, after_one, seat, one, viewer)
    if facts == _play_seen_by(now, after_other, seat, other, viewer):
        same = now.sight_of(after_one, viewer) == now.sight_of(after_other, viewer)
        require(same, "secrecy", f"viewer {viewer} can tell {one} from {other}")
        _require_same_guess(now, after_one, after_other, viewer)


def _require_same_guess(
    now: Moment, one: GameState[Any], other: GameState[Any], viewer: Viewer
) -> None:
    guesses = {now.bytes_of(now.game.resample(state, viewer, Random(1))) for state in (one, other)}
    require(len(guesses) == 1, "secrecy", f"viewer {viewer}'s resample depends on a secret")


def _play_seen_by(
    now: Moment, state: GameState[Any], seat: Seat, action: Action, viewer: Viewer
) -> list[Fact]:
    facts = now.game.apply(state, seat, action)
    assert not isinstance(facts, Refusal), f"the listed {action} was refused"
    return [redact(fact, viewer) for fact in facts]


def _either_exposes(now: Moment, *facts: Fact) -> bool:
    return any(fact["type"] in now.game.exposures for fact in facts)


def _unseen_keys(now: Moment, state: GameState[Any], viewer: Viewer) -> list[str]:
    hidden_zones = [zone for zone in now.game.zones(state) if not sees(zone.seen_by, viewer)]
    return [c.key for zone in hidden_zones for c in zone.cards if not sees(c.known, viewer)]
