"""Random histories: what a viewer is told is true, and hangs on nothing they could not see."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations
from random import Random

import msgspec
import pytest

from projections.games.kit import zones
from projections.games.kit.redeal import redeal_for_viewer, reshuffle_unknown
from projections.games.kit.rng import Rng
from projections.games.kit.viewers import EVERYONE, NOBODY, PUBLIC, only, sees
from tests.projections.games.kit.tabletop import known, spelled, starter, tabletop

HAND, DECK, DISCARD = range(3)
VIEWERS = (0, 1, 2, PUBLIC)
AUDIENCES = (NOBODY, EVERYONE, EVERYONE, only(0), only(1), only(1, 2))
CARDS = "aaaabbbccdde"


@dataclass(frozen=True)
class Step:
    """All that is public about a step. Which cards of a hand it uses is the holder's secret."""

    verb: str
    source: int
    target: int
    count: int
    audience: int
    bottom: bool

    def run(self, table, places):
        source, target = table.zones[self.source], table.zones[self.target]
        cards = [source.cards[place] for place in places]
        if self.verb == "show":
            zones.show(source, cards, self.audience)
        elif self.verb == "bury":
            zones.put_under_in_random_order(table, cards, source, table.deck)
        elif self.verb == "shuffle":
            zones.shuffle(table, table.deck)
        else:
            zones.move(table, cards[0], source, target, shown_to=self.audience, bottom=self.bottom)

    def shows_cards_to(self, viewer):
        if self.verb == "move" and self.target == DISCARD:
            return True
        return self.verb in ("move", "show") and sees(self.audience, viewer)


def history(seed, length=40):
    """Yields a table, its next step and the places of that step's cards; then takes the step."""
    rng = Random(seed)
    keys = "".join(rng.sample(CARDS, len(CARDS)))
    table = tabletop(keys[:5], keys[5:], seed=seed)
    for _ in range(length):
        source = rng.choice([index for index, zone in enumerate(table.zones) if zone.cards])
        size = len(table.zones[source].cards)
        verb = rng.choices(["move", "show", "bury", "shuffle"], [12, 8, 3, 1])[0]
        count = 1 if verb == "move" else rng.randint(1, min(3, size))
        target = rng.choice([HAND, HAND, DECK, DISCARD])
        step = Step(verb, source, target, count, rng.choice(AUDIENCES), rng.random() < 0.5)
        from_top = source == DECK and rng.random() < 0.7
        places = range(size - count, size) if from_top else rng.sample(range(size), count)
        yield table, step, places
        step.run(table, places)


def assert_told_the_truth(table):
    for viewer in VIEWERS:
        assert Counter(known(table.hand, viewer)) <= Counter(spelled(table.hand))
        # Each claim needs a card of its own. Serving the earliest-ending first finds a fit if any.
        unclaimed = dict(enumerate(spelled(table.deck), start=1))
        for key, first, last in sorted(known(table.deck, viewer), key=lambda claim: claim[2]):
            fits = [place for place in range(first, last + 1) if unclaimed.get(place) == key]
            assert fits
            del unclaimed[fits[0]]


def impression(table, viewer):
    """All that the viewer gets: their view, and the world that their bot imagines."""
    world = table.copy()
    redeal_for_viewer(world.zones, [], viewer, [starter(CARDS)], Random(0))
    return table.seen_by(viewer), msgspec.msgpack.encode(world.zones)


def lookalikes(table, step, places, viewer):
    """Every choice of hand cards that the viewer could not tell from the real one."""

    def names(choice):
        return sorted(table.hand.cards[place].key for place in choice)

    choices = combinations(range(len(table.hand.cards)), step.count)
    return [c for c in choices if not step.shows_cards_to(viewer) or names(c) == names(places)]


def check_truth(seeds):
    told = 0
    for seed in seeds:
        for table, _, _ in history(seed):
            assert_told_the_truth(table)
            told += len(known(table.hand, 1)) + len(known(table.deck, 1))
    return told


def check_choices_stay_secret(seeds):
    compared = 0
    for seed in seeds:
        for table, step, places in history(seed):
            if step.source != HAND:
                continue
            viewer = VIEWERS[1 + seed % 3]
            real = table.copy()
            step.run(real, places)
            for choice in lookalikes(table, step, places, viewer)[:8]:
                other = table.copy()
                step.run(other, choice)
                assert impression(other, viewer) == impression(real, viewer)
                compared += 1
    return compared


def test_what_a_viewer_is_told_is_always_true():
    assert check_truth(range(150)) > 10_000


def test_what_a_viewer_is_told_does_not_depend_on_which_copy_or_unseen_card_moved():
    assert check_choices_stay_secret(range(100)) > 3_000


def test_histories_that_differ_only_in_the_copies_used_look_the_same_throughout():
    for seed in range(60):
        rng, twin = Random(seed), None
        for table, step, places in history(seed):
            twin = twin or table.copy()
            for viewer in VIEWERS[1:]:
                assert impression(twin, viewer) == impression(table, viewer)
            if step.source == HAND:
                free = rng.sample(range(len(twin.hand.cards)), len(twin.hand.cards))
                keys, places = [table.hand.cards[place].key for place in places], []
                for key in keys:
                    places.append(next(p for p in free if twin.hand.cards[p].key == key))
                    free.remove(places[-1])
            step.run(twin, places)


def test_a_step_that_shows_a_viewer_nothing_looks_the_same_in_any_world_they_imagine():
    for seed in range(100):
        viewer = VIEWERS[1 + seed % 3]
        for table, step, places in history(seed):
            # A hand's places change in an imagined world; the tests above cover hands.
            if step.source == HAND or step.shows_cards_to(viewer):
                continue
            real, world = table.copy(), table.copy()
            world.rng = Rng(b"another order")
            redeal_for_viewer(world.zones, [], viewer, [starter(CARDS)], Random(seed))
            step.run(real, places)
            step.run(world, places)
            assert world.seen_by(viewer) == real.seen_by(viewer)


def test_imagined_worlds_and_reshuffles_keep_every_view_and_every_card():
    for seed in range(40):
        for table, _, _ in history(seed):
            viewer = VIEWERS[seed % 4]
            world, reshuffled = table.copy(), table.copy()
            redeal_for_viewer(world.zones, [], viewer, [starter(CARDS)], Random(seed))
            assert world.seen_by(viewer) == table.seen_by(viewer)
            reshuffled.rng = Rng(b"judge")
            reshuffle_unknown(reshuffled, reshuffled.zones)
            assert all(reshuffled.seen_by(v) == table.seen_by(v) for v in VIEWERS)
            for dealt in (world, reshuffled):
                assert sorted("".join(map(spelled, dealt.zones))) == list(CARDS)


@pytest.mark.parametrize("safeguard", ["_forget_in_hand", "_clear_once"])
def test_the_secrecy_check_fails_without_a_safeguard(monkeypatch, safeguard):
    monkeypatch.setattr(zones, safeguard, lambda *_: None)
    with pytest.raises(AssertionError):
        check_choices_stay_secret(range(100))
