"""Building just the position that a test needs, and playing on from it."""

from hashlib import sha256

import msgspec

from projections.games.contract import Refusal, Setup, take_facts
from projections.games.kit.rng import Rng
from projections.games.kit.viewers import PUBLIC
from projections.games.kit.zones import Card
from projections.games.wartide import GAME
from projections.games.wartide.cards import Design
from projections.games.wartide.state import Unit


def design(key, card_type="event", *effects, **fields):
    """A card for what no shipped one does."""
    data = {"id": key, "name": key.title(), "type": card_type, "cost": 1, "limit": 4}
    return msgspec.convert({**data, "effects": effects, **fields}, Design)


class Match:
    """A game at its mulligan."""

    def __init__(self, mode="duel", seed=0, first=0, decks=None, rules=GAME.rules):
        starters = GAME.starters(mode)
        decks = decks or [starters[seat % 2] for seat in range(GAME.mode(mode).seats[0])]
        setup = Setup(mode=mode, rules=rules, decks=decks, first=first)
        self.state = GAME.start(setup, Rng(sha256(str(seed).encode()).digest()))
        self.facts = take_facts(self.state)

    # Playing

    @property
    def asked(self):
        return list(GAME.waiting_on(self.state))

    def actions(self, kind=None):
        listed = GAME.actions(self.state, self.asked[0])
        return [action for action in listed if kind in (None, action["type"])]

    def offered(self, field):
        return [action[field] for action in self.actions() if field in action]

    def do(self, kind, seat=None, **fields):
        seat = self.asked[0] if seat is None else seat
        assert seat in self.asked
        facts = GAME.apply(self.state, seat, {"type": kind, **fields})
        assert not isinstance(facts, Refusal), facts
        self.facts += facts
        return facts

    def refused(self, kind, **fields):
        """The rule that refuses an action."""
        before = GAME.dump(self.state)
        refusal = GAME.apply(self.state, self.asked[0], {"type": kind, **fields})
        assert isinstance(refusal, Refusal)
        assert refusal.message.endswith(".")
        assert GAME.dump(self.state) == before
        return refusal.rule

    def keep_all(self):
        while self.state.phase == "setup":
            self.do("keep")

    def play(self, key, *targets):
        """Play a card from the asked seat's hand. A target is a unit's id or a space."""
        self.do("play", card=self.held(key))
        for target in targets:
            self.do("choose_target", **{"unit" if target[0] == "k" else "space": target})

    def march(self, unit, to):
        self.do("activate", unit=unit)
        self.do("move", to=to)

    def attack(self, unit, target):
        self.do("activate", unit=unit)
        self.do("stay")
        self.strike(unit, target)

    def strike(self, source, target):
        self.do("begin_attack", source=source)
        self.do("choose_target", unit=target)

    def pass_all(self):
        while self.asked and self.step in ("react", "capture_event"):
            self.do("pass")

    def end_turn(self):
        self.do("end_turn")
        self.pass_all()

    # Looking

    @property
    def step(self):
        return self.table()["pending"]["step"]

    def table(self, viewer=PUBLIC):
        return GAME.view(self.state, viewer)

    def zone(self, name, seat=None, viewer=PUBLIC):
        zones = self.table(viewer)["zones"]
        return next(zone for zone in zones if (zone["name"], zone["seat"]) == (name, seat))

    def held(self, key):
        seat = self.asked[0]
        return next(c["id"] for c in self.zone("hand", seat, seat)["cards"] if c["card"] == key)

    def hand(self, seat):
        return [card["card"] for card in self.zone("hand", seat, seat)["cards"]]

    def discards(self, seat):
        return [card["card"] for card in self.zone("discard", seat)["cards"]]

    def loose(self):
        return [(card["card"], card["space"]) for card in self.zone("loose")["cards"]]

    def resources(self, seat):
        return self.table()["counters"][seat]["resources"]

    def fields(self):
        return {field["space"]: field for field in self.table()["board"]["fields"]}

    def seen(self, unit):
        """A unit as the table shows it, or None if it is gone."""
        zones = [zone for zone in self.table()["zones"] if zone["name"] == "units"]
        return next((c for zone in zones for c in zone["cards"] if c["id"] == unit), None)

    def told(self, kind):
        return [fact for fact in self.facts if fact["type"] == kind]

    def field(self, space):
        return self.state.board[self.state.grid.by_name[space]]


class Position(Match):
    """Seat 0's main phase on turn 1, with no hands, units or resources. Both homes are Keeps."""

    def __init__(self, mode="duel", *designs, rules=GAME.rules):
        super().__init__(mode, rules=rules)
        self.keep_all()
        self.facts = []
        self.state.defs = {**GAME.cards, **{card.id: card for card in designs}}
        for player in self.state.players:
            player.hand.cards.clear()
            player.resources = 0

    def card(self, key, seat):
        return Card(self.state.new_id(), key, seat)

    def give(self, seat, *keys, resources=20):
        player = self.state.players[seat]
        player.hand.cards += [self.card(key, seat) for key in keys]
        player.resources = resources

    def unit(self, seat, key, space, *gear, damage=0):
        unit = Unit(self.card(key, seat), seat, self.state.grid.by_name[space], damage)
        unit.gear = [self.card(item, seat) for item in gear]
        self.state.units[unit.card.id] = unit
        return unit.card.id

    def drop(self, seat, key, space):
        self.field(space).loose.append(item := self.card(key, seat))
        return item.id

    def lay(self, seat, key, space, face_up=False):
        field = self.field(space)
        field.card, field.controller, field.face_up = self.card(key, seat), seat, face_up

    def hand_over(self, seat, *spaces):
        for space in spaces:
            self.lay(seat, "raider", space)

    def holes(self, *spaces):
        for space in spaces:
            del self.state.board[self.state.grid.by_name[space]]

    def stack_deck(self, seat, *top_first):
        self.state.players[seat].deck.cards = [self.card(key, seat) for key in reversed(top_first)]
