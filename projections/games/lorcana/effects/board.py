"""The basic changes to the table, each with its fact and the triggers that it sets off."""

from collections.abc import Sequence

from msgspec.structs import replace

from projections.games.kit import zones
from projections.games.kit.viewers import EVERYONE, NOBODY, Audience, Seat, only
from projections.games.kit.zones import Card
from projections.games.lorcana.cards import EVENT_BITS, FLAGS, RULE_BITS
from projections.games.lorcana.effects.lasting import drop_for_departed, refresh, rules_on
from projections.games.lorcana.effects.queries import challenge_opponent
from projections.games.lorcana.effects.triggers import fire, fire_for_player
from projections.games.lorcana.state import OFFICIAL, WINNING_LORE, Piece, Ref, State

_ON_EXERT, _ON_READY = EVENT_BITS["on_exert"], EVENT_BITS["on_ready"]
_NEVER_READIED, _TOP_FACE_UP = FLAGS["be_readied"], RULE_BITS["top_face_up"]


def draw(state: State, seat: Seat, count: int = 1) -> int:
    """LC-72, LC-73: only the official game punishes a draw from an empty deck."""
    player = state.players[seat]
    if rules_on(state, seat, "forbid_draw"):
        return 0
    for drawn in range(count):
        if not player.deck.cards:
            player.is_decked = state.mode == OFFICIAL
            state.emit("deck_empty", seat=seat)
            return drawn
        zones.draw(state, player.deck, player.hand)
        if state.turn:
            fire_for_player(state, "on_draw", seat)
        if state.rule_bits & _TOP_FACE_UP:
            turn_up_top_cards(state)
    return max(count, 0)


def turn_up_top_cards(state: State) -> None:
    """For the players who must play with the top card of their deck face up."""
    for seat, player in enumerate(state.players):
        deck = player.deck
        is_lifted = player.looked_from == "deck" and player.looked_at.cards
        if is_lifted or not deck.cards or not rules_on(state, seat, "top_face_up"):
            continue
        top = deck.cards[-1]
        if top.known != EVERYONE or top.batch:
            zones.show(deck, [top])
            state.emit("revealed_top", seat=seat, cards=[top.key])


def lore_to_win(state: State, seat: Seat) -> int:
    return max([WINNING_LORE, *(rule.amount for rule in rules_on(state, seat, "lore_to_win"))])


def change_lore(state: State, seat: Seat, change: int) -> int:
    """Returns how much was really gained or lost (LC-34)."""
    player = state.players[seat]
    change = max(change, -player.lore)
    if not change or rules_on(
        state, seat, "forbid_lore_gain" if change > 0 else "forbid_lore_loss"
    ):
        return 0
    player.lore += change
    state.emit("lore_changed", seat=seat, change=change, lore=player.lore)
    if state.rules > 1:
        fire_for_player(state, "on_gain_lore" if change > 0 else "on_lose_lore", seat, abs(change))
    return abs(change)


def pay_ink(state: State, seat: Seat, amount: int) -> None:
    if amount:
        state.players[seat].ready_ink -= amount
        state.emit("paid", seat=seat, ink=amount)


def add_ink(state: State, seat: Seat, card: Card, *, exerted: bool) -> None:
    """Those who saw the card remember it (LC-G5), though no view shows it again."""
    player = state.players[seat]
    zones.put(state, player.inkwell, card, known=card.known)
    player.ready_ink += not (exerted or rules_on(state, seat, "ink_exerted"))
    fire_for_player(state, "on_ink", seat)


def add_to_discard(state: State, card: Card) -> None:
    zones.put(state, state.players[owner_of(card)].discard, card)
    state.watched_in_discard |= state.defs[card.key].traits.watched_in_discard
    if state.rules > 1:
        fire(
            state, "on_enter_discard", state.new_piece(card.id, card.key, owner_of(card), "discard")
        )


def left_discard(state: State, key: str, owner: Seat, event: str = "on_leave_discard") -> None:
    if state.rules > 1:
        fire(state, event, state.new_piece("", key, owner, "gone"))


def can_ready(piece: Piece) -> bool:
    return piece.exerted and not piece.flags & _NEVER_READIED


def exert(state: State, piece: Piece) -> None:
    piece.exerted = True
    if state.watched & _ON_EXERT:
        fire(state, "on_exert", piece)


def ready(state: State, pieces: Sequence[Piece], by: Seat) -> None:
    for piece in pieces:
        piece.exerted = False
    if state.watched & _ON_READY:
        for piece in pieces:
            fire(state, "on_ready", piece, by=by)


def visit_mark(piece: Piece, location_id: str) -> str:
    return f"{piece.id}@{location_id}"


def move_to(state: State, piece: Piece, location: Piece) -> None:
    came_from = piece.at
    if came_from is not None and state.rules == 1:
        state.used.append(visit_mark(piece, came_from))
    piece.at = location.id
    state.report("moved", piece, location={"card": location.key, "id": location.id})
    if state.has_statics:
        refresh(state)
    fire(state, "on_move", piece, location)
    if came_from is not None and state.rules > 1:
        fire(state, "on_move_on", piece, location)


def turn_over(state: State, piece: Piece, cards: list[Card], audience: Audience) -> None:
    """Report which facedown cards were under a card, to those who now see them."""
    keys, seats = [card.key for card in cards], [s for s in (0, 1) if audience >> s & 1]
    if audience == EVERYONE:
        state.report("turned_over", piece, cards=keys)
    elif audience:
        where = {"seat": piece.owner, "card": piece.key, "id": piece.id}
        state.emit_secret("turned_over", seats, {"cards": keys}, **where)


def take_facedown(state: State, piece: Piece, count: int, audience: Audience) -> list[Card]:
    """The facedown cards are alike to everyone, so the newest go first."""
    pile = piece.facedown
    if pile is None or count <= 0:
        return []
    cards = [zones.take(state, pile, card, audience) for card in pile.cards[::-1][:count]]
    if not pile.cards:
        piece.facedown = None
    turn_over(state, piece, cards, audience)
    return cards


def audience_at(place: str, owner: Seat) -> Audience:
    """Who sees a facedown card once it has gone there."""
    return {"discard": EVERYONE, "hand": only(owner)}.get(place, NOBODY)


def _lift_stack(state: State, piece: Piece, place: str) -> list[Card]:
    hidden = take_facedown(state, piece, piece.cards_under, audience_at(place, piece.owner))
    shown = [*piece.under, Card(piece.id, piece.key, piece.owner)]
    for card in shown:
        card.known = EVERYONE
    cards = hidden + shown
    shed = tuple(
        Ref(card.id, card.key, piece.owner, place) if place == "discard" else _UNSEEN
        for card in cards[:-1]
    )
    state.departed.append(replace(piece, zone="gone", under=(), shed=shed))
    return cards


_UNSEEN = Ref("", "", 0, "gone")


def leave_play(state: State, pieces: Sequence[Piece], place: str) -> list[Card]:
    """Lift whole stacks off the table at once, so that they see each other go (LC-47, LC-69)."""
    for piece in pieces:
        fire(state, "on_leave_play", piece, bound_for="discard" if place == "discard" else "gone")
    return lift_off(state, pieces, place)


def lift_off(state: State, pieces: Sequence[Piece], place: str) -> list[Card]:
    """`leave_play`, unannounced. Each stack's top card comes after those that were under it."""
    cards: list[Card] = []
    matters = state.has_statics
    for piece in pieces:
        play = state.players[piece.owner].play
        play.remove(piece)
        cards += _lift_stack(state, piece, place)
        matters |= state.defs[piece.key].traits.standing or piece.altered
        if piece.type == "location":
            for guest in play:
                if guest.at == piece.id:
                    guest.at = None
    if state.lasting:
        matters |= drop_for_departed(state, [piece.id for piece in pieces])
    if matters:
        refresh(state)
    return cards


def owner_of(card: Card) -> Seat:
    assert card.owner is not None
    return card.owner


def _escape(state: State, piece: Piece) -> None:
    """LC-83: it goes elsewhere in place of being banished."""
    place, player = piece.escape, state.players[piece.owner]
    state.report("put", piece, source="play", to=place)
    for card in leave_play(state, [piece], place):
        if place == "inkwell":
            add_ink(state, piece.owner, card, exerted=True)
        elif place == "discard":
            add_to_discard(state, card)
        else:
            zone = player.hand if place == "hand" else player.deck
            zones.put(state, zone, card, bottom=zone.is_pile, known=card.known)


def banish(state: State, pieces: Sequence[Piece]) -> list[Piece]:
    """Returns those that really were."""
    escaping = [piece for piece in pieces if piece.escape]
    pieces = [piece for piece in pieces if not piece.escape]
    for piece in escaping:
        _escape(state, piece)
    for piece in pieces:
        state.report("banished", piece)
        opponent = challenge_opponent(state, piece)
        fire(state, "on_banished", piece, opponent, bound_for="discard")
        if opponent is not None:
            fire(state, "on_banished_in_challenge", piece, opponent, bound_for="discard")
    for card in leave_play(state, pieces, "discard"):
        add_to_discard(state, card)
    return pieces


def put_back(state: State, seat: Seat) -> None:
    """Return what is still being looked at to where it came from, in its old order."""
    player = state.players[seat]
    home = state.zone(seat, player.looked_from)
    for card in player.looked_at.cards[::-1]:
        zones.move(state, card, player.looked_at, home, shown_to=NOBODY)
    player.looked_at.seen_by = only(seat)
    player.looked_from = "deck"
    player.ready_ink = min(player.ready_ink, player.ink)
