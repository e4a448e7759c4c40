"""Why a seat that must decide can do nothing with each card that it sees."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from projections.games.contract import Refusal
from projections.games.kit.guide import Guide, read_guide
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat, Viewer
from projections.match.state import Match


class _Place(NamedTuple):
    #: The name of the zone, or of the table's field, that holds the card.
    name: str
    seat: Seat | None


def unlit_cards(match: Match, seat: Seat) -> dict[str, list[Refusal]]:
    """By the card's id. It starts from the seat's view, so it names no card that is hidden."""
    game, state = match.game, match.play.table
    if state is None or seat not in match.decisions:
        return {}
    places = dict(_cards_in(game.view(state, Viewer(seat)), _Place("", None), seat))
    lit = {name for action in game.actions(state, seat) for name in _named_by(action)}
    reasons = game.why_not(state, seat, {card: place.name for card, place in places.items()})
    guide = Guide() if match.is_mid_play else read_guide(game.guide_package)
    found = {
        card: list(reasons.get(card, ())) or _idle_reasons(guide, place, seat)
        for card, place in places.items()
        if card not in lit
    }
    return {card: why for card, why in found.items() if why}


def _cards_in(value: Any, place: _Place, viewer: Seat) -> Iterator[tuple[str, _Place]]:
    """A card of the viewer's that has no id, as a character's spell, goes by its definition."""
    if isinstance(value, list):
        for item in value:
            yield from _cards_in(item, place, viewer)
    elif isinstance(value, dict):
        owner = value.get("seat", place.seat)
        if "card" in value and "name" in value and ("id" in value or owner == viewer):
            yield value.get("id") or value["card"], _Place(place.name, owner)
        for field, inner in value.items():
            name = str(value.get("name")) if field == "cards" else field
            yield from _cards_in(inner, _Place(name, owner), viewer)


def _named_by(action: Action) -> Iterator[str]:
    for field, value in action.items():
        if field != "type":
            values = value if isinstance(value, list) else [value]
            yield from (each for each in values if isinstance(each, str))


def _idle_reasons(guide: Guide, place: _Place, seat: Seat) -> list[Refusal]:
    return [
        Refusal(idle.rule, idle.text)
        for idle in guide.idle
        if place.name in idle.places and idle.own in (None, place.seat == seat)
    ]
