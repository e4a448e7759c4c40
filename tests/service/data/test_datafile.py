import gzip
import io
import stat
from contextlib import suppress
from hashlib import sha256

import pytest
from hypothesis import given, settings

from events.keys import Stream
from service.data import datafile
from service.data.datafile import (
    DataError,
    DataFile,
    Outages,
    SharedHash,
    StoredLog,
    write_data_file,
)
from service.data.logs import find_unplayable
from tests.support.fuzzing import damaged

ENTRIES = [
    Outages(5000, {1000: 4000}),
    StoredLog(Stream("match", "m1"), {"name:0": "Zoë\u2028\n李"}, {}, [b'{"seq":1}', b'{"seq":2}']),
    SharedHash("keys", {"k": "{}"}),
]


def sealed(body):
    return body + b'{"sha256":"%s"}\n' % sha256(body).hexdigest().encode()


BODY = (
    '{"format":"turnback-backup","version":1,"made_at":"1970-01-01T00:00:00.000Z"}\n'
    '{"entry":"outages","last_beat_ms":5000,"ends_by_start":{"1000":4000}}\n'
    '{"entry":"log","kind":"match","id":"m1","record":{"name:0":"Zoë\\u2028\\n李"},'
    '"marks":{},"events":2}\n'
    '{"seq":1}\n{"seq":2}\n'
    '{"entry":"hash","name":"keys","fields":{"k":"{}"}}\n'
).encode()
FILE = sealed(BODY)


def read(data):
    return list(DataFile(io.BytesIO(data), "backup").entries())


@pytest.mark.parametrize(("name", "unpack"), [("b.jsonl", bytes), ("b.jsonl.gz", gzip.decompress)])
def test_a_file_is_private_and_has_the_released_layout(tmp_path, name, unpack):
    write_data_file(tmp_path / name, "backup", 0, ENTRIES)

    assert unpack((tmp_path / name).read_bytes()) == FILE
    assert stat.S_IMODE((tmp_path / name).stat().st_mode) == 0o600
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_an_interrupted_write_leaves_the_old_file_and_no_other(tmp_path):
    def entries():
        yield ENTRIES[0]
        raise KeyboardInterrupt

    (tmp_path / "b").write_bytes(FILE)
    with pytest.raises(KeyboardInterrupt):
        write_data_file(tmp_path / "b", "backup", 0, entries())

    assert [path.read_bytes() for path in tmp_path.iterdir()] == [FILE]


@pytest.mark.parametrize("purpose", ["backup", "archive"])
def test_nothing_replaces_an_archive(tmp_path, purpose):
    write_data_file(tmp_path / "a.gz", "archive", 0, ENTRIES)
    before = (tmp_path / "a.gz").read_bytes()

    with pytest.raises(DataError, match="archive"):
        write_data_file(tmp_path / "a.gz", purpose, 1, [])
    assert (tmp_path / "a.gz").read_bytes() == before


@pytest.mark.parametrize(
    "copy",
    [
        FILE,
        gzip.compress(FILE),
        b"\xef\xbb\xbf" + FILE,
        FILE.replace(b"\n", b"\r\n"),
        b"\n" + FILE.replace(b"\n", b" \n\n"),
        FILE.rstrip(),
        FILE.decode().encode("utf-16"),
    ],
    ids=["plain", "gzip", "bom", "crlf", "blank lines", "no last line end", "utf-16"],
)
def test_a_copy_as_tools_save_it_reads_the_same(copy):
    assert read(copy) == ENTRIES


@pytest.mark.parametrize("whole", [FILE.rstrip(), gzip.compress(FILE)], ids=["plain", "gzip"])
def test_a_file_cut_anywhere_is_refused_on_opening(whole):
    for length in range(len(whole)):
        with pytest.raises(DataError):
            DataFile(io.BytesIO(whole[:length]), "backup")


def test_one_changed_bit_anywhere_is_refused_on_opening():
    for place in range(len(FILE.rstrip())):
        changed = FILE[:place] + bytes([FILE[place] ^ 2]) + FILE[place + 1 :]
        with pytest.raises(DataError):
            DataFile(io.BytesIO(changed), "backup")


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"", "empty"),
        (b"name,deck\n", "no header"),
        (FILE + FILE, "checksum"),
        (b'{"format":"turnback-match","version":1}\n', "turnback verify"),
        (sealed(BODY.replace(b"-backup", b"-archive")), "turnback unarchive"),
        (sealed(BODY.replace(b'"version":1', b'"version":2')), "version 2"),
        (sealed(BODY.replace(b'"events":2', b'"events":9')), "lacks events of match m1"),
        (sealed(BODY.replace(b'"keys"', b'"due"')), "cannot be read"),
    ],
)
def test_a_wrong_file_is_told_what_is_wrong(data, says):
    with pytest.raises(DataError, match=says):
        read(data)


def test_a_line_past_the_limit_is_refused_unread(monkeypatch):
    monkeypatch.setattr(datafile, "MAX_LINE", 1000)
    file = io.BytesIO(BODY + b"x" * 10_000_000)

    with pytest.raises(DataError, match="overlong"):
        DataFile(file, "backup")
    assert file.tell() < 100_000


@settings(max_examples=200)
@given(damaged(FILE) | damaged(gzip.compress(FILE, mtime=0)))
def test_damage_is_refused_or_changes_nothing(data):
    with suppress(DataError):
        assert read(data) == ENTRIES


@settings(max_examples=200)
@given(damaged(BODY))
def test_damage_under_a_fresh_checksum_gets_a_message_and_no_crash(body):
    with suppress(DataError):
        data_file = DataFile(io.BytesIO(sealed(body)), "backup")
        assert len(find_unplayable(data_file)) == len(list(data_file.logs()))
