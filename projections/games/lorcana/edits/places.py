"""The zones that an edit moves cards between. The events of a move are announced only if asked."""

from collections.abc import Iterable

from projections.games.kit import zones
from projections.games.kit.edits import (
    Destination,
    EditError,
    Editing,
    Place,
    Spot,
    face_up,
    require,
)
from projections.games.kit.viewers import EVERYONE, NOBODY, Audience, Seat
from projections.games.kit.zones import Card, Zone
from projections.games.lorcana.edits.numbers import acting_seat
from projections.games.lorcana.effects import board, playing, stacks
from projections.games.lorcana.effects.lasting import refresh
from projections.games.lorcana.effects.triggers import fire, fire_for_player
from projections.games.lorcana.state import State

_INTO_DISCARD = {"hand": "on_discard", "looked_at": "on_discard", "deck": "on_milled"}


class _Plain(Place[State]):
    def zone(self, state: State, seat: Seat) -> Zone:
        return state.zone(seat, self.name)


class _Hand(_Plain):
    def land(self, editing: Editing[State], card: Card, source: str, to: Destination) -> None:
        super().land(editing, card, source, to)
        if editing.triggers and source == "deck":
            fire_for_player(editing.state, "on_draw", board.owner_of(card))


class _Inkwell(_Plain):
    """A card comes in ready. Exerted ink is the first to leave."""

    def land(self, editing: Editing[State], card: Card, source: str, to: Destination) -> None:
        player = editing.state.players[board.owner_of(card)]
        player.ready_ink = min(player.ready_ink, player.ink) + 1
        super().land(editing, card, source, to)
        if editing.triggers:
            fire_for_player(editing.state, "on_ink", board.owner_of(card))

    def rearrange(self, editing: Editing[State], spot: Spot[State], to: Destination) -> bool:
        raise EditError("That card is in the inkwell already.")


class _Discard(_Plain):
    def lift(
        self, editing: Editing[State], spot: Spot[State], to: Destination, seen: Audience
    ) -> Card:
        card = super().lift(editing, spot, to, seen)
        if editing.triggers and to.zone != "discard":
            board.left_discard(editing.state, card.key, board.owner_of(card))
            if to.zone == "hand":
                board.left_discard(editing.state, card.key, board.owner_of(card), "on_recovered")
        return card

    def land(self, editing: Editing[State], card: Card, source: str, to: Destination) -> None:
        state, owner = editing.state, board.owner_of(card)
        super().land(editing, card, source, to)
        state.watched_in_discard |= state.defs[card.key].traits.watched_in_discard
        if not editing.triggers or source == "discard":
            return
        piece = state.new_piece(card.id, card.key, owner, "discard")
        fire(state, "on_enter_discard", piece)
        if event := _INTO_DISCARD.get(source):
            fire(state, event, piece)
        if event == "on_discard":
            fire_for_player(state, "on_discard_any", owner, 1)


class _SetAside(_Plain):
    def land(self, editing: Editing[State], card: Card, source: str, to: Destination) -> None:
        state = editing.state
        is_open = state.question == "mulligan" and state.decider in (state.first, card.owner)
        require(is_open, "Cards are set aside only until their player has kept a hand.")
        super().land(editing, card, source, to)


class _LookedAt(_Plain):
    def land(self, editing: Editing[State], card: Card, source: str, to: Destination) -> None:
        require(
            source == self.name or self.zone(editing.state, board.owner_of(card)).cards,
            "No ability is looking at cards. To look by hand, use `show`.",
        )
        super().land(editing, card, source, to)


class _Playing(_Plain):
    """An Action that is put here resolves, without being paid for."""

    checks_cards = True

    def land(self, editing: Editing[State], card: Card, source: str, to: Destination) -> None:
        state = editing.state
        definition = state.defs[card.key]
        require(source != self.name, "That card is being played already.")
        require(definition.type == "action", "Only an Action goes to `playing`; use `play`.")
        require(editing.triggers, "An Action that goes to `playing` resolves, so set `triggers`.")
        require(state.turn, "No Action can resolve during the mulligan.")
        # A task may still hold the id under which it was last played.
        card.id = state.new_id()
        super().land(editing, card, source, to)
        paid, state.paid = state.paid, 0
        playing.begin_action(state, board.owner_of(card), card, definition)
        state.paid = paid


class _Play(Place[State]):
    checks_cards = True

    def zone(self, state: State, seat: Seat) -> Zone:
        return face_up("play", seat, (Card(p.id, p.key, seat) for p in state.players[seat].play))

    def rearrange(self, editing: Editing[State], spot: Spot[State], to: Destination) -> bool:
        raise EditError("That card is in play already. To move it to a Location, set `at`.")

    def lift(
        self, editing: Editing[State], spot: Spot[State], to: Destination, seen: Audience
    ) -> Card:
        """The cards under it go where it goes (LC-69)."""
        state = editing.state
        piece = state.in_play(spot.card.id)
        if editing.triggers:
            bound_for = "discard" if to.zone == "discard" else "gone"
            if event := {"discard": "on_banished", "hand": "on_returned"}.get(to.zone):
                fire(state, event, piece, bound_for=bound_for)
            fire(state, "on_leave_play", piece, bound_for=bound_for)
        *lower, top = board.lift_off(state, [piece], to.zone)
        for card in lower:
            stays_hidden = to.zone == "under" and card.known != EVERYONE
            old_id = card.id
            editing.places["facedown_under" if stays_hidden else to.zone].land(
                editing, card, "under", to
            )
            editing.renamed(old_id, card)
        return top

    def land(self, editing: Editing[State], card: Card, source: str, to: Destination) -> None:
        """As if just played, so a character is drying."""
        state, owner = editing.state, board.owner_of(card)
        piece = state.new_piece(card.id, card.key, owner, "play")
        require(piece.type != "action", "An Action does not stay in play.")
        piece.drying = piece.type == "character"
        state.players[owner].play.append(piece)
        refresh(state)
        if editing.triggers:
            playing.enter_as_told(state, piece)
            fire(state, "on_play", piece)


class _Stack(Place[State]):
    needs = "on"
    is_face_up: bool

    def seen_by(self, state: State, to: Destination) -> Audience:
        return EVERYONE if self.is_face_up else NOBODY

    def land(self, editing: Editing[State], card: Card, source: str, to: Destination) -> None:
        state = editing.state
        holder = state.piece(to.on and to.on.id)
        if holder is None or holder.owner != card.owner:
            raise EditError("A card goes only under a card that its owner has in play.")
        stacks.put_under(state, holder, card, face_up=self.is_face_up)
        refresh(state)
        if editing.triggers:
            fire(state, "on_card_under", holder, by=acting_seat(editing))


class _FaceUpUnder(_Stack):
    is_face_up = True

    def zones(self, state: State) -> Iterable[tuple[Zone, str]]:
        return [(face_up("under", p.owner, p.under), p.id) for p in state.pieces() if p.under]

    def lift(
        self, editing: Editing[State], spot: Spot[State], to: Destination, seen: Audience
    ) -> Card:
        return stacks.take_face_up(editing.state, spot.card.id)


class _FacedownUnder(_Stack):
    is_face_up = False

    def zones(self, state: State) -> Iterable[tuple[Zone, str]]:
        return [(piece.facedown, piece.id) for piece in state.pieces() if piece.facedown]

    def lift(
        self, editing: Editing[State], spot: Spot[State], to: Destination, seen: Audience
    ) -> Card:
        holder = editing.state.in_play(str(spot.holder))
        card = zones.take(editing.state, spot.zone, spot.card, seen)
        if not spot.zone.cards:
            holder.facedown = None
        return card


PLACES: list[Place[State]] = [
    _Plain("deck", "deck", is_pile=True),
    _Hand("hand", "hand"),
    _Inkwell("inkwell", "inkwell", is_pile=True),
    _Play("play", "cards in play"),
    _Discard("discard", "discard"),
    _FaceUpUnder("under", "the face-up cards under"),
    _FacedownUnder("facedown_under", "the facedown cards under", is_pile=True),
    _SetAside("set_aside", "cards set aside"),
    _LookedAt("looked_at", "cards being looked at"),
    _Playing("playing", "cards being played"),
]
