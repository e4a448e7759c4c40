"""Positions built by hand, with cards written in invented rules text."""

from itertools import count

from projections.games.contract import Refusal, Setup
from projections.games.kit.cards import Deck, deck_of
from projections.games.kit.rng import Rng
from projections.games.kit.viewers import EVERYONE
from projections.games.kit.zones import Card
from projections.games.lorcana import GAME
from projections.games.lorcana.cards.files import PrintedCard
from projections.games.lorcana.cards.grammar import compile_card
from projections.games.lorcana.effects.lasting import refresh

_numbers = count()


def printed(*texts, type="character", **fields):
    number = next(_numbers)
    stats = {"strength": 2, "willpower": 3, "lore": 1} if type == "character" else {}
    if type == "location":
        stats = {"willpower": 5, "lore": 0, "move_cost": 1}
    usual = {"name": f"Card {number}", "inks": ("amber",), "cost": 1, "inkable": True}
    return PrintedCard(id=f"card-{number}", type=type, texts=texts, **{**usual, **stats, **fields})


def card(*texts, **fields):
    """A 2/3 character with cost 1 and 1 lore, unless the fields say otherwise."""
    definition = compile_card(printed(*texts, **fields))
    assert definition.unsupported is None, definition.unsupported
    return definition


def action(*texts, **fields):
    return card(*texts, type="action", **fields)


def song(*texts, **fields):
    return action(*texts or ["Gain 1 lore."], classifications=("Song",), **fields)


def item(*texts, **fields):
    return card(*texts, type="item", **fields)


def location(*texts, **fields):
    return card(*texts, type="location", **fields)


FILLER = card(name="Filler", cost=20)


def deck(*counted) -> Deck:
    """From pairs of a definition and its copies."""
    return deck_of({c.id: n for c, n in counted}, {c.id: c for c, _ in counted})


def new_game(mode, *, seed=0, decks=None, rules=1, **setup):
    decks = decks or list(GAME.starters(mode)[:2])
    setup = Setup(mode=mode, rules=rules, decks=decks, **setup)
    return GAME.start(setup, Rng(bytes([seed]) * 32))


class Table:
    """Seat 0's Main phase of turn 3. Hands are empty; each has 10 ink and a deck of 10 fillers."""

    def __init__(self, mode="official", ink=10, rules=1):
        state = self.state = new_game(mode, decks=[deck((FILLER, 17))] * 2, first=0, rules=rules)
        state.turn, state.stage, state.facts = 3, "main", None
        state.ask("main", 0)
        self.me, self.foe = state.players
        for seat, player in enumerate(state.players):
            player.hand.cards.clear()
            for _ in range(ink):
                self.add(FILLER, "inkwell", seat)
            player.ready_ink = ink
        self.facts = []

    def add(self, definition=FILLER, zone="hand", seat=0):
        """Put a card in a zone (on top, for a deck) and return its id."""
        self.state.defs[definition.id] = definition
        new = Card(self.state.new_id(), definition.id, seat, EVERYONE * (zone == "discard"))
        self.state.zone(seat, zone).cards.append(new)
        return new.id

    def put(self, definition=None, seat=0, **fields):
        """Put a ready, dry card into play."""
        definition = definition or card()
        self.state.defs[definition.id] = definition
        piece = self.state.new_piece(self.state.new_id(), definition.id, seat, "play")
        for name, value in fields.items():
            setattr(piece, name, value)
        self.state.players[seat].play.append(piece)
        refresh(self.state)
        return piece

    def rival(self, definition=None, **fields):
        return self.put(definition, seat=1, **fields)

    def _apply(self, kind, fields):
        fields = {name: getattr(value, "id", value) for name, value in fields.items()}
        return GAME.apply(self.state, self.state.decider, {"type": kind, **fields})

    def do(self, kind, **fields):
        outcome = self._apply(kind, fields)
        assert not isinstance(outcome, Refusal), outcome
        self.facts += outcome
        return self

    def refused(self, kind, **fields):
        """The rule that refuses an action."""
        outcome = self._apply(kind, fields)
        assert isinstance(outcome, Refusal)
        return outcome.rule

    def play(self, definition, *targets):
        """The deciding player plays a card, then chooses these targets."""
        self.do("play", card=self.add(definition, seat=self.state.decider))
        return self.choose(*targets)

    def choose(self, *targets):
        for target in targets:
            self.do("choose_target", card=target)
        return self

    def pick(self, definition):
        """Choose a card of this definition from a hand, or from the cards looked at."""
        label = f"Choose {definition.full_name}"
        chosen = next(a for a in self.actions if GAME.label(self.state, self.decider, a) == label)
        return self.do(chosen["type"], card=chosen["card"])

    def quest(self, piece):
        return self.do("quest", character=piece)

    def fight(self, challenger, defender):
        return self.do("challenge", character=challenger).do("choose_defender", card=defender)

    def move(self, piece, place):
        return self.do("move", character=piece).do("choose_location", location=place)

    def use(self, piece, ability=0):
        return self.do("activate", card=piece, ability=ability)

    def end_turn(self, times=1):
        for _ in range(times):
            self.do("end_turn")
        return self

    @property
    def decider(self):
        return self.state.decider

    @property
    def actions(self):
        return GAME.actions(self.state, self.decider)

    @property
    def types(self):
        return {each["type"] for each in self.actions}

    def offered(self, kind):
        """The first field of each listed action of a type."""
        return [list(each.values())[1] for each in self.actions if each["type"] == kind]

    def keys(self, zone, seat=0):
        """Definition ids; a deck's top card is the last."""
        return [each.key for each in self.state.zone(seat, zone).cards]

    def seen(self, zone, seat, viewer):
        zones = GAME.view(self.state, viewer)["zones"]
        return next(z for z in zones if (z["name"], z["seat"]) == (zone, seat))

    def shown(self, piece):
        cards = self.seen("play", piece.owner, 0)["cards"]
        return next(each for each in cards if each["id"] == piece.id)
