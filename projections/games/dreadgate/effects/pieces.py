"""Cards arriving on the board, moving over it and leaving it."""

from projections.games.dreadgate.effects.board import NAMES, fixture_at, refresh, units_at
from projections.games.dreadgate.state import NOWHERE, Death, Lasting, State, Unit
from projections.games.kit.effects import expire
from projections.games.kit.grid import Space
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card, put

TURN_END = "turn_end"


def reset_of(seat: Seat) -> str:
    """The moment at which a seat's `round` modifiers end."""
    return f"reset:{seat}"


def deploy(state: State, seat: Seat, card: Card, space: Space) -> Unit:
    design = state.defs[card.key]
    airborne = design.flying and fixture_at(state, space) is None
    unit = Unit(card, seat, state.next_arrival(), space, design.vitality, design.gold, airborne)
    state.units.append(unit)
    refresh(state, unit)
    if state.to_the_last:
        player = state.players[seat]
        player.reserve_vitality -= design.vitality
        if card.key in player.survivors:
            player.survivors.remove(card.key)
    state.emit_about("deployed", unit, space=NAMES[space], airborne=airborne)
    return unit


def attach(state: State, seat: Seat, card: Card, host: Unit) -> None:
    lasts = state.defs[card.key].lasts
    host.attachments.append(Lasting(card, seat, state.next_arrival(), lasts))
    refresh(state, host)
    state.emit("attached", seat=seat, card=card.key, id=card.id, host=mention(host))


def lay(state: State, seat: Seat, card: Card, space: Space) -> None:
    lasts = state.defs[card.key].lasts
    state.fixtures.append(Lasting(card, seat, state.next_arrival(), lasts, space))
    state.emit("laid", seat=seat, card=card.key, id=card.id, space=NAMES[space])


def mention(unit: Unit) -> dict[str, object]:
    """A second unit that a fact refers to."""
    return {"seat": unit.owner, "card": unit.card.key, "id": unit.card.id}


def relocate(state: State, unit: Unit, space: Space, airborne: bool, how: str) -> None:
    """Move a unit, and report the fact `how`. On the gate it goes to the Beyond (DG-53)."""
    state.emit_about(how, unit, origin=NAMES[unit.space], to=NAMES[space], airborne=airborne)
    unit.space, unit.airborne = space, airborne
    if space != state.gate:
        refresh(state, unit)
        return
    side = unit.owner & 1
    state.beyond[side] += unit.vitality
    state.emit_about("entered_gate", unit, points=unit.vitality, score=state.beyond[side])
    put(state, state.players[unit.owner].beyond, lift(state, unit))


def wound(state: State, unit: Unit, amount: int) -> None:
    unit.vitality = max(0, unit.vitality - amount)
    state.emit_about("damaged", unit, amount=amount, vitality=unit.vitality)
    if not unit.vitality:
        kill(state, unit)


def kill(state: State, unit: Unit) -> None:
    design, player = state.defs[unit.card.key], state.players[unit.owner]
    scorer = 1 - (unit.owner & 1)
    state.kills[scorer] += design.vitality
    if state.to_the_last:
        player.units_left -= 1
    if "on_death" in design.by_trigger:
        state.deaths.append(Death(unit.card.key, unit.owner, unit.since, unit.space))
    state.emit_about("killed", unit, points=design.vitality, score=state.kills[scorer])
    put(state, player.boneyard, lift(state, unit))


def lift(state: State, unit: Unit) -> Card:
    """Take a unit off the board. Its attachments go to their owners' boneyards (DG-G25)."""
    for attachment in list(unit.attachments):
        discard(state, attachment, unit, "bearer_left")
    state.units.remove(unit)
    unit.space = NOWHERE
    return unit.card


def lasting_cards(state: State) -> list[tuple[Lasting, Unit | None]]:
    """Every item, place and lasting talent in play, with its bearer if it has one."""
    found: list[tuple[Lasting, Unit | None]] = []
    for fixture in state.fixtures:
        found.append((fixture, None))
    for unit in state.units:
        for attachment in unit.attachments:
            found.append((attachment, unit))
    return found


def detach(state: State, lasting: Lasting, bearer: Unit | None) -> Card:
    if bearer is None:
        state.fixtures.remove(lasting)
        for visitor in units_at(state, lasting.space):
            refresh(state, visitor)
    else:
        bearer.attachments.remove(lasting)
        refresh(state, bearer)
    return lasting.card


def discard(state: State, lasting: Lasting, bearer: Unit | None, why: str) -> None:
    card = detach(state, lasting, bearer)
    put(state, state.players[lasting.owner].boneyard, card)
    state.emit("discarded", seat=lasting.owner, card=card.key, id=card.id, why=why)


def end_modifiers(state: State, moment: str) -> None:
    for unit in state.units:
        if unit.modifiers:
            expire(unit.modifiers, moment)
            refresh(state, unit)
