"""Lines of play. A rewind leaves one line and goes on from a point of another."""

from collections.abc import Sequence


class Line:
    """The events that lead to one `seq`."""

    def __init__(self, rewinds: Sequence[tuple[int, int]], end: int) -> None:
        stretches = []
        for seq, to in reversed(rewinds):
            if seq <= end:
                stretches.append(range(seq, end + 1))
                end = to
        #: Oldest first.
        self.stretches = [range(1, end + 1), *reversed(stretches)]

    def __contains__(self, seq: int) -> bool:
        return any(seq in stretch for stretch in self.stretches)
