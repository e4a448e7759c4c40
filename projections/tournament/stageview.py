"""Cuts and draft pods, as the API shows them."""

from projections.tournament.cuts import Cut, cuts_of
from projections.tournament.views import Reader, View


def cuts_view(reader: Reader) -> View:
    made = [cut for cut in cuts_of(reader.tournament) if cut.status != "to_come"]
    return {"cuts": [cut_view(reader, cut) for cut in made]}


def cut_view(reader: Reader, cut: Cut) -> View:
    is_same_field = set(cut.made) == set(cut.earned)
    return {
        **_heading(cut),
        "size": len(cut.made),
        "players": cut.made,
        "changes": _changes(reader, cut.made, cut.earned),
        "is_reseeded": cut.kind == "top" and is_same_field and cut.made != cut.earned,
    }


def cut_effects(reader: Reader, before: list[Cut]) -> list[View]:
    """What has happened to each cut's places since `before`."""
    earned = {(cut.kind, cut.after_round): cut.earned for cut in before}
    return [
        {
            **_heading(cut),
            "changes": _changes(reader, was, cut.earned),
            "is_reseeded": cut.kind == "top" and set(was) == set(cut.earned) and was != cut.earned,
        }
        for cut in cuts_of(reader.tournament)
        for was in [earned.get((cut.kind, cut.after_round), cut.earned)]
    ]


def pods_view(reader: Reader, round_number: int | None = None) -> View:
    """Those of a round, or else of the one that is under way or next."""
    tournament = reader.tournament
    pods = tournament.coming_pods if round_number is None else tournament.pods_in(round_number)
    if pods is None:
        return {"first_round": None, "last_round": None, "pods": []}

    def seat(number: int, player: str) -> View:
        has_left = not tournament.is_active(player)
        return {"seat": number, "player": player, "name": reader.name(player), "left": has_left}

    return {
        "first_round": pods.first_round,
        "last_round": pods.last_round,
        "pods": [
            {"pod": number, "seats": [seat(*place) for place in enumerate(pod, start=1)]}
            for number, pod in enumerate(pods.seats, start=1)
        ],
    }


def _heading(cut: Cut) -> View:
    return {"kind": cut.kind, "after_round": cut.after_round, "status": cut.status}


def _changes(reader: Reader, old: list[str], new: list[str]) -> list[View]:
    was, now = set(old), set(new)
    return [
        {"player": player, "name": reader.name(player), "change": "in" if player in now else "out"}
        for player in (*new, *old)
        if (player in was) != (player in now)
    ]
