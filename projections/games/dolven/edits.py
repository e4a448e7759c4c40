"""What can be changed by hand, and how the game then goes on."""

from collections.abc import Iterable

from projections.games.dolven.effects import turns
from projections.games.dolven.effects.triggers import Scene, fire, fire_all, power_of, settle
from projections.games.dolven.moves import cannot_attack
from projections.games.dolven.state import FULL_LIFE, HAND_LIMIT, PICKED, Mercenary, Player, State
from projections.games.kit.edits import (
    Counter,
    Destination,
    EditError,
    Editing,
    Editor,
    Field,
    Param,
    Place,
    Spot,
    face_up,
    require,
)
from projections.games.kit.state import Result
from projections.games.kit.viewers import EVERYONE, Audience, Seat
from projections.games.kit.zones import Card, Zone, put

_CHOICES = ("choose_host", "pick_combo_card", "choose_defender")


def _owner(state: State, card: Card) -> tuple[Seat, Player]:
    assert card.owner is not None
    return card.owner, state.players[card.owner]


def _sets_off(editing: Editing[State], card: Card, *, arrives: bool) -> bool:
    """Effects may ask for a discard, which only the active player can make, between choices."""
    if editing.triggers:
        state = editing.state
        require(state.step not in _CHOICES, "No ability can be set off during this choice.")
        in_turn = card.owner == state.active or not arrives
        require(in_turn, "A card that arrives sets off abilities only in its player's turn.")
    return editing.triggers


class _Deck(Place[State]):
    def land(self, editing: Editing[State], card: Card, source: str, to: Destination) -> None:
        card.marks = 0
        super().land(editing, card, source, to)


class _Hand(Place[State]):
    def land(self, editing: Editing[State], card: Card, source: str, to: Destination) -> None:
        held = _owner(editing.state, card)[1].hand.cards
        require(len(held) < HAND_LIMIT, f"A hand holds at most {HAND_LIMIT} cards (DV-15).")
        super().land(editing, card, source, to)


class _Battlefield(Place[State]):
    checks_cards = True

    def zone(self, state: State, seat: Seat) -> Zone:
        return face_up(self.name, seat, (each.card for each in state.players[seat].battlefield))

    def rearrange(self, editing: Editing[State], spot: Spot[State], to: Destination) -> bool:
        raise EditError("That mercenary is on the battlefield already.")

    def lift(
        self, editing: Editing[State], spot: Spot[State], to: Destination, seen: Audience
    ) -> Card:
        """Its spells are discarded, as when it is defeated."""
        state = editing.state
        seat, player = _owner(state, spot.card)
        mercenary = player.mercenary(spot.card.id)
        player.battlefield.remove(mercenary)
        for spell in mercenary.spells:
            put(state, player.discard, spell)
            state.emit("dispelled", seat=seat, card=spell.key, id=spell.id)
        if to.zone == "discard" and _sets_off(editing, spot.card, arrives=False):
            fire(state, "on_defeated", Scene(seat, mercenary))
            fire_all(state, "on_ally_defeated", seat)
        return super().lift(editing, spot, to, seen)

    def land(self, editing: Editing[State], card: Card, source: str, to: Destination) -> None:
        state = editing.state
        require(state.defs[card.key].type != "spell", "A spell goes on a mercenary: use `spells`.")
        seat, player = _owner(state, card)
        mercenary = Mercenary(card, state.turn)
        state.recount(mercenary)
        player.battlefield.append(mercenary)
        if _sets_off(editing, card, arrives=True):
            turns.fire_arrival(state, seat, mercenary)


class _Spells(Place[State]):
    needs = "on"
    checks_cards = True

    def zones(self, state: State) -> Iterable[tuple[Zone, str]]:
        hosts = (each for player in state.players for each in player.battlefield if each.spells)
        return [(face_up(self.name, h.card.owner, h.spells), h.card.id) for h in hosts]

    def seen_by(self, state: State, to: Destination) -> Audience:
        return EVERYONE

    def lift(
        self, editing: Editing[State], spot: Spot[State], to: Destination, seen: Audience
    ) -> Card:
        host = _owner(editing.state, spot.card)[1].mercenary(spot.holder)
        host.spells.remove(spot.card)
        editing.state.recount(host)
        return super().lift(editing, spot, to, seen)

    def land(self, editing: Editing[State], card: Card, source: str, to: Destination) -> None:
        state = editing.state
        seat, player = _owner(state, card)
        host = next((each for each in player.battlefield if each.card is to.on), None)
        if host is None or state.defs[card.key].type != "spell":
            raise EditError("Only a spell goes on a card, and only on its owner's mercenary.")
        host.spells.append(card)
        state.recount(host)
        if _sets_off(editing, card, arrives=True):
            turns.fire_attachment(state, seat, host)


class _Casting(Place[State]):
    takes_cards = False

    def zone(self, state: State, seat: Seat) -> Zone:
        spell = state.casting
        return face_up(self.name, seat, [spell] if spell and seat == state.active else [])

    def lift(
        self, editing: Editing[State], spot: Spot[State], to: Destination, seen: Audience
    ) -> Card:
        editing.state.casting = None
        return super().lift(editing, spot, to, seen)


def _counter(name: str, field: str) -> Counter[State]:
    def read(state: State, seat: Seat) -> int:
        value: int = getattr(state.players[seat], field)
        return value

    def most(state: State, seat: Seat) -> int:
        return FULL_LIFE if name == "life" else read(state, seat) + state.players[seat].pool

    def write(editing: Editing[State], seat: Seat, value: int) -> None:
        setattr(editing.state.players[seat], field, value)

    return Counter(name, read, write, most)


def _mercenary(editing: Editing[State], card: Card) -> Mercenary:
    return _owner(editing.state, card)[1].mercenary(card.id)


def _set_power(editing: Editing[State], card: Card, power: int) -> None:
    """The change is for good. Buffs that depend on the table come and go on top of it."""
    state, mercenary = editing.state, _mercenary(editing, card)
    varying = power_of(state, _owner(state, card)[0], mercenary) - mercenary.power
    require(power >= varying, f"Its buffs alone give it {varying} power.")
    printed = sum(state.defs[each.key].power for each in (card, *mercenary.spells))
    mercenary.growth = power - varying - printed
    state.recount(mercenary)


def _set_new(editing: Editing[State], card: Card, is_new: bool) -> None:
    _mercenary(editing, card).played_on = editing.state.turn if is_new else 0


def _set_attacked(editing: Editing[State], card: Card, has_attacked: bool) -> None:
    _mercenary(editing, card).attacked_on = editing.state.turn if has_attacked else 0


def _resume(state: State, before: State) -> None:
    if not all(player.life for player in state.players):
        state.result = Result([seat for seat in (0, 1) if state.players[seat].life], "life")
        return
    in_play = [None, *(each.card.id for player in state.players for each in player.battlefield)]
    state.due = [due for due in state.due if due.mercenary in in_play]
    if state.step in _CHOICES:
        if _can_go_on(state, before):
            return
        _withdraw(state)
    settle(state)


def _can_go_on(state: State, before: State) -> bool:
    seat = state.active
    player = state.players[seat]
    if state.step == "choose_host":
        return bool(state.casting and player.battlefield)
    if state.step == "pick_combo_card":
        # Whether the combo could still be made is the player's secret, so any change ends it.
        return _usable(player) == _usable(before.players[seat])
    attackers = [each for each in player.battlefield if each.card.id == state.attacker]
    is_able = any(cannot_attack(state, seat, each) is None for each in attackers)
    return is_able and bool(state.players[1 - seat].battlefield)


def _usable(player: Player) -> set[str]:
    return {card.id for card in player.hand.cards + player.cards_in_play()}


def _withdraw(state: State) -> None:
    player = state.players[state.active]
    state.emit("choice_withdrawn", seat=state.active)
    if state.step == "pick_combo_card":
        for card in player.hand.cards + player.discard.cards + player.cards_in_play():
            card.marks &= ~PICKED
        state.combos.pop()
        state.picked, state.marked_picks, state.first_pick = 0, 0, None
    if spell := state.casting:
        refund = min(state.defs[spell.key].cost, player.committed)
        player.available, player.committed = player.available + refund, player.committed - refund
        put(state, player.hand if len(player.hand.cards) < HAND_LIMIT else player.discard, spell)
    state.casting = state.attacker = None


EDITOR = Editor[State](
    places=[
        _Deck("deck", "deck", lambda state, seat: state.players[seat].deck, is_pile=True),
        _Hand("hand", "hand", lambda state, seat: state.players[seat].hand),
        _Battlefield("battlefield", "battlefield"),
        _Spells("spells", "the spells on"),
        Place("discard", "discard", lambda state, seat: state.players[seat].discard),
        _Casting("casting", "spell being cast"),
    ],
    counters=[
        _counter("life", "life"),
        _counter("mana", "available"),
        _counter("committed", "committed"),
    ],
    fields=[
        Field(Param("power", "integer", most=99), ["battlefield"], _set_power),
        Field(Param("new", "boolean"), ["battlefield"], _set_new),
        Field(Param("attacked", "boolean"), ["battlefield"], _set_attacked),
    ],
    resume=_resume,
)
