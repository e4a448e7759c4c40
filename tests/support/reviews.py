"""A short game with a blunder in it."""

from tests.support.by_hand import counter, edit


def give_up_a_win(api, **settings):
    """Gives a Lorcana match and its last move, in which a seat at 19 lore does not quest."""
    match = api.new_match("lorcana", **{"seed": "review", "first": 0, **settings})
    while True:
        seat, decision = match.open_decision()
        if {"quest", "end_turn"} <= {listed["action"]["type"] for listed in decision["actions"]}:
            break
        match.step(("ink", "play", "end_turn"))
    edit(match, counter(seat, "lore", 19))
    seq = match.step(("end_turn",))["seq"]
    match.concede(seat)
    return match, seat, seq
