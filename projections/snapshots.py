"""Packing snapshots. One that other code made is ignored, so their format needs no migration."""

import zlib
from functools import cache
from hashlib import blake2b
from importlib.util import find_spec
from pathlib import Path

from projections.games.registry import game_modules


def pack(state: bytes) -> bytes:
    return _code_fingerprint() + zlib.compress(state, level=1)


def unpack(snapshot: bytes | None) -> bytes | None:
    fingerprint = _code_fingerprint()
    if snapshot is None or not snapshot.startswith(fingerprint):
        return None
    try:
        return zlib.decompress(snapshot[len(fingerprint) :])
    except zlib.error:
        return None


@cache
def _code_fingerprint() -> bytes:
    """Data files count too: a snapshot names shipped cards and does not hold them."""
    sources = set(Path(__file__).parent.rglob("*"))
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
