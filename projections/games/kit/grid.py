"""A board of spaces named `a1`, `b1`, ..., with steps and distances worked out once."""

from collections.abc import Callable, Container, Mapping, Sequence
from typing import Literal, TypeAlias

#: A space's number: row by row, so a1 is 0 and b1 is 1.
Space: TypeAlias = int
Directions: TypeAlias = Literal["orthogonal", "diagonal", "all"]

_ORTHOGONAL = ((0, -1), (-1, 0), (1, 0), (0, 1))
_DIAGONAL = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_STEPS: dict[Directions, tuple[tuple[int, int], ...]] = {
    "orthogonal": _ORTHOGONAL,
    "diagonal": _DIAGONAL,
    "all": _ORTHOGONAL + _DIAGONAL,
}


class Grid:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns = columns
        self.rows = rows
        self.spaces = range(columns * rows)
        self.names = [f"{chr(ord('a') + self.column(s))}{self.row(s) + 1}" for s in self.spaces]
        self.by_name = {name: space for space, name in enumerate(self.names)}
        #: For each space, the straight lines that lead away from it, nearest space first.
        self.lines: Mapping[Directions, Sequence[Sequence[Sequence[Space]]]] = {
            directions: [self._lines_from(space, directions) for space in self.spaces]
            for directions in _STEPS
        }
        self.neighbours: Mapping[Directions, Sequence[Sequence[Space]]] = {
            directions: [[line[0] for line in lines] for lines in by_space]
            for directions, by_space in self.lines.items()
        }
        #: `distance[a][b]` counts orthogonal steps, whatever lies between.
        self.distance = [[self._steps(a, b) for b in self.spaces] for a in self.spaces]

    def column(self, space: Space) -> int:
        return space % self.columns

    def row(self, space: Space) -> int:
        return space // self.columns

    def at(self, column: int, row: int) -> Space | None:
        if 0 <= column < self.columns and 0 <= row < self.rows:
            return row * self.columns + column
        return None

    def reachable(
        self,
        start: Space,
        steps: int,
        enterable: Container[Space],
        directions: Directions = "orthogonal",
        can_cross: Callable[[Space], bool] | None = None,
    ) -> dict[Space, int]:
        """The steps needed to each space within reach, the start included. Paths may turn.

        A path may end on a space that fails `can_cross`, but not go on from it.
        """
        neighbours = self.neighbours[directions]
        reached = {start: 0}
        frontier = [start]
        for step in range(1, steps + 1):
            next_frontier = []
            for space in frontier:
                for neighbour in neighbours[space]:
                    if neighbour not in reached and neighbour in enterable:
                        reached[neighbour] = step
                        if can_cross is None or can_cross(neighbour):
                            next_frontier.append(neighbour)
            if not next_frontier:
                break
            frontier = next_frontier
        return reached

    def _steps(self, a: Space, b: Space) -> int:
        return abs(self.column(a) - self.column(b)) + abs(self.row(a) - self.row(b))

    def _lines_from(self, start: Space, directions: Directions) -> list[list[Space]]:
        lines = []
        for across, down in _STEPS[directions]:
            line: list[Space] = []
            column, row = self.column(start), self.row(start)
            while (space := self.at(column := column + across, row := row + down)) is not None:
                line.append(space)
            if line:
                lines.append(line)
        return lines
