"""A moderator's or a player's own file."""

import json
import re
from pathlib import Path
from random import Random

import pytest
import yaml

from projections.games.conformance import check_game
from projections.games.expedition import GAME
from projections.games.kit.viewers import PUBLIC
from tests.projections.games.expedition.support import cast_of, seated, starter

BARROW = (Path(__file__).parent / "data" / "barrow.yaml").read_text(encoding="utf-8")
AS_DATA = yaml.safe_load(BARROW)


def read(source, catalog=GAME.cards):
    deck, problems = GAME.read_deck(source, catalog)
    assert problems == []
    return deck


def problem_of(source):
    deck, (problem,) = GAME.read_deck(source, GAME.cards)
    assert deck.cards == {}
    return problem


def test_the_files_characters_go_to_the_players_who_brought_none():
    state = seated(read(BARROW), None, None, None)
    assert state.title == "The Barrow"
    assert cast_of(state) == ["Zoë Brandt", "Old Fenwick", "Isaude the Warden"]
    fenwick = GAME.view(state, PUBLIC)["characters"][1]
    assert [fenwick[name] for name in ("wounds", "ranged", "shadowed")] == [2, 2, True]
    own = seated(read(BARROW), starter("Pell the Slinger"), None, None)
    assert cast_of(own) == ["Pell the Slinger", "Old Fenwick", "Zoë Brandt"]


def test_the_file_may_say_who_sits_where():
    state = seated(read(BARROW + "party: [tamsin, Zoe Brandt]\n"), None, None)
    assert cast_of(state) == ["Tamsin the Duelist", "Zoë Brandt"]


def test_a_file_may_use_a_shipped_scenario_or_be_just_a_name():
    source = "scenario: the sunken road\ncharacters: [{name: No, wounds: 4}]"
    state = seated(read(source), None, read("Pell the Slinger"))
    assert (state.title, cast_of(state)) == ("The Sunken Road", ["No", "Pell the Slinger"])


def test_two_sheets_of_one_name_overwrite_neither_each_other_nor_the_moderators_enemy():
    sheets = [read(f"name: Cellar Rat\nwounds: {wounds}") for wounds in (3, 9)]
    state = seated(None, *sheets)
    assert [hero["wounds"] for hero in GAME.view(state, PUBLIC)["characters"]] == [3, 9]


def test_the_match_pins_what_it_uses_and_nothing_else():
    imported = {"kind": "enemy", "id": "ghoul", **AS_DATA["enemies"][0], "name": "Ghoul"}
    catalog = {**GAME.cards, "ghoul": GAME.read_cards(json.dumps([imported]).encode())[0]}
    deck = read("name: Crypt\ncombats: [{name: One, enemies: [Ghoul, Cellar Rat]}]", catalog)
    catalog.clear()
    assert {c.name for c in deck.defs.values() if hasattr(c, "rank")} == {"Ghoul", "Cellar Rat"}
    state = seated(deck, None)
    GAME.apply(state, 0, {"type": "begin_combat", "variant": "standard"})
    assert GAME.view(state, PUBLIC)["counters"][0] == {"wounds": 5}


@pytest.mark.parametrize(
    "source",
    [
        json.dumps(AS_DATA),
        json.dumps(AS_DATA, indent="\t", ensure_ascii=False).encode(),
        json.dumps(AS_DATA, separators=(",", ":")).encode("utf-8-sig"),
        BARROW.replace("\n", "\r\n").encode("cp1252"),
        BARROW.encode("utf-16"),
        "---\n" + BARROW.replace("wounds:", "Wounds:").replace("rank: boss", "rank: Boss"),
        BARROW.replace("[Bitter Tonic]", "bitter tonic").replace("true", "yes"),
        "```yaml\n" + BARROW.replace(" ", "\u00a0").replace("ë", "e\u0308") + "```",
        "// A comment\n" + json.dumps(AS_DATA),
    ],
    ids=["json", "tabs", "bom", "windows", "utf-16", "capitals", "shorthand", "pasted", "comment"],
)
def test_a_file_reads_the_same_however_it_was_saved(source):
    assert read(source) == read(BARROW)


def test_json_escapes_and_yaml_merges_are_understood():
    assert cast_of(seated(None, read(json.dumps({"name": "💀/", "wounds": 1})))) == ["💀/"]
    twins = read("characters:\n- &a {name: A, wounds: 7}\n- {<<: *a, name: B}")
    assert [(card.name, card.wounds) for card in twins.defs.values()] == [("A", 7), ("B", 7)]


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("wounds: 2", "wounds: lots", 10, "characters[1].wounds: Expected a whole number."),
        ("wounds: 2", "wounds: 0", 10, "characters[1].wounds: Expected a whole number >= 1."),
        ("    wounds: 2\n", "", 9, "characters[1]: It needs the field `wounds`."),
        ("melee: 3", "mele: 3", 5, "characters[0].mele: Unknown field."),
        ("{lore: 3}", "{luck: 3}", 12, "characters[1].skills.luck: Unknown field."),
        ("[Crit,", "[Crot,", 7, "characters[0].feats[0]: There is no feat 'Crot'."),
        ("add_chits", "explode", 18, "feats[0].effect.do: Unknown value 'explode'."),
        ("Old Fenwick", "zoe brandt", 9, "characters[1]: Another character has this name or id."),
        ("ranged: 2", "wounds: 2", 11, "The key wounds is given twice."),
        (
            "Grave Hound",
            "Crit",
            46,
            "scenario.combats[1].variants[1].enemies[1]: There is no enemy",
        ),
        ("standard,", "standard, players: 1,", 42, "No variant is for a party of 2"),
        ("feats:\n", "fetas:\n", 15, "fetas: Unknown section"),
        ("    melee: 3", "\tmelee: 3", 5, "indent with spaces"),
    ],
)
def test_a_mistake_gets_a_message_with_its_place(old, new, line, message):
    problem = problem_of(BARROW.replace(old, new, 1))
    assert message in problem.message
    assert problem.line == line


def test_a_sheet_without_a_name_is_told_so():
    assert "needs the field `name`" in problem_of("wounds: 4\nranged: 3").message


def test_a_mistake_in_json_gets_its_line_and_a_suggestion():
    problem = problem_of('{\n "name": "A",\n "wounds": 3,\n "feats": ["Raly"]\n}')
    assert (problem.line, problem.suggestions) == (4, ("Rally",))
    assert problem_of('{\n "name": "A"\n "wounds": 3\n}').line == 3


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
CHAIN = "characters:\n- &a0 [x]\n" + "".join(f"- &a{n + 1} [[[[*a{n}]]]]\n" for n in range(90))


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (BOMB, "more than 20,000 values"),
        ("&a [*a]", "no finished anchor"),
        ("[" * 40 + "]" * 40, "nests more than 16 deep"),
        ("[" * 100_000, "nest"),
        ("#" * 300_000, "larger than 256 KB"),
        ("name: !!python/object/apply:os.getcwd []", "is not allowed"),
        ("name: !<%C0%80> A", "is not allowed"),
        ("%TAG !e! %ED%A0%80\n---\nname: !e!x A", "is not allowed"),
        ("name: A\n---\nname: B", "second document"),
        ("? [a]\n: b", "A key must be plain text"),
        ("name: A\x00B", "U+0000"),
        ("name: \ud800", "U+D800"),
        ('{"name": "\\ud800"}', "not valid JSON or YAML"),
        (b"PK\x03\x04", "a zip archive"),
        ("", "must be a character sheet"),
        ("[1, 2]", "must be a character sheet"),
        ("enemies: []", "no scenario and no character"),
        ("party: [" + "pell, " * 7 + "]", "at most 6"),
        ("name: A\nwounds: " + "9" * 5000, "wounds"),
    ],
    ids=range(19),
)
def test_a_file_past_a_limit_or_of_another_kind_is_refused(source, message):
    assert message in problem_of(source).message


def test_no_more_than_twenty_mistakes_are_listed():
    assert len(GAME.read_deck(CHAIN, GAME.cards)[1]) == 20


def test_a_brought_scenario_conforms():
    players = [GAME.default_deck("standard", seat, 4, {}) for seat in (1, 2, 3)]
    check_game(GAME, "standard", decks=[read(BARROW), *players], games=12, depth=0.3)


def test_the_barrow_reaches_every_save_result_and_fate_and_a_second_mortal_wound():
    deck, rng, reached = read(BARROW), Random(1), set()
    for key in range(40):
        state = seated(deck, None, None, None, key=bytes([key]))
        while state.result is None:
            seat = rng.choice(GAME.waiting_on(state))
            facts = GAME.apply(state, seat, rng.choice(GAME.actions(state, seat)))
            reached |= {fact.get("outcome") or fact.get("fate") for fact in facts}
            if [fact["type"] for fact in facts[1:3]] == ["throws_revealed", "died"]:
                reached.add("second mortal wound")
    assert reached >= {"win", "tie", "loss", "die", "dying", "shadowed", "second mortal wound"}


def test_a_damaged_file_is_refused_or_plays_to_the_end():
    rng, played = Random(2), 0
    for _ in range(400):
        at = rng.randrange(len(BARROW))
        junk = rng.choice(["", "0", "~", ":", "[", "}", "*a", "&a ", "\n", "- ", "!", '"', "9"])
        deck, problems = GAME.read_deck(BARROW[:at] + junk + BARROW[at + 1 :], GAME.cards)
        if not problems:
            state, played = seated(deck, None, None), played + 1
            while state.result is None:
                seat = GAME.waiting_on(state)[0]
                GAME.play(state, seat, rng.choice(GAME.actions(state, seat)))
    assert 0 < played < 400


def test_the_files_in_the_manual_can_be_played():
    page = Path(__file__).parents[4] / "docs" / "games" / "expedition-files.md"
    scenario, character = re.findall(r"```yaml\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    state = seated(read(scenario), None, read(character))
    assert (state.title, cast_of(state)) == ("The Old Mill", ["Wren", "Corvin"])
