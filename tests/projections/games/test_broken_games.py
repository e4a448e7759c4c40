"""The conformance suite proves itself: each of these games breaks one promise, and is caught."""

import itertools

import pytest

from projections.games import conformance
from projections.games.conformance import ConformanceError, check_game
from projections.games.contract import Refusal
from projections.games.kit.viewers import ALL
from projections.games.registry import find_game

Sound = type(find_game("dolven"))


def zone(game, state, name, seat):
    return next(z for z in game.zones(state) if (z.name, z.seat) == (name, seat))


class NeverEnds(Sound):
    def play(self, state, seat, action):
        state.emit("turn_ended", seat=seat, turn=1)

    def tell(self, fact, names):
        return ""


class RefusesWhatItLists(Sound):
    def check(self, state, seat, action):
        if action["type"] == "end_turn":
            return Refusal("X-1", "No.")
        return super().check(state, seat, action)


class AcceptsWhatItDoesNotList(Sound):
    def check(self, state, seat, action):
        return (
            self.actions(state, seat)[0]
            if "surplus" in action
            else super().check(state, seat, action)
        )


class ChangesStateWhenRefusing(Sound):
    def refuse(self, state, seat, action):
        state.new_id()
        return super().refuse(state, seat, action)


class KeepsStateOutsideTheState(Sound):
    calls = itertools.count()

    def play(self, state, seat, action):
        super().play(state, seat, action)
        state.ids_used += next(self.calls) % 2


class LosesCards(Sound):
    def play(self, state, seat, action):
        super().play(state, seat, action)
        zone(self, state, "discard", seat).cards.clear()


class HasUndescribedFields(Sound):
    def view(self, state, viewer):
        return {**super().view(state, viewer), "mood": "grim"}


class ShowsEveryHand(Sound):
    def view(self, state, viewer):
        return super().view(state, ALL)


class HintsAtTheNextDraw(Sound):
    def prompt(self, state, seat):
        return str([card.key for card in zone(self, state, "deck", seat).cards[-1:]])


class ExplainsByTheNextDraw(Sound):
    def unplayable(self, state, seat):
        why = Refusal("DV-19", str([card.key for card in zone(self, state, "deck", seat).cards]))
        return dict.fromkeys(super().unplayable(state, seat), why)


class ResamplesTheTruth(Sound):
    def resample(self, state, viewer, rng):
        world = self.copy(state)
        world.rng = super().resample(state, viewer, rng).rng
        return world


class ResamplesWithTheRealDice(Sound):
    def resample(self, state, viewer, rng):
        world = super().resample(state, viewer, rng)
        world.rng = self.copy(state).rng
        return world


class PeeksWhenResampling(Sound):
    def resample(self, state, viewer, rng):
        world = super().resample(state, viewer, rng)
        for real, guessed in zip(
            *(zone(self, s, "deck", 0).cards[-1:] for s in (state, world)), strict=True
        ):
            guessed.key = real.key
        return world


class OpensAWindowOnASecret(Sound):
    def play(self, state, seat, action):
        if any(
            state.defs[card.key].cost >= 6 for card in zone(self, state, "hand", 1 - seat).cards
        ):
            state.emit("window_opened")
        super().play(state, seat, action)

    def tell(self, fact, names):
        return ""


class ReshufflesHands(Sound):
    def reshuffle(self, state, rng):
        for seat in (0, 1):
            hand, deck = (zone(self, state, name, seat).cards for name in ("hand", "deck"))
            hand[0].key, deck[0].key = deck[0].key, hand[0].key


class EditsInPlace(Sound):
    def edit(self, state, edits, by):
        state.new_id()
        return super().edit(state, edits, by)


class ReportsAnUndeclaredField(Sound):
    def play(self, state, seat, action):
        super().play(state, seat, action)
        state.emit("turn_ended", seat=seat, turn=1, mood="calm")


class DeclaresTheWrongType(Sound):
    action_shapes = {**Sound.action_shapes, "deploy": {"card": int}}


class ProposalsNameTheTopCard(Sound):
    edit_fields = {"next": list[str]}

    def propose(self, state, edits, seat):
        facts = super().propose(state, edits, seat)
        if isinstance(facts, list):
            facts[0]["next"] = [card.key for card in zone(self, state, "deck", seat).cards[-3:]]
        return facts


@pytest.mark.parametrize(
    ("broken", "promise"),
    [
        (NeverEnds, "ends"),
        (RefusesWhatItLists, "legality"),
        (AcceptsWhatItDoesNotList, "legality"),
        (ChangesStateWhenRefusing, "legality"),
        (KeepsStateOutsideTheState, "replay"),
        (LosesCards, "conservation"),
        (HasUndescribedFields, "table"),
        (ReportsAnUndeclaredField, "shapes"),
        (DeclaresTheWrongType, "shapes"),
        (ShowsEveryHand, "secrecy"),
        (HintsAtTheNextDraw, "secrecy"),
        (ExplainsByTheNextDraw, "secrecy"),
        (ResamplesTheTruth, "secrecy"),
        (ResamplesWithTheRealDice, "secrecy"),
        (PeeksWhenResampling, "secrecy"),
        (OpensAWindowOnASecret, "secrecy"),
        (ReshufflesHands, "secrecy"),
        (EditsInPlace, "edits"),
        (ProposalsNameTheTopCard, "secrecy"),
    ],
)
def test_a_broken_game_fails_for_the_promise_that_it_breaks(broken, promise, monkeypatch):
    monkeypatch.setattr(conformance, "MAX_DECISIONS", 1500)

    with pytest.raises(ConformanceError) as raised:
        check_game(broken(), "standard", depth=0.05)

    assert raised.value.promise == promise
