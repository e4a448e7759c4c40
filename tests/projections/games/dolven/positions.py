"""Stacked positions. Seat 0 is active, on turn 5, with loaded dice."""

import msgspec

from projections.games.contract import Refusal, Setup
from projections.games.dolven import GAME
from projections.games.dolven.cards import DolvenCard
from projections.games.dolven.effects.combos import COMBOS
from projections.games.dolven.state import MARKED, Mercenary, Player, State
from projections.games.kit.rng import Rng
from projections.games.kit.zones import Card, new_hand, new_open_zone, new_pile

SUITS = {"s": "strength", "d": "dexterity", "i": "intelligence"}
#: Plain mercenaries named for their suit and power: `s3` is Strength 3 and costs 3.
PLAIN = {
    f"{letter}{power}": DolvenCard(
        id=f"{letter}{power}",
        name=f"{letter}{power}".upper(),
        type="mercenary",
        suit=suit,
        cost=power,
        rune_power=power,
    )
    for letter, suit in SUITS.items()
    for power in range(1, 10)
}


class LoadedDice(Rng):
    rolls: list[int] = []

    def roll(self, sides):
        assert sides == 6
        return self.rolls.pop(0)


def invent(key, *effects, **fields):
    record = {"type": "mercenary", "suit": "strength", "cost": 1, "rune_power": 1, **fields}
    return msgspec.convert({"id": key, "name": key, "effects": effects, **record}, DolvenCard)


def effect(trigger, target, verb, amount, **fields):
    return {"trigger": trigger, "target": target, "effect": verb, "amount": amount, **fields}


def side(hand="", field="", deck="i9 i9 i9 i9", **counters):
    """Keys with spaces between, a deck from its top. `+` attaches a spell.

    `*` marks a card for every kind of combo, and `*triad` for that one.
    """
    return {"hand": hand, "field": field, "deck": deck, **counters}


def position(own=None, other=None, *, phase="deployment", dice=(), cards=(), turn=5, rules=2):
    defs = {**GAME.cards, **PLAIN, **{card.id: card for card in cards}}
    state = State(mode="standard", rules=rules, seats=2, defs=defs, rng=Rng(b"k"), players=[])
    state.turn, state.phase, state.step = turn, phase, phase
    if dice:
        state.rng = LoadedDice(b"k", rolls=list(dice))
    for seat, described in enumerate([own or side(), other or side()]):
        state.players.append(_player(state, seat, **described))
    return state


def _player(state, seat, hand, field, deck, **counters):
    def card(word):
        key, star, kind = word.partition("*")
        marks = COMBOS[kind].mark if kind else MARKED * bool(star)
        return Card(state.new_id(), key, seat, marks=marks)

    zones = new_pile("deck", seat), new_hand(seat), new_open_zone("discard", seat)
    player = Player(*zones, **counters)
    player.hand.cards = [card(word) for word in hand.split()]
    player.deck.cards = [card(word) for word in reversed(deck.split())]
    for stack in field.split():
        host, *spells = (card(word) for word in stack.split("+"))
        mercenary = Mercenary(host, played_on=1, spells=spells)
        player.battlefield.append(mercenary)
        state.recount(mercenary)
    return player


def dealt(seed=0, first=None, rng=None, **options):
    decks = list(GAME.starters("standard")[:2])
    setup = Setup(mode="standard", rules=2, decks=decks, first=first, options=options)
    return GAME.start(setup, rng or Rng(bytes([seed])))


def action_for(state, kind, key=None):
    """An action that names a card by its key: a listed copy, if there is one."""
    if key is None:
        return {"type": kind}
    if kind == "announce_combo":
        return {"type": kind, "kind": key}
    field = "card" if kind in ("deploy", "cast", "discard", "pick_combo_card") else "mercenary"
    players = state.players[::-1] if state.active ^ (kind == "choose_defender") else state.players
    cards = [c for p in players for c in p.hand.cards + p.cards_in_play() + p.deck.cards]
    named = [{"type": kind, field: card.id} for card in cards if card.key == key]
    legal = GAME.actions(state, state.active)
    return next((action for action in named if action in legal), named[0])


def play(state, *steps):
    """Steps such as `"deploy s3"`, by whoever is active. Gives all their facts."""
    facts = []
    for step in steps:
        outcome = GAME.apply(state, state.active, action_for(state, *step.split()))
        assert not isinstance(outcome, Refusal), outcome
        facts += outcome
    return facts


def combo(state, kind, picks):
    return play(state, f"announce_combo {kind}", *(f"pick_combo_card {k}" for k in picks.split()))


def challenge(state, attacker, defender):
    return play(state, f"choose_attacker {attacker}", f"choose_defender {defender}")


def pass_turn(state):
    return play(state, *(["end_deployment"] if state.step == "deployment" else []), "end_turn")


def refused(state, step):
    """The rule that refuses a step, which must change nothing."""
    before = GAME.dump(state)
    refusal = GAME.apply(state, state.active, action_for(state, *step.split()))
    assert isinstance(refusal, Refusal)
    assert GAME.dump(state) == before
    return refusal.rule


def offered(state):
    """The legal actions, written as steps."""
    keys = {c.id: c.key for p in state.players for c in p.hand.cards + p.cards_in_play()}
    actions = GAME.actions(state, state.active)
    return [" ".join(keys.get(value, value) for value in action.values()) for action in actions]


def zone(state, name, seat=0, viewer=None):
    zones = GAME.view(state, seat if viewer is None else viewer)["zones"]
    return next(entry for entry in zones if (entry["name"], entry["seat"]) == (name, seat))


def keys(state, name, seat=0):
    return [card["card"] for card in zone(state, name, seat)["cards"]]


def counters(state, seat=0):
    return GAME.view(state, seat)["counters"][seat]


def lives(state):
    return [counters(state, seat)["life"] for seat in (0, 1)]


def types(facts):
    return [fact["type"] for fact in facts]
