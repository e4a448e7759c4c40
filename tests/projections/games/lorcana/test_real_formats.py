"""The real set files and tournament lists. Only their records matter here, not their rules."""

import json
from datetime import date
from random import Random
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from projections.commands.cards import read_card_file
from projections.decks import check_deck_list
from projections.games.kit.legality import Legality, Pool
from projections.games.lorcana import GAME
from projections.games.lorcana.cards import compiling
from tests.projections.games.lorcana.real import printings, shared_text


def read(text):
    """Without the grammar, which takes most of the time and has tests of its own."""
    compile_card = compiling.compile_card
    with patch.object(compiling, "compile_card", lambda c: compile_card(replace(c, texts=()))):
        return read_card_file(GAME, text.encode(), date(2026, 8, 1))


def pool_of(files):
    cards, legality = {}, Legality()
    for new, sets in files:
        cards, legality = GAME.merge_cards(cards, new), legality.with_sets(sets)
    return Pool(cards, legality)


@pytest.fixture(scope="module")
def files():
    return [read(shared_text(f"setdata.{number}.json")) for number in range(1, 12)]


@pytest.fixture(scope="module")
def pool(files):
    return pool_of(files)


def refused(pool, mode, day):
    deck, _ = GAME.read_deck("", pool.cards)
    whole = replace(deck, cards=dict.fromkeys(pool.cards, 1), defs=dict(pool.cards))
    found = GAME.check_legality(whole, mode, {"on": day}, pool)
    return [problem.message for problem in found.problems]


def test_the_tournament_lists_are_legal_in_core_but_for_those_with_rotated_cards(pool):
    """Lines 60 and 261 call a card by the version in its record, not by its full name."""
    lists = [
        json.loads(line)["list"] for line in shared_text("tournament-decks.jsonl").splitlines()
    ]

    checks = [check_deck_list(GAME, "core", {"on": "2026-03-01"}, text, pool) for text in lists]

    illegal = {line: check for line, check in enumerate(checks, start=1) if check.problems}
    assert (len(checks), sorted(illegal)) == (319, [15, 17, 74, 202, 219])
    assert all(any("rotated out" in p.message for p in c.problems) for c in illegal.values())
    assert not any(check.warnings for check in checks)


def test_core_refuses_just_the_cards_that_no_record_allows(pool):
    names = {
        records[0]["fullName"]
        for records in printings().values()
        if not any(record["allowedInFormats"]["Core"]["allowed"] for record in records)
    }

    messages = refused(pool, "core", "2026-03-01")

    assert {
        message.split(" rotated out")[0].split(" is banned")[0] for message in messages
    } == names
    assert sum("is banned" in message for message in messages) == 2
    assert refused(pool, "infinity", "2026-03-01") == []


def test_newer_set_legality_rotates_sets_5_to_8(files):
    pool = pool_of([read(shared_text("set-legality.json")), *files])
    last_sets = [max(int(r["setCode"]) for r in records) for records in printings().values()]

    assert len(refused(pool, "core", "2026-07-16")) == sum(last < 5 for last in last_sets)
    assert len(refused(pool, "core", "2026-07-17")) == sum(last < 9 for last in last_sets)


def test_the_files_in_any_order_and_with_a_worse_source_give_the_same_cards(files, pool):
    whole = json.dumps({"cards": [each for records in printings().values() for each in records]})
    worse = read(shared_text("lorcana-api-sets-1-11.json"))

    def shown(cards, *hidden):
        fields = {key: GAME.card_fields(card) for key, card in cards.items()}
        return {key: f | dict.fromkeys(hidden) for key, f in fields.items()}

    mixed = pool_of(Random(1).sample([*files, worse], 12)).cards

    assert len(pool.cards) == 2066
    assert shown(pool_of(files[::-1]).cards) == shown(pool_of([read(whole)]).cards)
    assert mixed == GAME.merge_cards(pool.cards, worse[0])
    assert shown(mixed, "aliases", "printed") == shown(pool.cards, "aliases", "printed")
    assert all(set(card.aliases) <= set(mixed[key].aliases) for key, card in pool.cards.items())
