import gzip

import pytest

from events.export import ExportError, read_logs


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \r\n", "is empty"),
        (gzip.compress(b'{"format":"turnback-match"}', mtime=0), "compressed file"),
        (b"Name,Deck\n", "is not JSON"),
        (b"[1]\n", "is not an object"),
        (b'{"format":"x","version":1,"id":"m","events":0}', "has no valid `events`, `head`"),
    ],
)
def test_a_file_that_is_no_export_is_refused_with_the_cause(data, cause):
    with pytest.raises(ExportError, match=cause):
        read_logs(data)
