import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from projections.games.kit.cards import CardFileError
from projections.games.lorcana.cards.files import read_printed_cards
from tests.support.fuzzing import JSON_VALUES, jumbled

SHIFT = "Shift 2 (You may pay 2 ⬡ to play this on top of\none of your characters named Zoë.)"
GRIND = "DAILY GRIND ⟳, 1 ⬡ — Chosen character\ngets +1 ¤ this turn."
NUMBERS = {"cost": 4, "strength": 0, "willpower": 3, "lore": 2}
VERSION_2 = NUMBERS | {
    "id": 7,
    "number": 14,
    "setCode": "9",
    "fullName": "Zoë - Miller's Daughter",
    "name": "Zoë",
    "version": "Miller's Daughter",
    "type": "Character",
    "color": "Amber-Steel",
    "colors": ["Amber", "Steel"],
    "inkwell": True,
    "subtypes": ["Floodborn", "Hero"],
    "fullText": f"{SHIFT}\n{GRIND}",
    "fullTextSections": [SHIFT, GRIND],
    "abilities": [{"fullText": SHIFT}, {"fullText": GRIND, "name": "DAILY GRIND"}],
}
VERSION_1 = NUMBERS | {
    "id": 7,
    "number": 14,
    "setNumber": 9,
    "baseName": "Zoë",
    "subtitle": "Miller's Daughter",
    "type": "Character",
    "color": "Amber-Steel",
    "inkwell": True,
    "subtypes": ["Floodborn", "Hero"],
    "fullText": f"{SHIFT}\n{GRIND}",
    "abilities": [SHIFT],
    "effects": [{"name": "DAILY GRIND", "text": GRIND.removeprefix("DAILY GRIND ")}],
}
LORCAST = NUMBERS | {
    "id": "crd_1",
    "collector_number": "14",
    "set": {"code": "9"},
    "name": "Zoë",
    "version": "Miller’s Daughter",
    "type": ["Character"],
    "ink": None,
    "inks": ["Steel", "Amber"],
    "inkwell": True,
    "classifications": ["Floodborn", "Hero"],
    "lang": "en",
    "text": "Shift 2 {I}\nDAILY GRIND {E}, 1 {I} – Chosen character gets +1 {S} this turn.",
}
LORCANA_API = {key.title(): value for key, value in NUMBERS.items()} | {
    "Set_Num": 9,
    "Card_Num": 14,
    "Name": "Zoe - Millers daughter",
    "Type": "Character",
    "Color": "Amber, Steel",
    "Inkable": True,
    "Classifications": "Floodborn, Hero",
    "Body_Text": "Shift 2\\nDaily Grind - {e}, 1{i}: Chosen character gets +1{s} this turn.",
}
OWN = {"id": "zoe", "name": "Zoë", "type": "character", "inks": ["amber"], "inkable": True}


def read(content):
    return read_printed_cards(json.dumps(content).encode())


def texts_of(text):
    return list(read([LORCAST | {"text": text}])[0].texts)


@pytest.mark.parametrize(
    "content",
    [
        {"metadata": {"language": "en"}, "cards": [VERSION_2]},
        {"cards": [VERSION_1]},
        [LORCAST],
        {"results": [LORCAST, LORCAST | {"lang": "fr", "version": "Fille du meunier"}]},
        [LORCANA_API],
    ],
)
def test_every_source_gives_the_same_card(content):
    (card,) = read(content)
    assert (card.id, card.type, card.problem) == ("zoe-millers-daughter", "character", None)
    assert (card.inks, card.inkable) == (("amber", "steel"), True)
    assert (card.cost, card.strength, card.willpower, card.lore) == (4, 0, 3, 2)
    assert card.classifications == ("Floodborn", "Hero")
    assert card.texts == ("Shift 2", "{E}, 1 {I} — Chosen character gets +1 {S} this turn.")
    assert "9-14" in card.aliases


@pytest.mark.parametrize(
    "content", [[OWN], {"cards": [OWN]}, [OWN, {"id": "x"}], [{"id": "x", "name": "X"}]]
)
def test_our_own_form_is_left_to_its_own_reader(content):
    assert read(content) is None


@pytest.mark.parametrize(
    "record",
    [
        LORCANA_API | {"Name": "Hush - Hush", "Type": "Action - Song", "Classifications": None},
        LORCAST | {"name": "Hush - Hush", "type": ["Action", "Song"], "classifications": None},
    ],
)
def test_a_song_is_an_action_with_no_numbers_but_its_cost(record):
    (card,) = read([record | {"version": None}])
    assert (card.type, card.classifications, card.strength) == ("action", ("Song",), None)
    assert (card.name, card.version) == ("Hush - Hush", None)


@pytest.mark.parametrize("step", [1, -1])
def test_reprints_merge_into_the_earliest_regular_printing(step):
    copies = [
        VERSION_2 | {"id": 1, "number": 2, "promoGrouping": "P1", "cost": 1},
        VERSION_2 | {"id": 2, "setCode": "10", "cost": 2},
        VERSION_2,
    ]
    (card,) = read(copies[::step])
    assert (card.cost, card.aliases) == (4, ("1", "10-14", "2", "7", "9-14", "P1-2"))


def test_a_number_that_two_cards_share_names_neither():
    cards = read([VERSION_2, VERSION_2 | {"id": 8, "version": "Baker", "fullName": ""}])
    assert [card.aliases for card in cards] == [("7",), ("8",)]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"cost": None}, "cost is missing"),
        ({"lore": None}, "lore is missing"),
        ({"strength": -1}, "strength is not a whole number"),
        ({"inks": ["Pearl"]}, "pearl"),
        ({"inkwell": None}, "inkable"),
        ({"type": ["Vehicle"]}, "Vehicle"),
        ({"text": None, "keywords": ["Rush"]}, "rules text is missing"),
        ({"text": ["Rush"]}, "rules text"),
        ({"text": "Draw a card. " * 200}, "2,000 characters"),
        ({"name": None}, "name is missing"),
    ],
)
def test_one_bad_record_is_marked_and_the_rest_are_read(change, cause):
    good, bad = read([LORCAST, LORCAST | {"version": "Baker"} | change])
    assert good.problem is None
    assert cause in bad.problem


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ({"metadata": {"language": "de"}, "cards": [VERSION_2]}, "German"),
        ({"cards": [VERSION_1 | {"type": "Personnage"}]}, "French"),
        ([LORCAST | {"lang": "ja"}], "Japanese"),
        ([LORCAST | {"text": "Elige un personaje y roba dos cartas de tu mazo."}], "language"),
        ([{"title": "Zoë"}], "not a card file from"),
        ({"cards": [{"amount": 4, "name": "Zoë"}]}, "not a card file from"),
        ([LORCAST, 3], "Record 2"),
        ([LORCAST | {"cost": None}], "cost is missing"),
    ],
)
def test_a_foreign_or_unknown_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(CardFileError, match=cause):
        read(content)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bodyguard, Resist + 1", ["Bodyguard", "Resist +1"]),
        ("<Rush> (Any words.) <Ward>", ["Rush", "Ward"]),
        ("Challenger +2: (Any\nwords.)", ["Challenger +2"]),
        ("Evasive: Only characters with Evasive can challenge this character.", ["Evasive"]),
        ("Shift: Discard 2 cards (You may do so.)", ["Shift: Discard 2 cards"]),
        ("Goose Shift 3 (Any words.)\nHONK Draw a card.", ["Goose Shift 3", "Draw a card."]),
        (
            "Shift 2 (You may play this on top of one named Pip or Zoë.)",
            ["Shift 2", "You may play this on top of one named Pip or Zoë."],
        ),
        ("Rush (\nDraw a card.", ["Rush", "(Draw a card."]),
        ("HONK Draw a card.&nbsp;", ["Draw a card."]),
        ("Glide\nHONK Draw a card.", ["Glide", "Draw a card."]),
        ("(A character with cost 2 or more can {E} to sing this song for free.)", []),
        ("STEP 2 2 {I} - Draw a card.", ["2 {I} — Draw a card."]),
        ("ME FIRST A character here gets +1 {L}.", ["A character here gets +1 {L}."]),
        ("Over to you - Banish this item - Draw a card.", ["Banish this item — Draw a card."]),
        ("Banish This Item - Draw a card.", ["Banish This Item — Draw a card."]),
        (
            "Choose one:\n- Draw a card.\n· Gain 1 lore.",
            ["Choose one: • Draw a card. • Gain 1 lore."],
        ),
        ("HONK Ready him.\nHe gets –1 {s}.", ["Ready him. He gets -1 {S}."]),
        ("ONE Draw a card. TWO When he quests, win.", ["Draw a card.", "When he quests, win."]),
        ("Geese gain “{E} - Gain 1 lore.”", ['Geese gain "{E} — Gain 1 lore."']),
        ("He gains Rush. (They can challenge the turn they're played.)", ["He gains Rush."]),
        (
            "Ward\n(This character counts as being named Pip.)",
            ["Ward", "This character counts as being named Pip."],
        ),
    ],
)
def test_text_is_reduced_to_one_paragraph_an_ability(text, expected):
    assert texts_of(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Draw a card. (Then discard your hand.)",
        "He gains Rush. (He can't quest.)",
        "Choose One: Draw a card.",
        "Once Per Turn: Draw a card.",
        "Your characters named Pip - Lamplighter get +1 {S}.",
        "DRAW TWO CARDS.",
        "DRAW TWO cards.",
        "Evasive characters get +1 {S}.",
        "Ward, unless you have no cards.",
    ],
)
def test_words_that_may_be_rules_are_kept(text):
    assert texts_of(text) == [text]


def test_words_that_only_one_field_of_a_record_holds_are_kept():
    record = VERSION_2 | {"fullText": "Rush\nSkip your turn.", "fullTextSections": ["Rush"]}
    assert read([record])[0].texts == ("Rush", "Skip your turn.")
    record = VERSION_2 | {"fullText": "Rush", "fullTextSections": ["Rush", "Ward"]}
    assert read([record])[0].texts == ("Rush", "Ward")


PIECES = ["Shift 2", "Rush", "NAME ", "Name - ", "{E}", "(", ")", "\n", " ", "•", ": ", ", ", "."]
FUZZ = settings(derandomize=True, deadline=None, database=None, max_examples=150)


@FUZZ
@given(jumbled(PIECES))
def test_a_rule_on_its_own_line_survives_whatever_stands_above_it(text):
    assert "draw 7 cards" in " ".join(texts_of(f"{text}\nWhen he quests, draw 7 cards."))


@FUZZ
@given(st.sampled_from([VERSION_1, VERSION_2, LORCAST, LORCANA_API]), st.data())
def test_any_value_in_any_field_gives_cards_or_a_refusal(record, data):
    values = JSON_VALUES | jumbled(PIECES)
    changes = data.draw(st.dictionaries(st.sampled_from(list(record)), values, max_size=3))
    try:
        cards = read([record | changes])
    except CardFileError:
        return
    assert all(card.id and card.inks and all(card.texts) for card in cards)


@pytest.mark.parametrize(
    ("kind", "text", "expected"),
    [
        ("Character", "WARM UP 1: {i} - Draw a card.", ["1 {I} — Draw a card."]),
        ("Character", "TEA: {e},1 {i} - Draw a card.", ["{E}, 1 {I} — Draw a card."]),
        (
            "Character",
            "Boo! Give chosen villain character - 2 {s}.",
            ["Give chosen Villain character -2 {S}."],
        ),
        (
            "Character",
            "HOP He gains Rush. (They can challenge the turn they're played.",
            ["He gains Rush."],
        ),
        (
            "Action",
            "Banish chosen item.\nIts player gains 1 lore.",
            ["Banish chosen item. Its player gains 1 lore."],
        ),
        (
            "Action",
            "You pay 1 {i} less to play this action.\nDraw a card.",
            ["You pay 1 {I} less to play this action.", "Draw a card."],
        ),
    ],
)
def test_lorcana_apis_slips_of_typography_are_mended(kind, text, expected):
    (card,) = read([LORCANA_API | {"Type": kind, "Body_Text": text}])
    assert list(card.texts) == expected


@pytest.mark.parametrize(
    "text", [None, "- A character with cost 2 or more can {e} to sing this song for free."]
)
def test_an_action_whose_text_lorcana_api_lost_is_not_played_as_a_blank(text):
    card, _ = read(
        [LORCANA_API | {"Name": "Hush", "Type": "Action", "Body_Text": text}, LORCANA_API]
    )
    assert "rules text is missing" in card.problem


def test_fields_of_a_later_version_are_passed_over_and_a_keyword_of_one_is_kept():
    juggle = "Juggle 2 ⬡ (Once a turn, you may pay 2 ⬡ to juggle.)"
    later = {
        "names": ["Zoë"],
        "subtypes": ["Vineling", "Red Panda"],
        "allowedInFormats": {"Core": {"allowed": "soon"}, "Pauper": {"allowed": True}, "Other": 1},
        "maxCopiesInDeck": "many",
        "fullText": juggle,
        "fullTextSections": [juggle],
        "abilities": [{"fullText": juggle, "keyword": "Juggle", "timing": {"once": True}}],
    }
    (card,) = read([VERSION_2 | later])
    assert (card.problem, card.classifications) == (None, ("Vineling", "Red Panda"))
    assert len(card.texts) == 1 and card.texts[0].startswith("Juggle 2")
