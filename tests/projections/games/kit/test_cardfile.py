import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from projections.games.kit.cardfile import MAX_FILE_BYTES, read_own_cards
from projections.games.kit.cards import CardDef, CardFileError
from tests.support.fuzzing import damaged


class Unit(CardDef):
    cost: int


SCOUT = {"id": "scout", "name": "Éclaireur", "cost": 1}
EXPECTED = [Unit(id="scout", name="Éclaireur", cost=1)]


def read(content, encoding="utf-8"):
    return read_own_cards(json.dumps(content, ensure_ascii=False).encode(encoding), Unit)


@pytest.mark.parametrize("content", [[SCOUT], {"cards": [SCOUT]}, SCOUT, [SCOUT, SCOUT]])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_each_wrapping_and_encoding_gives_the_same_card(content, encoding):
    assert read(content, encoding) == EXPECTED


def test_every_faulty_card_is_named_with_its_field():
    cards = [
        SCOUT,
        {"id": "ogre", "name": "Ogre", "cost": "two"},
        {"id": "imp", "name": "Imp", "cost": 1, "csot": 1},
        SCOUT | {"cost": 2},
        {"id": "ghost", "name": " ", "cost": 1},
    ]
    with pytest.raises(CardFileError) as refusal:
        read(cards)
    refusal.match(r"Card 2 \(ogre\): [^.]*`cost`")
    refusal.match(r"Card 3 \(imp\): [^.]*`csot`")
    refusal.match(r"Card 4 \(scout\): [^.]*same `id`")
    refusal.match(r"Card 5 \(ghost\): `name`")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "is empty"),
        (b"[]", "holds no cards"),
        (b'{"cards": 3}', "needs a list of cards"),
        (b'[{"id": "a"', "cut off"),
        (b'[\n{"id": "a",}]', "line 2"),
        (b"<html></html>", "HTML"),
        (b"PK\x03\x04", "zip archive"),
        (b"[" * 70 + b"]" * 70, "nested too deeply"),
        (b"[" * 100_000, "nested too deeply"),
        (b"[" + b"[]," * 1_000_000 + b"[]]", "JSON values"),
        (b"[" + b"0," * 20_000 + b"0]", "the limit is 20,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(CardFileError, match=cause):
        read_own_cards(data, Unit)


def test_an_oversized_file_is_refused():
    with pytest.raises(CardFileError, match="32 MB"):
        read_own_cards(b" " * (MAX_FILE_BYTES + 1), Unit)


@settings(derandomize=True, deadline=None, database=None)
@given(st.binary() | damaged(json.dumps([SCOUT]).encode()))
def test_any_file_gives_named_cards_or_a_refusal(data):
    try:
        cards = read_own_cards(data, Unit)
    except CardFileError:
        return
    assert cards
    assert all(card.id and card.name for card in cards)
