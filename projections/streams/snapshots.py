"""Packing snapshots. One that other code made is ignored, so their format needs no migration."""

import zlib
from functools import cache
from hashlib import blake2b
from importlib.util import find_spec
from pathlib import Path

from events.store import STEADY_PART, Snapshot
from projections.games.registry import game_modules
from projections.streams.projection import Dump

_LABEL_SIZE = 8


def pack(seq: int, dump: Dump) -> dict[int, bytes]:
    """What to store, by `seq`."""
    label = _label(dump.steady)
    packed = {seq: label + zlib.compress(dump.changing, level=1)}
    if dump.steady:
        packed[STEADY_PART] = zlib.compress(dump.steady, level=1)
    return packed


def unpack(snapshot: Snapshot) -> Dump | None:
    label, changing = snapshot.own[:_LABEL_SIZE], snapshot.own[_LABEL_SIZE:]
    try:
        if label == _label(b""):
            return Dump(zlib.decompress(changing))
        steady = zlib.decompress(snapshot.steady)
        return Dump(zlib.decompress(changing), steady) if label == _label(steady) else None
    except zlib.error:
        return None


def _label(steady: bytes) -> bytes:
    """Ties a snapshot to the code that made it, and to the steady part that goes with it."""
    return blake2b(steady, key=_code_fingerprint(), digest_size=_LABEL_SIZE).digest()


@cache
def _code_fingerprint() -> bytes:
    """Data files count too: a snapshot names shipped cards and does not hold them."""
    sources = set(Path(__file__).parents[1].rglob("*"))
    for module in game_modules():
        spec = find_spec(module.partition(".")[0])
        if spec is not None and spec.origin is not None:
            origin = Path(spec.origin)
            sources |= set(origin.parent.rglob("*")) if spec.parent else {origin}
    digest = blake2b(digest_size=8)
    for source in sorted(sources):
        if source.is_file() and "__pycache__" not in source.parts:
            digest.update(source.read_bytes())
    return digest.digest()
