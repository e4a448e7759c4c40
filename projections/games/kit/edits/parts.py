"""What a game declares to be editable: its zones, counters and the fields of its cards."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeVar

from projections.games.kit.edits.params import LARGEST, Param
from projections.games.kit.state import GameState
from projections.games.kit.viewers import EVERYONE, Audience, Seat
from projections.games.kit.zones import Card, Zone, put, take

if TYPE_CHECKING:
    from projections.games.kit.edits.editing import Editing, Spot

S = TypeVar("S", bound=GameState[Any])


class Destination(NamedTuple):
    """A checked `to`."""

    zone: str
    #: The card's owner, whose zones alone can take it.
    seat: Seat | None
    bottom: bool
    space: str
    #: The card that it goes on or under.
    on: Card | None


def face_up(name: str, seat: Seat | None, cards: Iterable[Card]) -> Zone:
    """A stand-in `Zone` for cards that the game keeps in structs of its own."""
    return Zone(name, seat, EVERYONE, is_pile=False, cards=list(cards))


class Place(Generic[S]):
    """A zone of the table, as edits see it. Subclass it for one that is not a plain `Zone`."""

    #: What a move here must say beside the zone: a space, or the card that it goes `on`.
    needs: Literal["space", "on"] | None = None
    spaces: Sequence[str] = ()
    #: Whether `land` may refuse a card for what it is. A seat can then move here only a card that
    #: it knows, or the refusal would tell.
    checks_cards = False
    takes_cards = True

    def __init__(
        self,
        name: str,
        label: str,
        zone: Callable[[S, Seat], Zone] | None = None,
        *,
        per_seat: bool = True,
        is_pile: bool = False,
    ) -> None:
        """`label` follows a player's name, as in `hand`; or without `per_seat`, stands alone."""
        self.name, self.label, self.per_seat, self.is_pile = name, label, per_seat, is_pile
        self._zone = zone

    def zone(self, state: S, seat: Seat) -> Zone:
        """A zone without `per_seat` is asked for with seat 0."""
        assert self._zone is not None
        return self._zone(state, seat)

    def zones(self, state: S) -> Iterable[tuple[Zone, str | None]]:
        """Every zone of this name, each with the id of the card that holds it, if one does."""
        return [(self.zone(state, s), None) for s in range(state.seats if self.per_seat else 1)]

    def cards_at(self, state: S, zone: Zone, space: str) -> list[Card]:
        """For a `pick` by one of `spaces`."""
        return []

    def lift(self, editing: "Editing[S]", spot: "Spot[S]", to: Destination, seen: Audience) -> Card:
        """Take a card out, in the sight of `seen`."""
        return take(editing.state, spot.zone, spot.card, seen)

    def land(self, editing: "Editing[S]", card: Card, source: str, to: Destination) -> None:
        """Put in a card that has come from the zone named `source`."""
        zone = self.zone(editing.state, (to.seat or 0) if self.per_seat else 0)
        put(editing.state, zone, card, bottom=to.bottom, known=card.known)

    def seen_by(self, state: S, to: Destination) -> Audience:
        """Who sees a card once it is here."""
        return self.zone(state, (to.seat or 0) if self.per_seat else 0).seen_by

    def rearrange(self, editing: "Editing[S]", spot: "Spot[S]", to: Destination) -> bool:
        """Move a card that is here already, keeping its state. False lifts and lands it."""
        return False

    def describe(self) -> dict[str, Any]:
        shown: dict[str, Any] = {
            "name": self.name,
            "label": self.label,
            "per_seat": self.per_seat,
            "is_pile": self.is_pile,
            "takes_cards": self.takes_cards,
            "needs": self.needs,
        }
        return {**shown, "spaces": list(self.spaces)} if self.spaces else shown


@dataclass(frozen=True)
class Counter(Generic[S]):
    """One of a seat's `counters` in the table. It never goes below 0."""

    name: str
    read: Callable[[S, Seat], int]
    write: Callable[["Editing[S]", Seat, int], None]
    most: Callable[[S, Seat], int] = lambda state, seat: LARGEST


@dataclass(frozen=True)
class Field(Generic[S]):
    """Something that cards in these zones have. `value` is named as the table names it."""

    value: Param
    zones: Sequence[str]
    #: Given the card, and a value of the declared kind. One of the kind `card` comes as a `Card`.
    write: Callable[["Editing[S]", Card, Any], None]
