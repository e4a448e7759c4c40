"""The basic changes to the table, each with its fact and the triggers that it sets off."""

from collections.abc import Sequence

from msgspec.structs import replace

from projections.games.kit import zones
from projections.games.kit.viewers import EVERYONE, NOBODY, Seat, only
from projections.games.kit.zones import Card
from projections.games.lorcana.cards import EVENT_BITS, FLAGS
from projections.games.lorcana.engine.lasting import refresh, rules_on
from projections.games.lorcana.engine.triggers import fire, fire_for_player
from projections.games.lorcana.state import GATEWAY, Piece, State

_ON_EXERT, _ON_READY = EVENT_BITS["on_exert"], EVENT_BITS["on_ready"]


def draw(state: State, seat: Seat, count: int = 1) -> int:
    """LC-72, LC-73: only the official game punishes a draw from an empty deck."""
    player = state.players[seat]
    for drawn in range(count):
        if not player.deck.cards:
            player.failed_draw = state.mode != GATEWAY
            state.emit("deck_empty", seat=seat)
            return drawn
        zones.draw(state, player.deck, player.hand)
        if state.turn:
            fire_for_player(state, "on_draw", seat)
    return max(count, 0)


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
    return abs(change)


def pay_ink(state: State, seat: Seat, amount: int) -> None:
    if amount:
        state.players[seat].ready_ink -= amount
        state.emit("paid", seat=seat, ink=amount)


def add_ink(state: State, seat: Seat, card: Card, *, exerted: bool) -> None:
    """Those who saw the card remember it (LC-G5), though no view shows it again."""
    player = state.players[seat]
    zones.put(state, player.inkwell, card, known=card.known)
    player.ready_ink += not exerted
    fire_for_player(state, "on_ink", seat)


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


def damage_taken(piece: Piece, amount: int, *, in_challenge: bool = False) -> int:
    """LC-64: what is left of an instance of damage after Resist and prevention."""
    if piece.flags & FLAGS["take_damage"]:
        return 0
    if in_challenge and piece.flags & FLAGS["take_challenge_damage"]:
        return 0
    return max(amount - piece.resist, 0)


def put_damage(state: State, piece: Piece, amount: int) -> None:
    piece.damage += amount
    state.hurt = True
    state.report("damaged", piece, amount=amount, damage=piece.damage)


def take_damage(state: State, piece: Piece, amount: int, by: Seat) -> int:
    """Mark damage that has got past Resist. Returns how much this card took."""
    if amount <= 0:
        return 0
    if piece.absorber and (absorber := state.piece(piece.absorber)):
        put_damage(state, absorber, amount)
        return 0
    put_damage(state, piece, amount)
    fire(state, "on_damaged", piece, by=by, amount=amount)
    return amount


def remove_damage(state: State, piece: Piece, amount: int) -> int:
    amount = 0 if piece.flags & FLAGS["be_healed"] else max(min(amount, piece.damage), 0)
    if amount:
        piece.damage -= amount
        state.report("healed", piece, amount=amount, damage=piece.damage)
    return amount


def visit_mark(piece: Piece, location_id: str) -> str:
    return f"{piece.id}@{location_id}"


def move_to(state: State, piece: Piece, location: Piece) -> None:
    if piece.at is not None:
        state.used.append(visit_mark(piece, piece.at))
    piece.at = location.id
    state.report("moved", piece, location={"card": location.key, "id": location.id})
    if state.has_statics:
        refresh(state)
    fire(state, "on_move", piece, location)


def challenge_opponent(state: State, piece: Piece) -> Piece | None:
    """The other card of the challenge that this one is in, even if it has left play."""
    challenge = state.challenge
    if challenge is None or piece.id not in (challenge.challenger, challenge.defender):
        return None
    other = challenge.defender if piece.id == challenge.challenger else challenge.challenger
    return state.piece(other) or next((p for p in state.departed if p.id == other), None)


def leave_play(state: State, pieces: Sequence[Piece], bound_for: str) -> list[Card]:
    """Lift whole stacks off the table at once, so that they see each other go (LC-47, LC-69)."""
    for piece in pieces:
        fire(state, "on_leave_play", piece, bound_for=bound_for)
    cards: list[Card] = []
    matters = state.has_statics
    for piece in pieces:
        play = state.players[piece.owner].play
        play.remove(piece)
        state.departed.append(replace(piece, zone="gone", under=()))
        cards += [*piece.under, Card(piece.id, piece.key, piece.owner, EVERYONE)]
        matters |= state.defs[piece.key].traits.standing or piece.altered
        if piece.type == "location":
            for guest in play:
                if guest.at == piece.id:
                    guest.at = None
    if state.lasting:
        gone = [piece.id for piece in pieces]
        state.lasting = [lasting for lasting in state.lasting if lasting.piece not in gone]
    if matters:
        refresh(state)
    for card in cards:
        card.known = EVERYONE
    return cards


def owner_of(card: Card) -> Seat:
    assert card.owner is not None
    return card.owner


def banish(state: State, pieces: Sequence[Piece]) -> None:
    for piece in pieces:
        state.report("banished", piece)
        opponent = challenge_opponent(state, piece)
        fire(state, "on_banished", piece, opponent, bound_for="discard")
        if opponent is not None:
            fire(state, "on_banished_in_challenge", piece, opponent, bound_for="discard")
    for card in leave_play(state, pieces, "discard"):
        zones.put(state, state.players[owner_of(card)].discard, card)


def put_back(state: State, seat: Seat) -> None:
    """Return what is still being looked at to where it came from, in its old order."""
    player = state.players[seat]
    home = player.hand if player.hand_laid_out else player.deck
    for card in player.looked_at.cards[::-1]:
        zones.move(state, card, player.looked_at, home, shown_to=NOBODY)
    player.looked_at.seen_by = only(seat)
    player.hand_laid_out = False
