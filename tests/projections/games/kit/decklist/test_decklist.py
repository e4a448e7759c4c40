import json
from base64 import b64encode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from projections.games.kit.cards import CardDef
from projections.games.kit.decklist import Entry, read_deck_list
from tests.support.fuzzing import JSON_VALUES, damaged, jumbled


class Versioned(CardDef):
    version: str | None = None

    @property
    def full_name(self):
        return f"{self.name} - {self.version}" if self.version else self.name


CATALOG = {
    card.id: card
    for card in [
        Versioned(id="pip-lamp", name="Pip", version="Lamplighter", aliases=("12", "1-14")),
        Versioned(id="pip-sweep", name="Pip", version="Chimney Sweep", aliases=("11-4",)),
        Versioned(id="zoe", name="Zoë", version="Miller's Daughter", aliases=("31",)),
        Versioned(id="geese", name="12 Geese"),
        Versioned(id="row", name="Row, Row Home!"),
        Versioned(id="marks", name="X Marks the Well"),
        Versioned(id="keep", name="Keep"),
        Versioned(id="salt", name="Salt & Iron"),
    ]
}
DECK = {"pip-lamp": 4, "zoe": 2}
PIP, ZOE = "Pip - Lamplighter", "Zoë - Miller's Daughter"
RECORDS = [
    {"amount": 4, "name": "Pip", "version": "Lamplighter"},
    {"amount": 2, "name": "Zoë", "version": "Miller's Daughter"},
]
TABLETOP = [{"CardID": 100, "Name": "Card", "Nickname": name} for name in [PIP] * 4 + [ZOE] * 2]
LACKEY = (
    '<deck version="0.8"><meta><game>any</game></meta>\n<superzone name="Deck">\n'
    + "".join(f'<card><name id="x">{n}</name><set>A</set></card>\n' for n in [PIP] * 4 + [ZOE] * 2)
    + '</superzone><superzone name="Sideboard"><card><name>Salt & Iron</name></card></superzone>'
    + "</deck>"
)
CODE = b64encode("Pip_Lamplighter$4|Zoë_Miller's Daughter$2|".encode()).decode()
SAME_DECK = [
    CODE,
    f"My deck\n{CODE[:30]}\n{CODE[30:].rstrip('=')}\n",
    f"https://table.example/import?name=Mine&id={CODE}",
    "Pip_Lamplighter$4|Zoë_Miller's Daughter$2",
    f'Count,Name,Notes\n4,{PIP},"first line\n\n1 Keep, ""maybe"""\n2,"Zoë -\nMiller\'s Daughter",',
    f'Notes;Count;Name\n"one\ntwo";4;{PIP}\n;2;{ZOE}',
    f'4,{PIP},"first line\nsecond line"\n2,{ZOE},',
    f"4 {PIP}\n2 {ZOE}",
    f"4x {PIP}\r\n2 x {ZOE}\r\n",
    f"x4 {PIP}\r2× {ZOE}",
    f"{PIP} x4\n{ZOE} (2)",
    f"Saturday\n{PIP} x4\n{ZOE} x2",
    f"# count, name\n4 {PIP}\n2 {ZOE}",
    f"// exported\n{json.dumps(RECORDS)}",
    f"{PIP}: 4\n{ZOE}\t2",
    f"3 {PIP}\n2 {ZOE}\n{PIP}",
    "\n".join([PIP] * 4 + [ZOE] * 2),
    "\ufeff4 PIP – LAMPLIGHTER\n2\u00a0zoe—millers daughter",
    "4 Pip, Lamplighter\n2 Zoë (Miller’s Daughter)",
    f"4 {PIP} *\n2 {ZOE} *E*",
    f"4 {PIP} (ABC) 14 *F*\n2 {ZOE} [Promo] # the best",
    f"- 4 {PIP}\n• 2 {ZOE}",
    f"1. 4x {PIP}\n2. 2x {ZOE}",
    "4 pip-lamp\n2 Zoë",
    "4 001-014\n2 31",
    f"# mine\n// really\n4 {PIP}\n\n-----\n2 {ZOE}\nhttps://example.com/deck",
    f"My Saturday deck\nFormat: Core\n\nCharacters (6)\n4 {PIP}\n2 {ZOE}\n\nTotal: 6",
    f"2026 champion\n6 Characters\n4 {PIP}\n\nFinishers\n2 {ZOE}\n6 cards",
    f"[Deck]\n4 {PIP}\n== Late game ==\n2 {ZOE}",
    f"Deck\n4 {PIP}\n2 {ZOE}\n\nSideboard\n2 Keep\n\n1 No Such Card",
    f"// Maybeboard\n2 Keep\n// Main\n4 {PIP}\n2 {ZOE}\nSB: 1 Keep",
    f"4 {PIP}\n2 {ZOE}\nSideboard:\nUnits:\n1 Keep\nItems:\n1 Keep",
    f"```\n4 {PIP}\n2 {ZOE}\n```",
    f'4,"{PIP}"\n"2","{ZOE}"',
    f"{PIP};4;\n{ZOE};2;",
    "4,Pip,Lamplighter,Rare\n2,Zoë,Miller's Daughter,Common",
    f"Count,Name\n4,{PIP}\n,\n2,Zoë, Miller's Daughter\nTotal,6",
    "sep=;\nMy deck\nName;Version;Cost;Qty\nPip;Lamplighter;1;4\nZoë;Miller's Daughter;3;2.0",
    f"Card Name\tQuantity\tBoard\n{PIP}\t4\tmain\n{ZOE}\t2\t\nKeep\t1\tSideboard",
    f"| # | Count | Card |\n|---|---|---|\n| 1 | 4 | {PIP} |\n| 2 | 2 | {ZOE} |",
    json.dumps({"hash": "1f", "inks": ["amber"], "cards": RECORDS}),
    json.dumps(RECORDS),
    json.dumps({PIP: 4, ZOE: 2}),
    json.dumps({"name": "Mine", "main": {PIP: 4, ZOE: 2}, "sideboard": {"Keep": 1}}),
    json.dumps([{"names": {"en": "Mine"}, "cardsAndAmounts": {"12": 4, "31": 2}}]),
    json.dumps({"cards": [{"id": 12, "amount": 4}, {"card": {"id": 31}, "amount": 2}]}),
    json.dumps([f"4 {PIP}", ZOE, ZOE]),
    json.dumps({"ObjectStates": [{"Name": "DeckCustom", "ContainedObjects": TABLETOP}]}),
    LACKEY,
    f'<?xml version="1.0"?><cockatrice_deck><zone name="main"><card number="4" name="{PIP}"/>'
    f'<card number="2" name="{ZOE}"/></zone></cockatrice_deck>',
]


def read(source):
    return read_deck_list(source, CATALOG)


@pytest.mark.parametrize("text", SAME_DECK, ids=range(len(SAME_DECK)))
@pytest.mark.parametrize("encoding", [None, "utf-8-sig", "utf-16"])
def test_every_format_gives_the_same_deck(text, encoding):
    deck_list = read(text.encode(encoding) if encoding else text)
    assert (deck_list.counts(), deck_list.problems) == (DECK, [])


@pytest.mark.parametrize(
    ("line", "counts"),
    [
        ("12 Geese", {"geese": 1}),
        ("3 12 Geese", {"geese": 3}),
        ("12 Geese x3", {"geese": 3}),
        ("3 X Marks the Well", {"marks": 3}),
        ("3 x X Marks the Well", {"marks": 3}),
        ("3,Row, Row Home!", {"row": 3}),
        ("3 Salt and Iron", {"salt": 3}),
        ("3 11-4", {"pip-sweep": 3}),
    ],
)
def test_digits_and_marks_in_a_name_are_not_taken_for_a_count(line, counts):
    assert read(line).counts() == counts


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Home: Keep\n3 Zoë", 1),
        ("Home field: 1 Keep\n3 Zoë", 1),
        ("Home\n1 Keep\n\n3 Zoë", 2),
        ("# Home\nKeep\n\n3 Zoë", 2),
        ("1 Keep (home)\n3 Zoë", 1),
        ("Keep [Home]\n3 Zoë", 1),
        ('{"home": "Keep",\n"cards": {"Zoë": 3}}', 1),
    ],
)
def test_a_heading_or_a_tag_gives_the_section(text, line):
    home, other = read(text).entries
    assert home == Entry("keep", 1, line, "home")
    assert (other.key, other.section) == ("zoe", None)


def test_all_problems_come_at_once_with_lines_and_nearest_names():
    deck_list = read("# mine\n4 Pip - Lamplihgter *E*\n\n2 Pip\n1 Keep\n0 Zoë\nHome: Kepe\n3 Qqq")
    assert deck_list.counts() == {"keep": 1}
    assert [(problem.line, problem.suggestions[:1]) for problem in deck_list.problems] == [
        (2, (PIP,)),
        (4, ("Pip - Chimney Sweep",)),
        (6, ()),
        (7, ("Keep",)),
        (8, ()),
    ]
    assert "ambiguous" in deck_list.problems[1].message


@pytest.mark.parametrize(
    "line",
    [
        "2 Zoë - Baker",
        "2 Zoë (Baker)",
        "2,Zoë,Baker",
        "2 Keep, 2 Zoë",
        "Pip - Lamplihgter",
        "12",
        "-2 Keep",
        "2.5 Keep",
        "2. Keep",
        "1000 Keep",
        "1 " + "Keep" * 200,
        "9" * 400 + " Keep",
    ],
    ids=lambda line: line[:20],
)
@pytest.mark.parametrize("number", [1, 2])
def test_a_doubtful_line_is_reported_and_never_guessed(line, number):
    lines = ["1 Salt & Iron"]
    lines.insert(number - 1, line)
    deck_list = read("\n".join(lines))
    assert deck_list.counts() == {"salt": 1}
    assert [problem.line for problem in deck_list.problems] == [number]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"Count,Name\n4,{PIP}\n\n2,Kepe", 4),
        ('{"cards": [\n{"name": "Keep"},\n{"name": "Kepe"}]}', 3),
        ("\n<deck>\n<card><name>Kepe</name></card></deck>", 3),
    ],
)
def test_problems_in_exports_have_lines_too(text, line):
    assert [(p.line, p.suggestions[0]) for p in read(text).problems] == [(line, "Keep")]


@pytest.mark.parametrize(
    "text", ["https://decks.example/abc?x=12345678", "decks.example/abc", "Mine: www.decks.example"]
)
def test_a_link_is_told_from_a_list(text):
    (problem,) = read(text).problems
    assert "links are not read" in problem.message


def test_rows_keep_their_line_numbers_below_a_cell_of_several_lines():
    deck_list = read('Count,Name,Notes\n1,Keep,"a\nb\nc"\n1,Kepe,')
    assert [problem.line for problem in deck_list.problems] == [5]


def test_a_playable_card_stands_in_for_an_unsupported_one_of_its_name():
    catalog = CATALOG | {"old": Versioned(id="old", name="Keep", unsupported="Too odd.")}
    assert read_deck_list("1 Keep", catalog).counts() == {"keep": 1}


def test_two_cards_of_one_name_are_offered_by_id():
    catalog = CATALOG | {"keep-2": Versioned(id="keep-2", name="Keep")}
    assert read_deck_list("1 Keep", catalog).problems[0].suggestions == ("keep", "keep-2")
    assert read_deck_list("1 keep\n1 keep-2", catalog).counts() == {"keep": 1, "keep-2": 1}


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "names no cards"),
        ("# only a comment", "names no cards"),
        (b"PK\x03\x04", "zip archive"),
        ("x" * (2**20 + 1), "1 MB"),
        ("x" * 100_001, "100,000 characters"),
        ("1 Keep\n" * 2_001, "2,000 lines"),
        ("1 " + "Keep" * 200, "500 characters"),
        ('{"cards": [', "cut off"),
        ('{"Keep": 1, "Keep": 2}', "twice"),
        ("[" * 50_000, "nested too deeply"),
        (json.dumps([{"cards": RECORDS}] * 2), "holds 2 decks"),
        (json.dumps(["Keep"] * 2_001), "2,000 entries"),
        ("<deck><card></deck>", "not valid XML"),
        ('<!DOCTYPE d [<!ENTITY a "b">]><deck>&a;</deck>', "entities"),
        ("Count,Name\n#REF!,Keep", "whole number"),
        ('[{"amount": 4, "name": null}]', "name is missing"),
        ("Name,Version,Owned\nPip,Lamplighter,4", "column called Count"),
    ],
    ids=lambda value: value[:20],
)
def test_an_unreadable_list_gets_one_problem_that_names_the_cause(source, cause):
    deck_list = read(source)
    assert deck_list.entries == []
    (problem,) = deck_list.problems
    assert cause in problem.message


PIECES = [PIP, "Keep", "4", "x", " ", "\n", ",", '"', "(", ")", "*", ":", "#", "Home", "Sideboard"]
PIECES += ["Count,Name\n", "<deck>", "<card>", "</card>", "</deck>", "\t", "-", "²", "\ud800"]
KEYS = st.sampled_from(["cards", "name", "card", "version", "amount", "home", "Nickname", "Keep"])
DOCUMENTS = st.recursive(JSON_VALUES, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner))


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(
    jumbled(PIECES)
    | DOCUMENTS.map(json.dumps)
    | st.sampled_from(SAME_DECK).map(str.encode).flatmap(damaged)
)
def test_any_input_gives_known_cards_or_problems(source):
    deck_list = read(source)
    assert deck_list.entries or deck_list.problems
    assert all(entry.key in CATALOG and entry.copies > 0 for entry in deck_list.entries)
    assert all(problem.message.encode() for problem in deck_list.problems)


def test_a_version_that_begins_with_a_hash_is_no_comment():
    deck_list = read_deck_list("4 Zoë - #1 Fan *E*", CATALOG)
    assert (deck_list.entries, [problem.line for problem in deck_list.problems]) == ([], [1])
