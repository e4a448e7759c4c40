import hashlib
from collections import Counter

import msgspec
import pytest

from projections.games.kit.rng import Rng

KEY = bytes(range(32))


def word(stream, number):
    hasher = hashlib.new("blake2b", key=KEY, digest_size=8)
    hasher.update(b"%s:%d" % (stream, number))
    return int(hasher.hexdigest(), 16)


def chi_square(counts, outcomes):
    assert len(counts) == outcomes
    expected = counts.total() / outcomes
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_rolls_are_the_keyed_hash_of_the_dice_counter():
    rng = Rng(KEY)
    assert [rng.roll(6) for _ in range(50)] == [word(b"dice", n) % 6 + 1 for n in range(50)]


def test_a_shuffle_is_fisher_yates_from_the_last_item_down():
    expected = list(range(32))
    for number, size in enumerate(range(32, 1, -1)):
        chosen = word(b"deck:0", number) % size
        expected[chosen], expected[size - 1] = expected[size - 1], expected[chosen]
    items = list(range(32))
    Rng(KEY).shuffle(items, "deck:0")
    assert items == expected


def test_words_that_would_favour_small_results_are_skipped():
    bound = 2**63 + 1  # it fits once into 64 bits, so about half of all words are unfair
    fair = [value for n in range(60) if (value := word(b"s", n)) < bound]
    rng = Rng(KEY)
    assert 15 < len(fair) < 45
    assert [rng.below(bound, "s") for _ in fair] == fair


def test_one_stream_never_moves_another():
    rng = Rng(KEY)
    rng.roll(6)
    rng.shuffle(list(range(9)), "deck:1")
    assert rng.below(2**64, "deck:0") == word(b"deck:0", 0)
    assert Rng(KEY).counters == {}


def test_a_stored_generator_goes_on_where_it_stopped():
    rng = Rng(KEY)
    rng.roll(6)
    restored = msgspec.msgpack.decode(msgspec.msgpack.encode(rng), type=Rng)
    assert restored.below(2**64, "dice") == word(b"dice", 1)


@pytest.mark.parametrize("items", [[], ["a"]])
def test_shuffling_fewer_than_two_items_uses_no_randomness(items):
    rng = Rng(KEY)
    rng.shuffle(items, "s")
    assert rng.counters == {}


# The limits below are the 99.9th percentiles of chi-square, for outcomes - 1 degrees of freedom.


@pytest.mark.parametrize(("sides", "limit"), [(6, 20.52), (20, 43.82)])
def test_dice_are_uniform(sides, limit):
    rng = Rng(KEY)
    assert chi_square(Counter(rng.roll(sides) for _ in range(12_000)), sides) < limit


def test_one_roll_says_nothing_of_the_next():
    rng = Rng(KEY)
    assert chi_square(Counter((rng.roll(6), rng.roll(6)) for _ in range(9_000)), 36) < 66.62


def test_every_order_is_equally_likely_over_neighbouring_keys():
    orders = Counter()
    for number in range(9_600):
        items = list("abcd")
        Rng(number.to_bytes(32)).shuffle(items, "deck:0")
        orders["".join(items)] += 1
    assert chi_square(orders, 24) < 49.73
