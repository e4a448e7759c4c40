from binascii import crc_hqx
from itertools import pairwise

import pytest
from click.testing import CliRunner

from service.cli import main

#: By the Cluster specification: CRC16 (XMODEM) of the hash tag, modulo 16,384.
SLOTS = [crc_hqx(str(tag).encode(), 0) % 16384 for tag in range(64)]


@pytest.mark.parametrize("primaries", [1, 3, 22, 63, 64])
def test_the_ranges_cover_every_slot_and_share_the_partitions_evenly(primaries):
    printed = CliRunner().invoke(main, ["slots", str(primaries)]).output
    rows = [tuple(map(int, line.split())) for line in printed.splitlines()]

    held = [sum(first <= slot <= last for slot in SLOTS) for first, last, _ in rows]

    assert (len(rows), rows[0][0], rows[-1][1]) == (primaries, 0, 16383)
    assert all(before[1] + 1 == after[0] for before, after in pairwise(rows))
    assert held == [count for *_, count in rows]
    assert max(held) - min(held) <= 1
