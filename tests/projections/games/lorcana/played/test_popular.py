"""Every card that is in 1% or more of the tournament lists."""

import json
from collections import Counter
from importlib import import_module
from pathlib import Path

from projections.games.lorcana.cards.files import card_id
from tests.projections.games.lorcana.played.register import TESTED, TEXT
from tests.projections.games.lorcana.real import RealTable, body, printings, shared_text

EXERTS_ALL_INK = ("Ink Geyser", "Mufasa - Ruler of Pride Rock")


def popular():
    """The newest record of each."""
    lists = [
        json.loads(line)["list"] for line in shared_text("tournament-decks.jsonl").splitlines()
    ]
    held = Counter()
    for text in lists:
        held.update({card_id(line.split(" ", 1)[1]) for line in text.splitlines()})
    records = [printings()[key][-1] for key, count in held.items() if count * 100 >= len(lists)]
    assert len(records) == 200
    return records


def abilities(record):
    """Its keywords, and `TEXT` if it does anything else. A song's reminder has no name."""
    listed = record.get("abilities", [])
    keywords = {each["keyword"] for each in listed if "keyword" in each}
    has_text = record.get("effects") or any("name" in each for each in listed)
    return keywords | {TEXT} if has_text else keywords


def test_each_has_a_test_of_its_text_and_of_each_keyword():
    for path in Path(__file__).parent.glob("test_*.py"):
        import_module(f"{__package__}.{path.stem}")
    untested = {
        record["fullName"]: missing
        for record in popular()
        if (missing := abilities(record) - TESTED[card_id(record["fullName"])])
    }
    assert untested == {}


def test_each_costs_and_inks_as_printed():
    for record in popular():
        name, t = record["fullName"], RealTable()
        held = t.add(name)
        assert t.can("ink", held) == record["inkwell"], name
        t.play_held(held)
        assert t.me.ready_ink == 10 - record["cost"] or name in EXERTS_ALL_INK, name


def test_each_character_without_text_quests_and_falls_as_printed():
    for record in popular():
        if record["type"] == "Character" and not abilities(record):
            name, t = record["fullName"], RealTable()
            mine, foe = t.put(name), t.rival(body(record["willpower"] - 1, 20))
            t.quest(mine).end_turn().fight(foe, mine)
            assert (t.me.lore, foe.damage) == (record["lore"], record["strength"]), name
            assert t.in_play(mine), name
            t.fight(t.rival(body(1)), mine)
            assert t.banished(mine), name
