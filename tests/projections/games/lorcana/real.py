"""Positions with real cards, which are test input and do not ship.

    t = RealTable()
    foe = t.rival(body(2, 5))
    t.play("Smash", foe)
    assert foe.damage == 3 and t.idle

Wherever `Table` takes a definition, a real card's full name will do. The arguments after an
action are the answers to the questions that it opens: see `RealTable.answer`.
"""

import json
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest

from projections.games.kit.zones import new_pile
from projections.games.lorcana import GAME
from projections.games.lorcana.cards import LorcanaCard
from projections.games.lorcana.cards.files import card_id
from projections.games.lorcana.effects.lasting import refresh
from tests.projections.games.lorcana.table import FILLER, Table, card

TODAY = Path(__file__).parents[5] / "shared" / "lorcana" / "today"
YES, NO = True, False


def shared_text(name):
    if not TODAY.is_dir():
        pytest.skip("the real Lorcana data is not here")
    return (TODAY / name).read_text(encoding="utf-8")


@cache
def printings():
    """The LorcanaJSON records of sets 1 to 11, by card id."""
    found = defaultdict(list)
    for number in range(1, 12):
        for record in json.loads(shared_text(f"setdata.{number}.json"))["cards"]:
            found[card_id(record["fullName"])].append({"setCode": str(number), **record})
    return dict(found)


@cache
def real(name):
    """The card as an import makes it. Only the cards that a test asks for are compiled."""
    (definition,) = GAME.read_cards(json.dumps({"cards": printings()[card_id(name)]}).encode())
    assert definition.unsupported is None, f"{name}: {definition.unsupported}"
    return definition


@cache
def every_card():
    records = [record for each in printings().values() for record in each]
    return GAME.read_cards(json.dumps({"cards": records}).encode())


def body(strength=2, willpower=3, *texts, **fields):
    """An invented character to play with or against."""
    return card(*texts, strength=strength, willpower=willpower, **fields)


def _defined(definition):
    return real(definition) if isinstance(definition, str) else definition


class RealTable(Table):
    """A `Table` in mode `core` under the newest rules."""

    def __init__(self, ink=10, mode="core"):
        super().__init__(mode, ink, GAME.rules)

    # Setting up

    def add(self, definition=FILLER, zone="hand", seat=0):
        added = super().add(_defined(definition), zone, seat)
        refresh(self.state)
        return added

    def put(self, definition=None, seat=0, **fields):
        return super().put(_defined(definition), seat, **fields)

    def hold(self, count, seat=0):
        """Add fillers to a hand."""
        for _ in range(count):
            self.add(FILLER, seat=seat)

    def stack(self, *definitions, seat=0):
        """Put cards on a deck, the first named on top."""
        for definition in reversed(definitions):
            self.add(definition, "deck", seat)

    def tuck(self, piece, *definitions):
        """Put cards facedown under a piece, with no ability set off."""
        piece.facedown = piece.facedown or new_pile("facedown", piece.owner)
        for definition in definitions:
            self.add(definition, "deck", piece.owner)
            piece.facedown.cards.append(self.state.zone(piece.owner, "deck").cards.pop())
        refresh(self.state)

    def set_ink(self, count, seat=0):
        """Replace an inkwell with this many ready cards."""
        player = self.state.players[seat]
        player.inkwell.cards.clear()
        player.ready_ink = count
        for _ in range(count):
            self.add(FILLER, "inkwell", seat)

    # Acting

    def answer(self, *answers):
        """Answer the open questions in turn, for whichever player is asked.

        `YES` and `NO` accept and decline, or say whether a Bodyguard enters exerted. A number is
        an amount, an option or a seat. A piece, definition or full name is the card to choose,
        or the source of the trigger to resolve next.
        """
        for answer in answers:
            fitting = [each for each in self.actions if self._means(each, answer)]
            assert fitting and not self.idle, f"{answer!r} does not answer {self._question()}"
            fields = dict(fitting[0])
            self.do(fields.pop("type"), **fields)
        return self

    def insist(self):
        """Say yes to whatever is asked, and take the first of any choice, until nothing is open."""
        return self.settle()

    def settle(self, *answers):
        """As `insist`, but give each of these answers where it first fits."""
        unused = list(answers)
        while not self.idle:
            fitting = [place for place, answer in enumerate(unused) if self.offers(answer)]
            if fitting:
                self.answer(unused.pop(fitting[0]))
            else:
                fields = dict(self.actions[0])
                self.do(fields.pop("type"), **fields)
        assert unused == []
        return self

    def offers(self, answer):
        """Whether the open question takes this answer."""
        assert not self.idle, "no question is open"
        return any(self._means(each, answer) for each in self.actions)

    def play(self, definition, *answers):
        """The deciding player takes a card into hand and pays ink for it. Returns its piece."""
        return self.play_held(self.add(definition, seat=self.decider), *answers)

    def play_held(self, held, *answers):
        """Pay ink for the card with this id, wherever it is."""
        play = self.state.players[self.decider].play
        before = list(play)
        self.do("play", card=held)
        if self.state.question == "payment":
            self.do("pay_ink")
        piece = next((each for each in play if each not in before), None)
        self.answer(*answers)
        return piece

    def price(self, definition, *answers):
        """Play a card, and return the ink that it took."""
        player = self.state.players[self.decider]
        before = player.ready_ink
        self.play(definition, *answers)
        return before - player.ready_ink

    def shift(self, definition, base, *answers):
        """`base` is then the piece of the new card."""
        self.do("play", card=self.add(definition, seat=self.decider))
        return self.do("shift_onto", character=base).answer(*answers)

    def sing(self, definition, singers, *answers):
        """`singers` is one piece or a list."""
        self.do("play", card=self.add(definition, seat=self.decider))
        for singer in singers if isinstance(singers, list) else [singers]:
            self.do("sing_with", character=singer)
        if self.state.question == "singers":
            self.do("decline")
        return self.answer(*answers)

    def quest(self, piece, *answers):
        return super().quest(piece).answer(*answers)

    def fight(self, challenger, defender, *answers):
        return super().fight(challenger, defender).answer(*answers)

    def move(self, piece, place, *answers):
        return super().move(piece, place).answer(*answers)

    def boost(self, piece, *answers):
        return self.do("boost", card=piece).answer(*answers)

    def use(self, piece, *answers, nth=0):
        """Use the nth of the abilities that the card can use now."""
        return super().use(piece, self.uses(piece)[nth]).answer(*answers)

    def ink(self, definition=None, *answers):
        held = self.add(definition or card(), seat=self.decider)
        return self.do("ink", card=held).answer(*answers)

    # Looking

    @property
    def idle(self):
        """Whether everything has resolved and the active player is free to act."""
        return self.state.question == "main"

    def can(self, kind, subject):
        """Whether this action is listed for a piece, or for the card with this id."""
        assert self.idle, f"still asked {self._question()}"
        return getattr(subject, "id", subject) in self.offered(kind)

    def uses(self, piece):
        """The numbers of the abilities that it can use now."""
        assert self.idle, f"still asked {self._question()}"
        listed = [each for each in self.actions if each["type"] == "activate"]
        return [each["ability"] for each in listed if each["card"] == piece.id]

    def count(self, zone, seat=0):
        return len(self.state.zone(seat, zone).cards)

    def has(self, zone, definition, seat=0):
        """Whether a copy of the card, or of the piece's card, is in a zone."""
        key = getattr(definition, "key", None) or _defined(definition).id
        return key in self.keys(zone, seat)

    def in_play(self, piece):
        return piece in self.state.pieces()

    def banished(self, piece):
        return not self.in_play(piece) and self.has("discard", piece, piece.owner)

    def find(self, definition, seat=0):
        """The piece of a card that an effect put into play, or None."""
        key = _defined(definition).id
        return next((each for each in self.state.players[seat].play if each.key == key), None)

    def keywords(self, piece):
        """As the table shows them."""
        return set(self.shown(piece)["keywords"])

    def was_shown(self, definition):
        """Whether a fact has named the card to everyone."""
        public = [{**fact, "secret": None} for fact in self.facts]
        return json.dumps(_defined(definition).id) in json.dumps(public)

    def _means(self, action, answer):
        kind, *values = action.values()
        if isinstance(answer, bool):
            return kind == ("accept" if answer else "decline") or action.get("exerted") is answer
        if isinstance(answer, int):
            return values == [answer]
        if not values:
            return False
        if kind == "name_card":
            return values == [answer]
        named = values[0]
        if kind == "resolve_trigger":
            source = next(task for task in self.state.bag if task.id == named).scope.source
            named, key = source.id, source.key
        else:
            key = self._key(named)
        answer = _defined(answer)
        return key == answer.id if isinstance(answer, LorcanaCard) else named == answer.id

    def _key(self, named):
        held = [each for zone in GAME.zones(self.state) for each in zone.cards]
        cards = [*held, *GAME.face_up_cards(self.state)]
        return next((each.key for each in cards if each.id == named), None)

    def _question(self):
        labels = [GAME.label(self.state, self.decider, each) for each in self.actions]
        return f"seat {self.decider}: {GAME.prompt(self.state, self.decider)} {labels}"
