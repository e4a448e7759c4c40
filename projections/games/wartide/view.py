"""Where every card is, and what a viewer is shown of it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from projections.games.kit.viewers import ALL, NOBODY, Seat, Viewer
from projections.games.kit.views import card_view, open_zone_view, zone_view
from projections.games.kit.zones import Card, Zone
from projections.games.wartide.board import find_field
from projections.games.wartide.cards import STATS
from projections.games.wartide.effects import income
from projections.games.wartide.state import MAX_REACTIONS, Announced, Field, State, Target, Unit
from projections.games.wartide.units import stat


def zones(state: State) -> list[Zone]:
    """Face-down fields form a pile that nobody sees, and so one pool with the deck (WT-G3)."""
    found = [Zone("face_down", seat, NOBODY, is_pile=True) for seat in range(state.seats)]
    for field in state.board.values():
        if not field.face_up and field.card is not None and field.card.owner is not None:
            found[field.card.owner].cards.append(field.card)
    for player in state.players:
        found += [player.deck, player.hand, player.set_aside, player.discard]
    return found


def face_up_cards(state: State) -> Iterator[Card]:
    for field in state.board.values():
        if field.face_up and field.card is not None:
            yield field.card
        yield from field.loose
    for unit in state.units.values():
        yield unit.card
        yield from unit.gear
    yield from _cards_being_played(state)


def _cards_being_played(state: State) -> list[Card]:
    return [item.card for item in [*state.stack, state.aiming] if item and item.card]


def table(state: State, viewer: Viewer) -> dict[str, Any]:
    grid = state.grid
    fields = [_field(field, grid.names[space]) for space, field in state.board.items()]
    held = [field.controller for field in state.board.values()]
    return {
        "turn": state.turn,
        "active": state.active,
        "first": state.first,
        "phase": state.phase,
        "counters": [_counters(state, seat, held.count(seat)) for seat in range(state.seats)],
        "zones": _zone_views(state, viewer),
        "deck_lists": [
            _deck_list(state, seat) if viewer in (seat, ALL) else None
            for seat in range(state.seats)
        ],
        "board": {"columns": grid.columns, "rows": grid.rows, "fields": fields},
        "stack": [_announced(state, item) for item in state.stack],
        "pending": None if state.result else _pending(state),
    }


def _deck_list(state: State, owner: Seat) -> dict[str, int]:
    """No card ever leaves the game. Sorted, or the order would tell where the hidden ones lie."""
    cards = [*face_up_cards(state), *(card for zone in zones(state) for card in zone.cards)]
    return dict(Counter(sorted([card.key for card in cards if card.owner == owner])))


def _counters(state: State, seat: Seat, fields: int) -> dict[str, int]:
    player = state.players[seat]
    return {
        "resources": player.resources,
        "income": income(state, seat),
        "fields": fields,
        "reactions_left": MAX_REACTIONS - state.reacted.count(seat),
        "eliminated": int(player.home is None),
    }


def _zone_views(state: State, viewer: Viewer) -> list[dict[str, Any]]:
    defs, names = state.defs, state.grid.names
    owned: dict[Seat | None, list[tuple[Card, Field]]] = defaultdict(list)
    for field in state.board.values():
        if field.card is not None:
            owned[field.card.owner].append((field.card, field))
    views = []
    for seat, player in enumerate(state.players):
        for zone in (player.hand, player.deck, player.set_aside, player.discard):
            # Only a hand can hold a card that others know of: a covered face-up field.
            views.append(zone_view(zone, viewer, defs, with_known=zone is player.hand))
        views += _field_zones(state, seat, owned[seat], viewer)
        units = [_unit(state, unit) for unit in state.units.values() if unit.seat == seat]
        views.append(open_zone_view("units", seat, units))
    loose = [
        {**card_view(item, defs), "space": names[space]}
        for space, field in state.board.items()
        for item in field.loose
    ]
    played = [card_view(card, defs) for card in _cards_being_played(state)]
    return [*views, open_zone_view("loose", None, loose), open_zone_view("stack", None, played)]


def _field_zones(
    state: State, owner: Seat, owned: list[tuple[Card, Field]], viewer: Viewer
) -> list[dict[str, Any]]:
    defs, names = state.defs, state.grid.names
    face_up = [
        {**card_view(card, defs), "space": names[field.space]}
        for card, field in owned
        if field.face_up
    ]
    count = len(owned) - len(face_up)
    face_down: dict[str, Any] = {"name": "face_down", "seat": owner, "count": count, "cards": None}
    if viewer == ALL:
        face_down["cards"] = [
            {"card": card.key, "name": defs[card.key].name, "space": names[field.space]}
            for card, field in owned
            if not field.face_up
        ]
    return [face_down, open_zone_view("fields", owner, face_up)]


def _field(field: Field, space: str) -> dict[str, Any]:
    view: dict[str, Any] = {"space": space, "controller": field.controller, "face": "down"}
    if field.card is None:
        view["face"] = "token"
    elif field.face_up:
        view["face"] = "up"
        view["id"] = field.card.id
    if field.home:
        view["home"] = True
        view["home_bonus"] = field.home_bonus
    return view


def _unit(state: State, unit: Unit) -> dict[str, Any]:
    view = card_view(unit.card, state.defs)
    view["space"] = state.grid.names[unit.space]
    view["stats"] = {name: stat(state, unit, name) for name in STATS}
    view["damage_taken"] = unit.damage_taken
    view["activated"] = unit.activated_on == state.turn
    view["equipment"] = [_gear(state, item) for item in unit.gear]
    return view


def _gear(state: State, item: Card) -> dict[str, Any]:
    view = card_view(item, state.defs)
    weapon = state.defs[item.key].weapon
    if weapon is not None:
        view["weapon"] = {"damage": weapon.damage, "range": weapon.range}
    return view


def _announced(state: State, item: Announced) -> dict[str, Any]:
    return {
        "kind": item.window.kind,
        "seat": item.seat,
        "source": item.card.id if item.card else item.source or None,
        "unit": item.unit or None,
        "targets": [_target(state, target) for target in item.targets],
    }


def _target(state: State, target: Target) -> dict[str, str | None]:
    if isinstance(target, str):
        return {"id": target}
    field = find_field(state, target)
    return {"space": state.grid.names[field.space] if field else None}


def _pending(state: State) -> dict[str, Any]:
    waiting = [find_field(state, origin) for origin in state.captures]
    return {
        "step": state.step,
        "seats": list(state.asked),
        "unit": state.acting if state.acting in state.units else None,
        "attacked_with": list(state.attacked_with),
        "aiming": _announced(state, state.aiming) if state.aiming else None,
        "captures": [state.grid.names[field.space] for field in waiting if field],
    }
