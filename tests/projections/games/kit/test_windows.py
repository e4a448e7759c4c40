from projections.games.kit.windows import Window, opponents, turn_order


def anyone(seat):
    return True


def test_turn_order_goes_round_the_table():
    assert turn_order(2, 4) == [2, 3, 0, 1]


def test_opponents_skip_teammates():
    assert [opponents(1, 2), opponents(2, 4), opponents(3, 6)] == [[0], [3, 1], [4, 0, 2]]


def test_a_seat_is_asked_until_it_passes_and_then_never_again():
    window = Window.against(2, 4, "attack")
    assert [window.next_asked(anyone), window.next_asked(anyone)] == [3, 3]
    window.record_pass()
    assert window.next_asked(anyone) == 1
    window.record_pass()
    assert window.next_asked(anyone) is None


def test_a_seat_that_plainly_cannot_react_loses_its_place():
    window = Window.against(0, 4, "attack")
    assert window.next_asked(lambda seat: seat == 3) == 3
    assert window.next_asked(lambda seat: seat == 1) is None
