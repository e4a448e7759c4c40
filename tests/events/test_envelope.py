import json
from hashlib import sha256

import pytest

from events.envelope import NO_HASH, BadLogError, parse, seal

AT_MS = 1_798_192_803_120


def sealed(data=b'{"decision":6}'):
    return seal(7, "action_taken", 1, AT_MS, "seat:0", data, NO_HASH)


def test_an_event_is_one_line_of_json_hashed_as_stored():
    event = sealed()

    stored = json.loads(event.line)
    assert list(stored) == ["seq", "type", "v", "at", "actor", "data", "salt", "prev"]
    assert stored["at"] == "2026-12-25T10:00:03.120Z"
    assert stored["data"] == {"decision": 6}
    assert event.hash == sha256(event.line).hexdigest()
    assert parse(event.line, 7).at_ms == AT_MS


def test_equal_events_get_different_hashes_so_a_sealed_choice_cannot_be_guessed():
    assert len({sealed().hash for _ in range(20)}) == 20


def test_no_text_can_make_an_event_span_two_lines():
    reason = "a\nb\u2028c\u2029d\x85é"
    event = sealed(json.dumps({"reason": reason}, ensure_ascii=False).encode())

    assert len(event.line.decode().splitlines()) == 1
    assert json.loads(event.line)["data"]["reason"] == reason


@pytest.mark.parametrize(
    "damage",
    [
        lambda line: line[:-5],
        lambda line: line.replace(b'"seq":7', b'"seq":8'),
        lambda line: line.replace(b"10:00:03.120Z", b"10:00:03.1200"),
        lambda line: line.replace(b"seat:0", b"\xff"),
    ],
)
def test_a_damaged_line_is_named_by_its_place(damage):
    with pytest.raises(BadLogError) as raised:
        parse(damage(sealed().line), 7)
    assert raised.value.seq == 7
