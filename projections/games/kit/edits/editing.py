"""One list of edits as it is carried out: finding its cards, and reporting what it does.

A seat's list is checked before anyone has agreed to it. So neither a refusal nor a proposal's facts
may rest on more than the seat knew as the list began, whatever its earlier edits would uncover.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from projections.games.kit.edits.params import Edit, EditError, Param, check_fields, require
from projections.games.kit.edits.parts import Destination, Place, S
from projections.games.kit.state import Fact
from projections.games.kit.viewers import ALL, EVERYONE, NOBODY, Audience, Viewer, only, sees
from projections.games.kit.zones import Card, Zone

_NO_SUCH_CARD = "No card that you can see has that id."
_PICKS = '`pick` must be top, bottom, random, {"place": N}, {"card": ID} or {"space": NAME}.'
_SEAT, _ON = Param("seat", "seat", optional=True), Param("on", "card", optional=True)
_AT = Param("at", "choice", optional=True, choices=("top", "bottom"))


@dataclass(frozen=True)
class Spot(Generic[S]):
    """A card, and where it is."""

    place: Place[S]
    zone: Zone
    card: Card
    #: The id of the card that holds the zone.
    holder: str | None = None
    #: How it was singled out, as everyone may be told: a `pick`, or `chosen`.
    pick: Any = "chosen"


def spots(places: Mapping[str, Place[S]], state: S) -> Iterator[Spot[S]]:
    for place in places.values():
        for zone, holder in place.zones(state):
            for card in zone.cards:
                yield Spot(place, zone, card, holder)


class Editing(Generic[S]):
    def __init__(
        self, places: Mapping[str, Place[S]], state: S, by: Viewer, *, is_proposal: bool
    ) -> None:
        """`state` is a copy, which is thrown away if any edit is refused."""
        self.places, self.state, self.by, self.is_proposal = places, state, by, is_proposal
        #: Whether the current edit sets off abilities.
        self.triggers = False
        #: The facts of the edits themselves, without the game's.
        self.facts: list[Fact] = []
        #: What to do once the whole list has passed, such as an ability that moves hidden cards.
        self.afterwards: list[Callable[[], None]] = []
        #: The ids that the author saw as the list began, each with that card's id now.
        self._ids: dict[str, str] = {}
        #: By id now: who knew as the list began what the card is, and can still tell.
        self._known: dict[str, Audience] = {}
        #: The cards that the author had been shown in others' hands.
        self._remembered: set[str] = set()
        for spot in spots(places, state):
            zone, card = spot.zone, spot.card
            if sees(zone.seen_by, by):
                self._ids[card.id] = card.id
            elif not zone.is_pile and sees(card.known, by):
                self._remembered.add(card.id)
            is_placed = zone.is_pile and not card.batch
            self._known[card.id] = Audience(zone.seen_by | (card.known if is_placed else NOBODY))

    # Finding cards

    def named(self, card_id: str, zones: Sequence[str] = ()) -> Spot[S]:
        """The card that the author names. A hidden id and an unknown one are refused alike."""
        current = self._ids.get(card_id)
        for spot in spots(self.places, self.state) if current else ():
            if spot.card.id == current and self.is_known(spot.card):
                where = " or ".join(f"`{name}`" for name in zones)
                require(not zones or spot.place.name in zones, f"That card is not in {where}.")
                return spot
        raise EditError(_NO_SUCH_CARD)

    def is_known(self, card: Card) -> bool:
        return sees(self.knowers(card), self.by)

    def knowers(self, card: Card) -> Audience:
        return self._known.get(card.id, NOBODY)

    def chosen(self, edit: Edit, count: int = 1) -> list[Spot[S]]:
        """The cards of an edit's `card` or `from`. Picking `all` needs a `count` of 0."""
        card_id, source = edit.get("card"), edit.get("from")
        require((card_id is None) != (source is None), "Give one of `card` and `from`.")
        if source is None:
            require(count == 1, "`count` goes with `from`.")
            return [self.named(str(card_id))]
        params = (self._zone_param(), _SEAT, _ON, Param("pick", "value"))
        check_fields("`from`", source, params, self.state.seats)
        place, pick = self.places[source["zone"]], source["pick"]
        zone, holder = self.zone_of(place, source)
        require(zone.cards, "That zone holds no card.")
        if count == 0:
            return [Spot(place, zone, card, holder, "all") for card in zone.cards[::-1]]
        if pick == "random":
            cards = self._at_random(place, zone, count)
        elif isinstance(pick, dict) and list(pick) in (["card"], ["space"]):
            require(count == 1, "`count` goes with the picks top, bottom and random.")
            cards = [self._singled_out(place, zone, pick)]
            pick = pick if "space" in pick else "chosen"
        else:
            cards = self._by_position(zone, pick, count)
            pick = pick if zone.is_pile or zone.seen_by == EVERYONE else "chosen"
        return [Spot(place, zone, card, holder, pick) for card in cards]

    def zone_of(self, place: Place[S], given: Mapping[str, Any]) -> tuple[Zone, str | None]:
        """The zone that `given` means by its `seat`, or by the card that it is `on`."""
        seat, on = given.get("seat"), given.get("on")
        if place.needs == "on":
            require(on, f"Say in `on` which card's `{place.name}` is meant.")
            holder = self.named(str(on)).card.id
            zone = next((zone for zone, held in place.zones(self.state) if held == holder), None)
            if zone is None:
                raise EditError(f"That card has nothing in `{place.name}`.")
            return zone, holder
        require(on is None, f"`{place.name}` takes no `on`.")
        require(seat is not None or not place.per_seat, f"Give the `seat` of `{place.name}`.")
        return place.zone(self.state, (seat or 0) if place.per_seat else 0), None

    def destination(self, given: dict[str, Any], card: Card) -> Destination:
        params = (self._zone_param(), _SEAT, _AT, Param("space", "value", optional=True), _ON)
        check_fields("`to`", given, params, self.state.seats)
        place = self.places[given["zone"]]
        require(place.takes_cards, f"No card can be moved to `{place.name}`.")
        for name in ("space", "on"):
            is_needed = place.needs == name
            verb = "needs" if is_needed else "takes no"
            require((given.get(name) is not None) == is_needed, f"`{place.name}` {verb} `{name}`.")
        space, on = given.get("space"), given.get("on")
        require(space is None or space in place.spaces, "The board has no such space.")
        is_own = given.get("seat") in (None, card.owner) or not place.per_seat
        require(is_own, "A card can go only to a zone of its owner's.")
        require(
            self.is_known(card) or not place.checks_cards,
            f"Only a card that you know can go to `{place.name}`. Look at it first.",
        )
        holder = None if on is None else self.named(on).card
        require(holder is None or holder.id != card.id, "A card cannot go on itself.")
        return Destination(place.name, card.owner, given.get("at") == "bottom", space or "", holder)

    def _zone_param(self) -> Param:
        return Param("zone", "choice", choices=list(self.places))

    def _at_random(self, place: Place[S], zone: Zone, count: int) -> list[Card]:
        # Which card was picked would show in the spaces left free, or in whose zones could take it.
        is_on_board = place.needs == "space" or place.checks_cards
        are_alike = not is_on_board and len({card.owner for card in zone.cards}) == 1
        require(are_alike or self.by == ALL, "Only a judge can pick at random from that zone.")
        cards = list(zone.cards)
        self.state.rng.shuffle(cards, "edit")
        # Whether a later edit finds its card would otherwise tell which the seed picks.
        self.lose_track(zone)
        return cards[:count]

    def _by_position(self, zone: Zone, pick: object, count: int) -> list[Card]:
        """Top first. As in a game's own effects, a count beyond the zone takes what is there."""
        has_order = zone.is_pile or sees(zone.seen_by, self.by)
        require(has_order, "The order of that zone is secret, so pick at random.")
        cards = zone.cards[::-1]
        if pick in ("top", "bottom"):
            return cards[:count] if pick == "top" else cards[-count:]
        if not isinstance(pick, dict) or list(pick) != ["place"]:
            raise EditError(_PICKS)
        Param("place", "integer", least=1, most=len(cards)).check(pick["place"], 0)
        return cards[pick["place"] - 1 :][:count]

    def _singled_out(self, place: Place[S], zone: Zone, pick: dict[str, Any]) -> Card:
        if "space" in pick:
            require(pick["space"] in place.spaces, "That zone has no such space.")
            there = place.cards_at(self.state, zone, pick["space"])
            require(there, "That zone has no card on that space.")
            require(len(there) == 1, "That space has several cards. Name one by its id.")
            return there[0]
        copies = [card for card in zone.cards if card.key == pick["card"]]
        if self.by == ALL:
            require(copies, "That zone holds no such card.")
            # Always taking the topmost would tell the players that none lies above it.
            return copies[self.state.rng.below(len(copies), "edit")]
        for card in copies if not zone.is_pile else ():
            if self.is_known(card) or card.id in self._remembered:
                self._known[card.id] = Audience(self._known[card.id] | only(self.by))
                return card
        raise EditError("Only a judge can pick a hidden card by its definition.")

    # Keeping track

    def renamed(self, old_id: str, card: Card) -> None:
        """A card has moved, and may have a new id."""
        self._known[card.id] = self._known.pop(old_id, NOBODY)
        self._remembered.discard(old_id)
        for first_id, current in self._ids.items():
            if current == old_id:
                self._ids[first_id] = card.id

    def lose_track(self, zone: Zone) -> None:
        for card in zone.cards:
            self._known.pop(card.id, None)
            self._remembered.discard(card.id)

    # Reporting

    def witnesses(self, cards: Sequence[Card], once_done: Audience) -> Audience:
        """Who may be told what these cards are."""
        if not self.is_proposal:
            return once_done
        audience = EVERYONE
        for card in cards:
            audience = Audience(audience & self.knowers(card))
        return audience

    def mention(self, card: Card) -> dict[str, Any]:
        """A face-up card, for a fact. A proposal names none that is still to be uncovered."""
        if not self.is_proposal:
            return {"card": card.key, "id": card.id}
        return {"card": card.key} if self.witnesses([card], EVERYONE) == EVERYONE else {}

    def report(
        self,
        op: str,
        /,
        secret: dict[str, Any] | None = None,
        seen: Audience = EVERYONE,
        **fields: Any,
    ) -> Fact:
        """Emit an edit's own fact. Do so before the game emits what follows from the edit."""
        fact = {"type": "edit_proposed" if self.is_proposal else "edited", "op": op, **fields}
        if self.triggers:
            fact["triggers"] = True
        if secret and seen == EVERYONE:
            fact.update(secret)
        elif secret and (seen or not self.is_proposal):
            seats = [seat for seat in range(self.state.seats) if sees(seen, Viewer(seat))]
            fact.update(seen_by=seats, secret=secret)
        self.facts.append(fact)
        if self.state.facts is not None:
            self.state.facts.append(fact)
        return fact

    def report_on(self, op: str, card: Card, /, **fields: Any) -> None:
        """The fact of an edit to a face-up card."""
        named = {"card": card.key} if self.is_proposal else self.mention(card)
        self.report(op, named, self.witnesses([card], EVERYONE), seat=card.owner, **fields)
