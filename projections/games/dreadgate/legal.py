"""The legal actions of each step."""

from collections.abc import Callable

from projections.games.dreadgate.board import NAMES, get_unit, present
from projections.games.dreadgate.designs import Design
from projections.games.dreadgate.movement import can_go_somewhere, destinations, has_maneuver_left
from projections.games.dreadgate.reach import attack_targets, could_join, has_attack_left
from projections.games.dreadgate.resources import can_afford, supply
from projections.games.dreadgate.state import MOST_PLAYS, State, Unit
from projections.games.dreadgate.targets import can_aim, has_targets, open_options, source_of_unit
from projections.games.kit.effects import Vocabulary
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat

ACTIONS: Vocabulary[Callable[[State, Seat], list[Action]]] = Vocabulary()


def is_timely(design: Design, window: str | None) -> bool:
    """Whether a card suits a window, or with None its owner's action phase (DG-48, DG-G31)."""
    if design.windows:
        return window in design.windows
    return window is None or design.instant


def has_talent_left(unit: Unit, design: Design) -> bool:
    if design.talent is None or unit.occupied or unit.used_talent:
        return False
    return not design.talent.is_attack or has_attack_left(unit, design)


def _plays(state: State, seat: Seat, window: str | None) -> list[Action]:
    player, defs = state.players[seat], state.defs
    plays: list[Action] = []
    if player.plays < MOST_PLAYS:
        for card in player.hand.cards:
            design = defs[card.key]
            if (
                is_timely(design, window)
                and can_afford(state, seat, design)
                and has_targets(state, seat, design)
            ):
                plays.append({"type": "play", "card": card.id})
    return plays


@ACTIONS.word("main")
def _main(state: State, seat: Seat) -> list[Action]:
    actions = _plays(state, seat, None)
    held = {unit.space for unit in state.units}
    for unit in state.units:
        if unit.owner != seat or unit.occupied:
            continue
        design = state.defs[unit.card.key]
        if has_maneuver_left(unit, design) and can_go_somewhere(state, unit, design, held):
            actions.append({"type": "begin_maneuver", "unit": unit.card.id})
        if has_attack_left(unit, design) and attack_targets(state, unit):
            actions.append({"type": "begin_attack", "unit": unit.card.id})
        if has_talent_left(unit, design) and can_aim(
            state, source_of_unit(unit), design.talent_aims
        ):
            actions.append({"type": "use_talent", "unit": unit.card.id})
    if state.players[seat].deck.cards:
        actions.append({"type": "draw"})
    actions.append({"type": "end_turn"})
    return actions


@ACTIONS.word("instant")
def _instant(state: State, seat: Seat) -> list[Action]:
    actions = _plays(state, seat, present(state.window).kind)
    actions.append({"type": "pass"})
    return actions


@ACTIONS.word("target")
def _target(state: State, seat: Seat) -> list[Action]:
    picks = open_options(state, present(state.play))
    return [{"type": "choose_target", field: value} for field, value in picks]


@ACTIONS.word("payment")
def _payment(state: State, seat: Seat) -> list[Action]:
    design = state.defs[present(state.play).key]
    kind = "pay_gold" if design.type == "item" else "pay_occupy"
    hand = state.players[seat].hand.cards
    actions: list[Action] = [{"type": "pay_recycle", "card": card.id} for card in hand]
    for unit in state.units:
        if unit.owner == seat and supply(state, unit, design):
            actions.append({"type": kind, "unit": unit.card.id})
    return actions


@ACTIONS.word("destination")
def _destination(state: State, seat: Seat) -> list[Action]:
    unit = get_unit(state, present(state.maneuver).unit)
    return [
        {"type": "maneuver", "to": NAMES[space], "airborne": airborne}
        for space, airborne in destinations(state, unit)
    ]


@ACTIONS.word("attack_target")
def _attack_target(state: State, seat: Seat) -> list[Action]:
    attacker = get_unit(state, present(state.attack).attackers[0])
    return [{"type": "choose_target", "unit": u.card.id} for u in attack_targets(state, attacker)]


@ACTIONS.word("coordination")
def _coordination(state: State, seat: Seat) -> list[Action]:
    joiners = could_join(state, present(state.attack))
    actions: list[Action] = [{"type": "add_attacker", "unit": unit.card.id} for unit in joiners]
    return [*actions, {"type": "commit_attack"}]


@ACTIONS.word("block")
def _block(state: State, seat: Seat) -> list[Action]:
    attackers = present(state.attack).attackers
    actions: list[Action] = [{"type": "block", "attacker": attacker} for attacker in attackers]
    return [*actions, {"type": "no_block"}]
