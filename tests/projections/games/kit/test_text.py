import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from projections.games.kit.text import binary_kind, decode_text, name_words

WESTERN = "Name\nJosé Muñoz\nZoë O’Brien\nBjörn Müller\n"


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"],
)
def test_western_names_survive_every_usual_encoding(encoding):
    assert decode_text(WESTERN.encode(encoding)) == WESTERN


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("René", "cp1252"),
        ("Émile Çelik\nSøren Åberg\nJoão Gonçalves\nÞóra", "cp1252"),
        ("4 Pip – Lamplighter\n2 Pip’s Lantern — “lit”", "cp1252"),
        ("Jürgen Weiß\nBärbel Köhler", "cp850"),
        ("Łukasz Wałęsa\nMałgorzata Dąbrowska", "cp1250"),
        ("Имя\nИван Петров\nМария Смирнова\nАлексей Иванов", "cp1251"),
        ("名前\n山田太郎\n佐藤さくら\n鈴木ひろし", "cp932"),
    ],
)
def test_an_unmarked_legacy_encoding_is_recognised(text, encoding):
    assert decode_text(text.encode(encoding)) == text


def test_one_damaged_byte_does_not_garble_the_rest_of_utf8():
    assert decode_text(WESTERN.encode() + b"\xff") == WESTERN + "\ufffd"


def test_an_accent_far_into_a_file_decides_its_encoding():
    text = "Ann Lee\n" * 20_000 + "José Muñoz"
    assert decode_text(text.encode("mac_roman")) == text


def test_a_name_has_the_same_words_however_it_is_spelt():
    assert name_words("Zoë’s LAMP – No. 9") == ["zoes", "lamp", "no", "9"]
    assert name_words("zoes lamp-no ９") == ["zoes", "lamp", "no", "9"]


def test_binary_files_are_told_from_text():
    assert binary_kind(b"%PDF-1.7") == "a PDF"
    assert binary_kind(bytes(range(256))) == "binary data"
    assert binary_kind(WESTERN.encode("utf-16-le")) is None


@settings(derandomize=True, deadline=None, database=None)
@given(st.binary())
def test_any_bytes_give_text_that_can_be_stored(data):
    text = decode_text(data)
    assert text.encode().decode() == text
