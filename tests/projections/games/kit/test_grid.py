import pytest

from projections.games.kit.grid import Grid

GRID = Grid(4, 3)


def spaces(names):
    return {GRID.by_name[name] for name in names.split()}


def reach(start, steps, blocked="", **options):
    enterable = set(GRID.spaces) - spaces(blocked)
    reached = GRID.reachable(GRID.by_name[start], steps, enterable, **options)
    return {GRID.names[space]: cost for space, cost in reached.items()}


def test_spaces_are_numbered_row_by_row():
    assert " ".join(GRID.names) == "a1 b1 c1 d1 a2 b2 c2 d2 a3 b3 c3 d3"
    assert (GRID.by_name["c2"], GRID.column(6), GRID.row(6), GRID.at(2, 1)) == (6, 2, 1, 6)


@pytest.mark.parametrize("place", [(-1, 1), (4, 0), (0, -1), (0, 3)])
def test_there_is_no_space_off_the_edge(place):
    assert GRID.at(*place) is None


@pytest.mark.parametrize(
    ("space", "directions", "expected"),
    [
        ("d1", "orthogonal", "c1 d2"),
        ("a2", "diagonal", "b1 b3"),
        ("b2", "all", "a1 b1 c1 a2 c2 a3 b3 c3"),
    ],
)
def test_neighbours_never_wrap_round(space, directions, expected):
    assert set(GRID.neighbours[directions][GRID.by_name[space]]) == spaces(expected)


def test_lines_run_from_the_nearest_space_to_the_edge():
    lines = GRID.lines["all"][GRID.by_name["d3"]]
    named = {" ".join(GRID.names[space] for space in line) for line in lines}
    assert named == {"d2 d1", "c3 b3 a3", "c2 b1"}


def test_distance_is_the_orthogonal_steps_over_an_empty_board():
    assert GRID.distance[GRID.by_name["a1"]][GRID.by_name["d3"]] == 5
    for start in GRID.spaces:
        assert GRID.reachable(start, 9, GRID.spaces) == dict(enumerate(GRID.distance[start]))


def test_paths_turn_round_obstacles():
    assert reach("a1", 4, "b1 b2") == {"a1": 0, "a2": 1, "a3": 2, "b3": 3, "c3": 4}


def test_a_path_may_end_on_a_space_that_it_cannot_cross():
    swamps = spaces("a1 a2")
    assert reach("a1", 3, "b1", can_cross=lambda space: space not in swamps) == {"a1": 0, "a2": 1}


def test_diagonal_steps_pass_between_obstacles_and_no_steps_go_nowhere():
    assert reach("a1", 1, "b1 a2", directions="all") == {"a1": 0, "b2": 1}
    assert reach("a1", 0) == {"a1": 0}
