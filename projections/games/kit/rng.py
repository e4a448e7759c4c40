"""The match's randomness: a keyed counter generator that no Python release can change."""

from hashlib import blake2b
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")
_WORDS = 1 << 64


class Rng(Struct):
    """Word `n` of a stream is the 8-byte BLAKE2b of `"<stream>:<n>"` under `key`, big-endian.

    Streams count separately, so a roll of the dice never moves a deck's next shuffle.
    """

    key: bytes
    counters: dict[str, int] = {}

    def below(self, bound: int, stream: str) -> int:
        """A uniform integer from 0 to `bound - 1`."""
        # Words past the last whole multiple of the bound would favour small results.
        fair_limit = _WORDS - _WORDS % bound
        while True:
            count = self.counters.get(stream, 0)
            self.counters[stream] = count + 1
            digest = blake2b(f"{stream}:{count}".encode(), key=self.key, digest_size=8).digest()
            word = int.from_bytes(digest)
            if word < fair_limit:
                return word % bound

    def roll(self, sides: int) -> int:
        return self.below(sides, "dice") + 1

    def shuffle(self, items: list[T], stream: str) -> None:
        """Fisher-Yates, from the last item down."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1, stream)
            items[last], items[other] = items[other], items[last]
