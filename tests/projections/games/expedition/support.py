"""Expeditions with loaded dice and a stacked deck."""

import msgspec

from projections.games.contract import Refusal, Setup, take_facts
from projections.games.expedition import GAME, decks
from projections.games.expedition.cards import Character, Enemy, Scenario
from projections.games.expedition.state import opposition_marks
from projections.games.kit.rng import Rng
from projections.games.kit.viewers import PUBLIC

EDGE = 0
#: The first enemy's first card.
FOE = opposition_marks(0, 0)
HIT, MISS = (12, 12, 12), (1, 1, 1)


def card(effect, target, **fields):
    return {"name": effect, "target": target, "effect": {"do": effect, **fields}}


def strike(damage=3, difficulty=8, target="one_character", **more):
    return card("enemy_attack", target, damage=damage, difficulty=difficulty, **more)


def sheet(**fields):
    return {"wounds": 5, **fields}


def enemy(*cards, wounds=10, difficulty=8):
    return {"wounds": wounds, "difficulty": difficulty, "cards": cards or [strike()]}


class LoadedRng(Rng):
    """Rolls `dice`, and shuffles the cards marked as in `order` to the top, then Significators."""

    dice: list[int] = []
    order: list[int] = []

    def roll(self, sides):
        return self.dice.pop(0)

    def shuffle(self, items, stream):
        items.sort(key=lambda item: (item.marks == EDGE, item.marks))
        top = [items.pop([item.marks for item in items].index(marks)) for marks in self.order]
        items[:] = reversed(top + items)
        self.order = []


class Run:
    """An Expedition, with its first combat begun unless `cards` is None."""

    def __init__(
        self, *sheets, enemies=None, cards=(), dice=(), combats=1, rules=GAME.rules, **combat
    ):
        catalog = dict(GAME.cards)
        foes = [_define(catalog, Enemy, f"foe{n}", e) for n, e in enumerate(enemies or [enemy()])]
        plan = {"name": "Fight", "variants": [{"enemies": foes}], **combat}
        story = _define(catalog, Scenario, "story", {"combats": [plan] * combats})
        heroes = [_define(catalog, Character, f"hero{n}", s) for n, s in enumerate(sheets, 1)]
        brought = [decks.build(catalog, scenario=story)]
        brought += [decks.build(catalog, party=[key]) for key in heroes]
        self.state = GAME.start(
            Setup(mode="standard", rules=rules, decks=brought), LoadedRng(b"key")
        )
        self.facts = take_facts(self.state)
        if cards is not None:
            self.begin(*cards, dice=dice)

    def begin(self, *cards, dice=()):
        self.state.rng.order = list(cards)
        return self.do("begin_combat", variant="standard", dice=dice)

    def do(self, kind, *, seat=None, dice=(), **fields):
        self.state.rng.dice += dice
        seat = self.waiting[0] if seat is None else seat
        assert seat in self.waiting
        self.facts = GAME.apply(self.state, seat, {"type": kind, **fields})
        assert not isinstance(self.facts, Refusal), self.facts
        return self

    def refused(self, kind, **fields):
        """The rule that forbids an action."""
        return self.refusal(kind, **fields).rule

    def refusal(self, kind, **fields):
        before = GAME.dump(self.state)
        refusal = GAME.apply(self.state, self.waiting[0], {"type": kind, **fields})
        assert GAME.dump(self.state) == before
        return refusal

    def attack(self, dice, mode="melee", foe=0):
        return self.do("attack", mode=mode, enemy=self.foe(foe)["id"], dice=dice)

    def use(self, ability, target, dice=()):
        return self.do("use", ability=ability).do("choose_target", target=target, dice=dice)

    def cover_from(self, ally):
        return self.do("request_cover", ally=ally).do("commit")

    def save(self, player, moderator):
        seat = self.waiting[1]
        return self.do("throw", seat=0, sign=moderator).do("throw", seat=seat, sign=player)

    def finish_interlude(self):
        while self.table["phase"] == "interlude":
            self.do("finish_interlude")
        return self

    def with_chits(self, chits):
        self.state.reserve = chits
        return self

    def offered(self, kind, field=None):
        alike = [a for a in GAME.actions(self.state, self.waiting[0]) if a["type"] == kind]
        return [action[field] for action in alike] if field else alike

    def told(self, kind):
        return [fact for fact in self.facts if fact["type"] == kind]

    def hero(self, seat):
        return self.table["characters"][seat - 1]

    def foe(self, place=0):
        return self.zone("enemies")["cards"][place]

    def zone(self, name):
        return next(zone for zone in self.table["zones"] if zone["name"] == name)

    @property
    def table(self):
        return GAME.view(self.state, PUBLIC)

    @property
    def waiting(self):
        return list(GAME.waiting_on(self.state))

    @property
    def step(self):
        return self.table["pending"]["step"]


def fallen(victim=None, friend=None, combats=1):
    """Seat 1 fell, seat 2 won the combat, and seat 1's Death Save is open."""
    deadly = enemy(strike(9), wounds=1)
    run = Run(
        victim or sheet(), friend or sheet(), enemies=[deadly], cards=[FOE, 2], combats=combats
    )
    return run.do("enemy_target", character=1, dice=MISS).attack(HIT)


def doomed(fate, friend=None, combats=1, **words):
    """As `fallen`, with the save lost and the fate chosen."""
    run = fallen(friend=friend, combats=combats).save("rock", "paper")
    return run.do("choose_fate", fate=fate, **words)


def starter(name):
    return next(deck for deck in GAME.starters("standard") if deck.name == name)


def seated(*brought, options=None, key=b"key"):
    """A real game from decks by seat, with None for a seat that brings nothing."""
    table = [
        deck or GAME.default_deck("standard", seat, len(brought), options or {})
        for seat, deck in enumerate(brought)
    ]
    assert [GAME.check_seat(d, "standard", n, {}) for n, d in enumerate(table)] == [[]] * len(table)
    state = GAME.start(Setup(mode="standard", rules=GAME.rules, decks=table), Rng(key))
    take_facts(state)
    return state


def cast_of(state):
    return [character["name"] for character in GAME.view(state, PUBLIC)["characters"]]


def _define(catalog, kind, key, fields):
    catalog[key] = msgspec.convert({"id": key, "name": key.capitalize(), **fields}, kind)
    return key
