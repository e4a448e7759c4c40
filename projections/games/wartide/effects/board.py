"""The shape of the board: routes, back rows, and closing up after it breaks."""

from projections.games.kit.grid import Space
from projections.games.kit.viewers import Seat
from projections.games.kit.windows import opponents
from projections.games.wartide.state import Field, State


def find_field(state: State, origin: Space) -> Field | None:
    """The field that was dealt to a space, wherever it is now; None if it was destroyed."""
    field = state.board.get(origin)
    if field is not None and field.origin == origin:
        return field
    return next((field for field in state.board.values() if field.origin == origin), None)


def back_row(state: State, seat: Seat) -> list[Space]:
    """The home and the fields to its left and right (WT-G8)."""
    home = state.players[seat].home
    if home is None:
        return []
    grid = state.grid
    row = grid.row(home)
    return [s for s in (home - 1, home, home + 1) if s in state.board and grid.row(s) == row]


def routes(state: State, start: Space, steps: int) -> dict[Space, int]:
    """The steps to each field within a walk of `steps`, the start included (WT-G11)."""
    return state.grid.reachable(start, steps, state.board)


def has_way_out(state: State, space: Space) -> bool:
    return not state.board.keys().isdisjoint(state.grid.neighbours["orthogonal"][space])


def enemy_homes(state: State, seat: Seat) -> list[Space]:
    """The homes of the opponents who are still in, in turn order."""
    homes = [state.players[other].home for other in opponents(seat, state.seats)]
    return [home for home in homes if home is not None]


def homes_joined(state: State) -> bool:
    homes = [player.home for player in state.players if player.home is not None]
    return routes(state, homes[0], len(state.board)).keys() >= set(homes)


def compact(state: State, destroyer: Seat) -> None:
    """Slide fields until a path joins all the homes again (WT-35, WT-G20)."""
    row = state.grid.row(enemy_homes(state, destroyer)[0])
    while not homes_joined(state):
        moves = _pass_toward(state, row)
        if not moves:
            _shift(state, _without_empty_columns(state))
            return
        _shift(state, moves)


def _pass_toward(state: State, row: int) -> dict[Space, Space]:
    grid = state.grid
    filled = set(state.board)
    moves = {}
    for space in sorted(filled, key=lambda space: (abs(grid.row(space) - row), space)):
        ahead = space + grid.columns if grid.row(space) < row else space - grid.columns
        if grid.row(space) != row and ahead not in filled:
            filled.remove(space)
            filled.add(ahead)
            moves[space] = ahead
    return moves


def _without_empty_columns(state: State) -> dict[Space, Space]:
    grid = state.grid
    kept = sorted({grid.column(space) for space in state.board})
    gaps = {space: grid.column(space) - kept.index(grid.column(space)) for space in state.board}
    return {space: space - gap for space, gap in gaps.items() if gap}


def _shift(state: State, moves: dict[Space, Space]) -> None:
    """Move fields, with all that is on them."""
    for field in state.board.values():
        field.space = moves.get(field.space, field.space)
    state.board = dict(sorted((field.space, field) for field in state.board.values()))
    for unit in state.units.values():
        unit.space = moves.get(unit.space, unit.space)
    for player in state.players:
        if player.home is not None:
            player.home = moves.get(player.home, player.home)
    names = state.grid.names
    state.emit("fields_shifted", moves={names[old]: names[new] for old, new in moves.items()})
