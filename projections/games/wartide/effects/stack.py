"""Announced actions wait on a stack for reactions, and are checked again as they resolve."""

from collections.abc import Callable

from projections.games.kit.effects import Vocabulary
from projections.games.kit.viewers import Seat
from projections.games.kit.windows import Window, opponents
from projections.games.kit.zones import Card
from projections.games.wartide.cards import WindowKind
from projections.games.wartide.effects.abilities import carry_out, fire_triggers
from projections.games.wartide.effects.board import find_field, routes
from projections.games.wartide.effects.fields import capturable, capture, cover
from projections.games.wartide.effects.targets import still_legal
from projections.games.wartide.effects.units import (
    attach,
    attack_with,
    discard,
    relocate,
    remove_dead,
    report,
    set_off,
    stat,
    wound,
)
from projections.games.wartide.state import GRIDS, MAX_REACTIONS, Announced, State, Target, Unit

_ASKED = {seats: [opponents(seat, seats) for seat in range(seats)] for seats in GRIDS}
#: Each says whether the action was still legal, and so happened (WT-G24).
_RESOLVE: Vocabulary[Callable[[State, Announced], bool]] = Vocabulary()


def new_announcement(state: State, seat: Seat, kind: WindowKind, *targets: Target) -> Announced:
    return Announced(seat, Window(kind, [*_ASKED[state.seats][seat]]), list(targets))


def announce(state: State, item: Announced) -> None:
    """Open the window of an action whose targets are all named (WT-G21)."""
    if state.stack:
        state.reacted.append(item.seat)
    state.stack.append(item)


def could_pay_for_a_card(state: State, seat: Seat) -> bool:
    """As far as the table can tell, so that being asked gives nothing away (WT-G17, WT-G22)."""
    player = state.players[seat]
    return player.resources > 0 and bool(player.hand.cards)


def run_stack(state: State) -> bool:
    """Resolve from the top until a seat must be asked, and say whether one is (WT-G23)."""
    while state.stack and state.result is None:
        to_ask = state.stack[-1].window.to_ask
        while to_ask:
            seat = to_ask[0]
            is_capped = state.rules == 1 and state.reacted.count(seat) >= MAX_REACTIONS
            if could_pay_for_a_card(state, seat) and not is_capped:
                state.ask(seat, "react")
                return True
            del to_ask[0]
        item = state.stack.pop()
        if not _RESOLVE[item.window.kind](state, item):
            _report_foiled(state, item)
        if state.triggered:
            fire_triggers(state)
    state.reacted, state.is_stack_edited = [], False
    return False


def _report_foiled(state: State, item: Announced) -> None:
    played = {} if item.card is None else {"card": item.card.key, "id": item.card.id}
    state.emit("foiled", seat=item.seat, action=item.window.kind, **played)


@_RESOLVE.word("play")
def _resolve_play(state: State, item: Announced) -> bool:
    card = item.card
    assert card is not None
    design = state.defs[card.key]
    # With no reaction or edit, nothing has changed since the targets were named.
    may_differ = state.reacted or state.is_stack_edited
    if may_differ and not still_legal(state, item.seat, design, item.targets):
        discard(state, card)
        return False
    if design.type == "event":
        state.emit("resolved", seat=item.seat, card=card.key, id=card.id)
        carry_out(state, item.seat, design, item.targets)
        discard(state, card)
    else:
        _place(state, item.seat, card, item.targets[0])
    return True


def _place(state: State, seat: Seat, card: Card, target: Target) -> None:
    """WT-24 to WT-26."""
    if isinstance(target, str):
        attach(state, state.units[target], card)
        return
    field = find_field(state, target)
    assert field is not None
    card_type = state.defs[card.key].type
    if card_type == "unit":
        unit = state.units[card.id] = Unit(card, seat, field.space)
        report(state, "deployed", unit)
        set_off(state, "on_enter", unit)
        remove_dead(state, [unit])
    elif card_type == "field":
        cover(state, field, card, seat)
    else:
        field.loose.append(card)
        space = state.grid.names[field.space]
        state.emit("laid_loose", seat=seat, card=card.key, id=card.id, space=space)


@_RESOLVE.word("move")
def _resolve_move(state: State, item: Announced) -> bool:
    unit = state.units.get(item.unit)
    field = find_field(state, int(item.targets[0]))
    if unit is None or field is None:
        return False
    may_differ = state.reacted or state.is_stack_edited
    if may_differ and field.space not in routes(state, unit.space, stat(state, unit, "movement")):
        return False
    relocate(state, unit, field.space)
    return True


@_RESOLVE.word("attack")
def _resolve_attack(state: State, item: Announced) -> bool:
    unit, target = state.units.get(item.unit), state.units.get(str(item.targets[0]))
    if unit is None or target is None:
        return False
    attack = attack_with(state, unit, item.source)
    if attack is None or state.grid.distance[unit.space][target.space] > attack.range:
        return False
    wound(state, target, max(0, attack.damage - stat(state, target, "armour")))
    set_off(state, "on_hit", unit, target.card.id)
    set_off(state, "on_struck", target, unit.card.id)
    remove_dead(state, [target])
    return True


@_RESOLVE.word("capture")
def _resolve_capture(state: State, item: Announced) -> bool:
    for field in capturable(state, item.seat):
        if field.origin == item.targets[0]:
            capture(state, field, item.seat)
            state.capture_event_due = True
            return True
    return False
