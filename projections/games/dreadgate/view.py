"""The table as one viewer sees it. `table.py` describes the result."""

from typing import Any

from projections.games.dreadgate.board import NAMES
from projections.games.dreadgate.state import (
    BEYOND_TO_END_STAGE,
    BEYOND_TO_WIN,
    KILLS_TO_WIN,
    NOWHERE,
    Lasting,
    Play,
    State,
    Unit,
)
from projections.games.kit.viewers import Seat, Viewer, sees
from projections.games.kit.views import card_view, open_zone_view, zone_view

_GOALS = {
    "standard": {"beyond": BEYOND_TO_WIN, "kills": KILLS_TO_WIN},
    "stage_one": {"beyond": BEYOND_TO_END_STAGE},
}


def table_for(state: State, viewer: Viewer) -> dict[str, Any]:
    zones = [
        open_zone_view("board", None, [_unit(state, unit) for unit in state.units]),
        open_zone_view("fixtures", None, [_fixture(state, card) for card in state.fixtures]),
    ]
    for player in state.players:
        # A deck shows only its count, even to the owner who recycled into it (DG-G11).
        zones += [zone_view(z, viewer, state.defs, with_known=False) for z in player.zones()]
    return {
        "turn": state.turn,
        "active": state.active,
        "phase": state.phase,
        "step": None if state.result else state.step,
        "contest": state.contest,
        "goals": dict(_GOALS.get(state.contest, {})),
        "gate": None if state.gate is None else NAMES[state.gate],
        "counters": [_counters(state, seat) for seat in range(state.seats)],
        "out": [seat for seat, player in enumerate(state.players) if player.out],
        "zones": zones,
        **_pending(state),
        "deck_lists": [
            dict(player.deck_list) if sees(player.hand.seen_by, viewer) else None
            for player in state.players
        ],
    }


def _counters(state: State, seat: Seat) -> dict[str, int]:
    player = state.players[seat]
    counters = {
        "beyond": state.beyond[seat & 1],
        "kills": state.kills[seat & 1],
        "ap": state.ap if seat == state.active else 0,
        "plays": player.plays,
    }
    if state.to_the_last:
        counters["units_left"] = player.units_left
        counters["reserve_vitality"] = player.reserve_vitality
        counters["empty_turns"] = player.empty_turns
    return counters


def _unit(state: State, unit: Unit) -> dict[str, Any]:
    design = state.defs[unit.card.key]
    return {
        **card_view(unit.card, state.defs),
        "seat": unit.owner,
        "space": NAMES[unit.space],
        "type": "unit",
        "vitality": unit.vitality,
        "printed_vitality": design.vitality,
        "attack": unit.attack,
        "defense": unit.defense,
        "speed": unit.speed,
        "range": unit.range,
        "moves": design.moves,
        "strikes": design.strikes,
        "gold": unit.gold,
        "occupied": unit.occupied,
        "airborne": unit.airborne,
        "fresh": unit.fresh,
        "maneuvers": unit.maneuvers,
        "attacks": unit.attacks,
        "used_talent": unit.used_talent,
        "attachments": [_lasting(state, attachment) for attachment in unit.attachments],
        "modifiers": [
            {"stat": m.stat, "amount": m.amount, "until": m.until} for m in unit.modifiers
        ],
    }


def _lasting(state: State, lasting: Lasting) -> dict[str, Any]:
    view = card_view(lasting.card, state.defs)
    return {**view, "seat": lasting.owner, "resets_left": lasting.resets_left or None}


def _fixture(state: State, fixture: Lasting) -> dict[str, Any]:
    kind = state.defs[fixture.card.key].type
    return {**_lasting(state, fixture), "space": NAMES[fixture.space], "type": kind}


def _pending(state: State) -> dict[str, Any]:
    plays = [_play(state, play) for play in (state.announced, state.play) if play is not None]
    pending: dict[str, Any] = {"plays": plays, "maneuver": None, "attack": None, "window": None}
    if maneuver := state.maneuver:
        to = None if maneuver.to == NOWHERE else NAMES[maneuver.to]
        pending["maneuver"] = {"unit": maneuver.unit, "to": to, "airborne": maneuver.airborne}
    if attack := state.attack:
        pending["attack"] = {
            "attackers": list(attack.attackers),
            "target": attack.target,
            "talent": attack.talent is not None,
        }
    if window := state.window:
        to_ask = list(window.to_ask)
        pending["window"] = {"kind": window.kind, "to_ask": to_ask, "unit": state.trigger_unit}
    return pending


def _play(state: State, play: Play) -> dict[str, Any]:
    return {
        "seat": play.seat,
        "card": play.key,
        "user": play.user,
        "targets": [{field: value} for field, value in play.picks],
        "cost": 0 if play.user else state.defs[play.key].cost,
        "paid": play.paid,
    }
