"""Each cut beside what the standings would make of it now, which a correction or a drop changes."""

from typing import Literal, NamedTuple, TypeAlias

from projections.tournament.ranking import by_points, contenders_after, cut_from
from projections.tournament.state import Tournament

CutKind: TypeAlias = Literal["advance", "top"]
CutStatus: TypeAlias = Literal["to_come", "can_be_made_again", "stands"]


class Cut(NamedTuple):
    kind: CutKind
    #: None for a top cut that is still to come.
    after_round: int | None
    status: CutStatus
    #: Those who went on; a top cut's in order of seed.
    made: list[str]
    #: Those whom the standings put in it, the best first.
    earned: list[str]


def cuts_of(tournament: Tournament) -> list[Cut]:
    """In order of play."""
    cuts = [_advance(tournament, after) for after in sorted(tournament.advances)]
    return [*cuts, _top_cut(tournament)] if tournament.cut_size else cuts


def advancing(
    tournament: Tournament, after_round: int, size: int | None, points: int | None
) -> list[str]:
    """Everyone on `points` or more if that is given, and otherwise the best `size`."""
    rows = contenders_after(tournament, after_round)
    if points is not None:
        return [row.player for row in rows if row.points >= points]
    return [row.player for row in rows[:size]]


def went_on(tournament: Tournament, after_round: int) -> list[str]:
    return [
        player.id
        for player in tournament.players.values()
        if player.eliminated_after is None or player.eliminated_after > after_round
    ]


def _advance(tournament: Tournament, after: int) -> Cut:
    rule = tournament.advances[after]
    is_open = after == len(tournament.rounds) and tournament.bracket is None
    earned = advancing(tournament, after, rule.size, rule.points)
    status: CutStatus = "can_be_made_again" if is_open else "stands"
    return Cut("advance", after, status, went_on(tournament, after), earned)


def _top_cut(tournament: Tournament) -> Cut:
    size = tournament.cut_size
    if tournament.bracket is None:
        return Cut("top", None, "to_come", [], cut_from(tournament, size))
    seeds = list(tournament.bracket.seeds)
    after = sum(round_.stage != "bracket" for round_ in tournament.rounds)
    if after == len(tournament.rounds):
        return Cut("top", after, "can_be_made_again", seeds, cut_from(tournament, size))
    # A seed who has left since the bracket began did take a place in it.
    seeded = set(seeds)
    ranked = (row.player for row in by_points(tournament))
    earned = [player for player in ranked if player in seeded or tournament.is_active(player)]
    return Cut("top", after, "stands", seeds, earned[:size])
