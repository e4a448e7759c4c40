"""Stacked positions. Seat 0 is active, on turn 5, with 4 AP."""

import msgspec

from projections.games.contract import Refusal, Setup
from projections.games.dreadgate import GAME
from projections.games.dreadgate.cards import Design
from projections.games.dreadgate.effects import pieces
from projections.games.dreadgate.effects.board import GRID, refresh
from projections.games.kit.facts import Names, redact
from projections.games.kit.rng import Rng
from projections.games.kit.viewers import ALL
from projections.games.kit.zones import Card


def invent(name, **fields):
    return msgspec.convert({"id": name, "name": name, **fields}, Design)


def creature(name="creature", vitality=5, **fields):
    """Attack 3, defense 1, and speed and range 1 in every direction, unless told otherwise."""
    if fields.get("flying"):
        fields["speed"] = 3
    stats = {"subtype": "universal", "cost": vitality, "attack": 3, "defense": 1, **fields}
    return invent(name, type="unit", vitality=vitality, **stats)


def talent(name, *abilities, cost=1, **fields):
    return invent(name, type="talent", cost=cost, abilities=abilities, **fields)


def item(name, *abilities, cost=1, stays_on="unit"):
    return invent(name, type="item", cost=cost, stays_on=stays_on, abilities=abilities)


def ability(trigger, kind, *effects, **filters):
    return {"trigger": trigger, "target": {"kind": kind, **filters}, "effects": effects}


def do(verb, n=1, **fields):
    return {"do": verb, "n": n, **fields}


def spell(kind, *effects, name="spell", instant=False, windows=(), **filters):
    text = ability("on_play", kind, *effects, **filters)
    return talent(name, text, instant=instant or bool(windows), windows=windows)


def unit(seat, *, hurt=0, occupied=False, airborne=None, design=None, **fields):
    return seat, design, fields, hurt, occupied, airborne


#: Too dear to play, so it is only ever recycled.
CHAFF = talent("chaff", cost=20)
LEGEND = {"subtype": "legend", "craft": "divine", "influence": 3, "gold": 2}
SKILL = {"subtype": "skill", "craft": "divine", "talent_points": 2}


def chaff(count):
    return [CHAFF] * count


def dealt(mode="standard", seed=b"seed", first=0, decks=None, rules=GAME.rules):
    seats = GAME.mode(mode).seats[0]
    decks = decks or [GAME.default_deck(mode, seat, seats, {}) for seat in range(seats)]
    return GAME.start(Setup(mode=mode, rules=rules, decks=decks, first=first), Rng(seed))


class Position:
    """A unit's id is the space where it began. A card is a design or a shipped id."""

    def __init__(self, mode="standard", hands=(), decks=(), beyond=(0, 0), kills=(0, 0), **units):
        self.state = state = dealt(mode)
        state.defs = dict(GAME.cards)
        state.turn, state.facts = 5, None
        state.beyond, state.kills = list(beyond), list(kills)
        self.facts = []
        for seat, player in enumerate(state.players):
            hand = hands[seat] if seat < len(hands) else []
            deck = decks[seat] if seat < len(decks) else chaff(6)
            player.hand.cards = [self.card(seat, card) for card in hand]
            player.deck.cards = [self.card(seat, card) for card in reversed(deck)]
        for space, description in units.items():
            self._place(space, *description)
        if state.to_the_last:
            self._count_armies()

    def under(self, rules):
        self.state.rules = rules
        return self

    def card(self, seat, design):
        if not isinstance(design, str):
            self.state.defs[design.id] = design
        return Card(self.state.new_id(), getattr(design, "id", design), seat)

    def _place(self, space, seat, design, fields, hurt, occupied, airborne):
        card = self.card(seat, design or creature(f"unit-{space}", **fields))
        card.id = space
        placed = pieces.deploy(self.state, seat, card, GRID.by_name[space])
        placed.vitality -= hurt
        placed.fresh, placed.occupied = False, occupied
        placed.airborne = placed.airborne if airborne is None else airborne
        refresh(self.state, placed)

    def _count_armies(self):
        for seat, player in enumerate(self.state.players):
            designs = [self.state.defs[card.key] for card in player.hand.cards + player.deck.cards]
            reserve = [design.vitality for design in designs if design.type == "unit"]
            player.reserve_vitality = sum(reserve)
            player.units_left = len(reserve) + sum(u.owner == seat for u in self.state.units)

    def lay(self, seat, design, space):
        pieces.lay(self.state, seat, self.card(seat, design), GRID.by_name[space])

    def attach(self, seat, design, unit_id):
        host = next(u for u in self.state.units if u.card.id == unit_id)
        pieces.attach(self.state, seat, self.card(seat, design), host)

    def put(self, seat, zone, *designs):
        getattr(self.state.players[seat], zone).cards += [self.card(seat, d) for d in designs]

    # Acting

    def _apply(self, kind, fields):
        seat = self.asked
        if "card" in fields:
            held = self.state.players[seat].hand.cards
            key = fields["card"]
            fields["card"] = next((card.id for card in held if card.key == key), key)
        return GAME.apply(self.state, seat, {"type": kind, **fields})

    def act(self, kind, **fields):
        facts = self._apply(kind, fields)
        assert not isinstance(facts, Refusal), facts
        self.facts += facts
        return self

    def refusal(self, kind, **fields):
        before = GAME.dump(self.state)
        refusal = self._apply(kind, fields)
        assert isinstance(refusal, Refusal)
        assert GAME.dump(self.state) == before
        return refusal

    def rule(self, kind, **fields):
        return self.refusal(kind, **fields).rule

    def aim(self, *targets):
        """Answer each step with a seat, a unit's id, or `@` and a space."""
        for target in targets:
            if isinstance(target, int):
                self.act("choose_target", player=target)
            elif target.startswith("@"):
                self.act("choose_target", space=target[1:])
            else:
                self.act("choose_target", unit=target)
        return self

    def cast(self, key, *targets):
        """Play a card and pay for it with chaff."""
        self.act("play", card=key).aim(*targets)
        while self.step == "payment":
            self.act("pay_recycle", card="chaff")
        return self

    def move(self, unit_id, to, airborne=False):
        return self.act("begin_maneuver", unit=unit_id).act("maneuver", to=to, airborne=airborne)

    def attack(self, attacker, target):
        return self.act("begin_attack", unit=attacker).aim(target)

    def all_pass(self):
        while self.step == "instant":
            self.act("pass")
        return self

    def end_turns(self, count=1):
        for _ in range(count):
            self.act("end_turn").all_pass()
        return self

    # Looking

    def table(self, viewer=ALL):
        return GAME.view(self.state, viewer)

    @property
    def asked(self):
        (seat,) = GAME.waiting_on(self.state)
        return seat

    @property
    def step(self):
        return self.table()["step"]

    @property
    def result(self):
        result = self.state.result
        return result and (result.winners, result.reason)

    def counter(self, name):
        return [counters[name] for counters in self.table()["counters"]]

    def zone(self, name, seat=None, viewer=ALL):
        zones = self.table(viewer)["zones"]
        return next(zone for zone in zones if (zone["name"], zone["seat"]) == (name, seat))

    def keys(self, name, seat=None):
        return [card["card"] for card in self.zone(name, seat)["cards"]]

    def __getitem__(self, unit_id):
        """The unit as the table shows it, or None once it has left the board."""
        return next((card for card in self.zone("board")["cards"] if card["id"] == unit_id), None)

    def at(self, space):
        return next(card for card in self.zone("board")["cards"] if card["space"] == space)

    def offered(self, kind, field):
        actions = GAME.actions(self.state, self.asked)
        return {action[field] for action in actions if action["type"] == kind}

    def types(self):
        return {action["type"] for action in GAME.actions(self.state, self.asked)}

    def ends(self, airborne=False):
        """The spaces offered to the unit that has begun a maneuver."""
        actions = GAME.actions(self.state, self.asked)
        return {action["to"] for action in actions if action["airborne"] == airborne}

    def seen_by(self, viewer):
        return [redact(fact, viewer) for fact in self.facts]

    def story(self, viewer):
        names = Names(["Ann", "Bo", "Cy", "Di"], self.state.defs)
        return [GAME.tell(fact, names) for fact in self.seen_by(viewer)]


def spaces(names):
    return set(names.split())
