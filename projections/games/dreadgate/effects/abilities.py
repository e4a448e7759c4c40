"""What each effect of the vocabulary does."""

from collections.abc import Callable, Sequence

from projections.games.dreadgate.cards.vocabulary import PLAYER_VERBS, Ability, Effect, Target
from projections.games.dreadgate.effects import pieces
from projections.games.dreadgate.effects.board import (
    GRID,
    NAMES,
    find_unit,
    fixture_at,
    get_unit,
    present,
    refresh,
    spaces_with_cards,
)
from projections.games.dreadgate.effects.targets import Source, fits, newest_item
from projections.games.dreadgate.state import NOWHERE, Pick, State, Unit
from projections.games.kit.effects import Modifier, Vocabulary
from projections.games.kit.grid import Space
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import draw, put_under_in_random_order

Heading = tuple[int, int]

_ON_UNIT: Vocabulary[Callable[[State, Source, Effect, Unit], None]] = Vocabulary()
_ON_PLAYER: Vocabulary[Callable[[State, Seat, int], None]] = Vocabulary()


def subjects(state: State, source: Source, wanted: Target) -> list[Unit]:
    """The units that a target stands for, where it needs no choice."""
    candidates: Sequence[Unit | None]
    if wanted.kind == "all_units":
        candidates = state.units
    elif wanted.kind == "visitor":
        candidates = [u for u in state.units if u.space == source.space and u.owner == state.active]
    elif wanted.kind == "trigger_unit":
        candidates = [find_unit(state, state.trigger_unit)]
    else:
        candidates = [source.unit]
    return [u for u in candidates if u and u.space != NOWHERE and fits(state, source, wanted, u)]


def resolve(state: State, source: Source, ability: Ability) -> None:
    """Carry out an ability whose target needs no choice."""
    units = subjects(state, source, ability.target)
    for effect in ability.effects:
        if effect.do not in PLAYER_VERBS:
            for unit in units:
                affect_unit(state, source, [effect], unit)
        elif ability.target.kind == "self":
            _ON_PLAYER[effect.do](state, source.seat, effect.n)
        else:
            for unit in units:
                _ON_PLAYER[effect.do](state, unit.owner, effect.n)


def resolve_on(
    state: State, source: Source, ability: Ability, pick: Pick, heading: Heading
) -> None:
    """Carry out an ability on a target that was chosen and is still legal."""
    kind = ability.target.kind
    if kind == "unit":
        affect_unit(state, source, ability.effects, get_unit(state, pick.value), heading)
    elif kind == "player":
        for effect in ability.effects:
            _ON_PLAYER[effect.do](state, int(pick.value), effect.n)
    elif kind == "space":
        state.gate = GRID.by_name[str(pick.value)]
        state.emit("gate_moved", seat=source.seat, to=NAMES[state.gate])
    elif pick.field == "unit":
        bearer = get_unit(state, pick.value)
        pieces.discard(state, present(newest_item(state, bearer)), bearer, "destroyed")
    else:
        fixture = present(fixture_at(state, GRID.by_name[str(pick.value)]))
        pieces.discard(state, fixture, None, "destroyed")


def affect_unit(
    state: State, source: Source, effects: Sequence[Effect], unit: Unit, heading: Heading = (0, 0)
) -> None:
    for effect in effects:
        if unit.space == NOWHERE:
            return
        if effect.do != "push":
            _ON_UNIT[effect.do](state, source, effect, unit)
        elif (end := push_end(state, unit, heading, effect.n)) != unit.space:
            pieces.relocate(state, unit, end, unit.airborne, "pushed")


def push_end(state: State, unit: Unit, heading: Heading, steps: int) -> Space:
    """Where a push leaves a unit (DG-G28)."""
    obstacles = spaces_with_cards(state) if unit.airborne else {u.space for u in state.units}
    space = unit.space
    for _ in range(steps):
        ahead = GRID.at(GRID.column(space) + heading[0], GRID.row(space) + heading[1])
        if ahead is None or ahead in obstacles or space == state.gate:
            break
        space = ahead
    return space


def heading_between(start: Space, toward: Space) -> Heading:
    return GRID.column(toward) - GRID.column(start), GRID.row(toward) - GRID.row(start)


@_ON_UNIT.word("damage")
def _damage(state: State, source: Source, effect: Effect, unit: Unit) -> None:
    pieces.wound(state, unit, effect.n)


@_ON_UNIT.word("heal")
def _heal(state: State, source: Source, effect: Effect, unit: Unit) -> None:
    amount = min(effect.n, state.defs[unit.card.key].vitality - unit.vitality)
    if amount > 0:
        unit.vitality += amount
        state.emit_about("healed", unit, amount=amount, vitality=unit.vitality)


@_ON_UNIT.word("gain_vitality")
def _gain_vitality(state: State, source: Source, effect: Effect, unit: Unit) -> None:
    unit.vitality += effect.n
    state.emit_about("gained_vitality", unit, amount=effect.n, vitality=unit.vitality)


@_ON_UNIT.word("kill")
def _kill(state: State, source: Source, effect: Effect, unit: Unit) -> None:
    pieces.kill(state, unit)


@_ON_UNIT.word("modify")
def _modify(state: State, source: Source, effect: Effect, unit: Unit) -> None:
    until = pieces.TURN_END if effect.duration == "turn" else pieces.reset_of(source.seat)
    unit.modifiers.append(Modifier(present(effect.stat), effect.n, until))
    refresh(state, unit)
    state.emit_about("modified", unit, stat=effect.stat, amount=effect.n, duration=effect.duration)


@_ON_UNIT.word("occupy")
@_ON_UNIT.word("unoccupy")
def _turn_card(state: State, source: Source, effect: Effect, unit: Unit) -> None:
    occupied = effect.do == "occupy"
    if unit.occupied != occupied:
        unit.occupied = occupied
        state.emit_about("occupied" if occupied else "unoccupied", unit)


@_ON_UNIT.word("ground")
def _ground(state: State, source: Source, effect: Effect, unit: Unit) -> None:
    if unit.airborne:
        unit.airborne = False
        refresh(state, unit)
        state.emit_about("grounded", unit)


@_ON_PLAYER.word("draw")
def draw_cards(state: State, seat: Seat, count: int) -> None:
    """Draw as many as the deck allows (DG-G3)."""
    player = state.players[seat]
    for _ in range(min(count, len(player.deck.cards))):
        draw(state, player.deck, player.hand)


@_ON_PLAYER.word("recycle_random")
def _recycle_random(state: State, seat: Seat, count: int) -> None:
    player = state.players[seat]
    held = list(player.hand.cards)
    lost = [held.pop(state.rng.below(len(held), "dice")) for _ in range(min(count, len(held)))]
    if lost:
        secret = {"cards": sorted(card.key for card in lost)}
        state.emit_secret("recycled_at_random", [seat], secret, seat=seat, count=len(lost))
        put_under_in_random_order(state, lost, player.hand, player.deck)


@_ON_PLAYER.word("gain_ap")
def _gain_ap(state: State, seat: Seat, count: int) -> None:
    """AP exist only in their player's own turn, until its action phase closes."""
    amount = state.ap_gained(count)
    closed = state.phase == "after_action" or (state.window and state.window.kind == "turn_end")
    if amount and seat == state.active and not closed:
        state.ap += amount
        state.extra_ap += amount
        state.emit("gained_ap", seat=seat, amount=amount, ap=state.ap)
