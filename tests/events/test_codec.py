from typing import ClassVar

import pytest

from events.codec import Body, Codec
from events.envelope import NO_HASH, BadLogError, seal


class Waited(Body, frozen=True):
    TYPE: ClassVar[str] = "waited"
    V: ClassVar[int] = 3

    ms: int


CODEC = Codec(
    [Waited],
    {
        ("waited", 1): lambda data: {"seconds": data["minutes"] * 60},
        ("waited", 2): lambda data: {"ms": data["seconds"] * 1000},
    },
)


def stored(version, data, kind="waited"):
    return seal(4, kind, version, 0, "system", data, NO_HASH)


@pytest.mark.parametrize(
    ("version", "data"), [(1, b'{"minutes":2}'), (2, b'{"seconds":120}'), (3, b'{"ms":120000}')]
)
def test_old_versions_are_lifted_one_step_at_a_time(version, data):
    assert CODEC.read(stored(version, data)) == Waited(120_000)


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        (stored(4, b"{}"), "version 4 of waited is unknown"),
        (stored(1, b"{}", "danced"), "'danced' is unknown"),
        (stored(3, b'{"ms":"long"}'), "does not fit waited"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(event, cause):
    with pytest.raises(BadLogError, match=cause):
        CODEC.read(event)
