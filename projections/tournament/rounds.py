"""Folding the events that order, pair, publish, reseat, unpair and time a round."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain, count, repeat

from projections.errors import ConflictError, InvalidError
from projections.tournament import events, tables
from projections.tournament.bracket import fix_forfeits, next_tables, release_forfeits
from projections.tournament.byes import byes_to_take, has_earned_bye
from projections.tournament.events import Pair
from projections.tournament.numbering import fixed_tables, table_numbers
from projections.tournament.pods import seat_newcomers
from projections.tournament.ranking import cut_from
from projections.tournament.settings import Stage
from projections.tournament.state import Bracket, Folding, Round, Table, Timer, Tournament

_SHOWN_TABLES = 10


def order_round(folding: Folding, body: events.RoundOrdered) -> None:
    tournament = folding.tournament
    if body.round != len(tournament.rounds) + 1:
        raise ConflictError("wrong_round", f"The next round is {len(tournament.rounds) + 1}.")
    if tournament.rounds:
        _require_another_round(tournament, body.by_hand)
    else:
        _close_check_in(folding)
    tournament.rounds.append(new_round(tournament, body.round, publish=body.publish))
    tournament.halted = False
    seat_newcomers(folding)


def new_round(tournament: Tournament, number: int, *, publish: bool = True) -> Round:
    settings = tournament.settings
    stage: Stage = "swiss" if settings.format == "swiss" else "round_robin"
    if settings.eliminates or tournament.bracket:
        stage = "bracket"
    return Round(
        number=number,
        stage=stage,
        best_of=settings.best_of_in(stage),
        scoring=settings.scoring if stage == "swiss" else "match",
        publish_when_paired=publish,
        timer=Timer(settings.round_ms_in(stage)),
    )


def pair_round(folding: Folding, body: events.RoundPaired) -> None:
    tournament = folding.tournament
    round_ = tournament.round(body.round)
    if round_.phase != "pairing":
        raise ConflictError("already_paired", f"Round {body.round} is paired already.")
    check_pairs(tournament, body.tables)
    if not body.tables:
        raise InvalidError.field("tables", "A round needs at least one table.")
    if round_.stage == "bracket":
        bracket = bracket_to_play(tournament)
        seating = onto_nodes(tournament, bracket, body.tables)
        tournament.bracket = bracket
        seat_bracket(folding, round_, seating)
    else:
        numbers = table_numbers(tournament, body.tables, count(1))
        for number, pair in zip(numbers, body.tables, strict=True):
            tables.seat(folding, round_, number, pair, None)
    round_.phase = "draft"


def bracket_to_play(tournament: Tournament) -> Bracket:
    """An elimination event draws its bracket from those who are in, until it is published."""
    bracket = tournament.bracket
    if bracket is not None and (bracket.tables or not tournament.settings.eliminates):
        return bracket
    return Bracket([player for player in tournament.seeding() if tournament.is_active(player)])


def seat_bracket(folding: Folding, round_: Round, seating: dict[str, Pair]) -> None:
    round_.tables, round_.seats = {}, {}
    byes_last = sorted(seating, key=lambda node: seating[node][1] is None)
    numbers = table_numbers(folding.tournament, [seating[node] for node in byes_last], count(1))
    for number, node in zip(numbers, byes_last, strict=True):
        tables.seat(folding, round_, number, seating[node], node)


def publish_round(folding: Folding, body: events.RoundPublished) -> None:
    tournament = folding.tournament
    round_ = tournament.round(body.round)
    if round_.phase != "draft":
        raise ConflictError("not_a_draft", f"Round {body.round} is {round_.status}, not a draft.")
    require_finished(tournament.rounds[:-1])
    if tournament.bracket is not None and tournament.bracket.tables:
        fix_forfeits(tournament, tournament.bracket)
    round_.phase = "published"
    if tournament.settings.online:
        round_.timer.running_since = folding.now_ms
    note_attendance(tournament, round_)
    seated = round_.in_order()
    folding.add_fact(
        "round_published", round=body.round, tables=list(map(tables.pairing_of, seated))
    )
    for table in seated:
        tables.open_table(folding, table)


def reseat(folding: Folding, body: events.TablesReseated) -> None:
    tournament = folding.tournament
    round_ = tournament.round(body.round)
    if round_.phase == "pairing" or round_ is not tournament.rounds[-1]:
        raise ConflictError("wrong_round", "Only the latest round is reseated, once it is paired.")
    fresh = [pair for pair in body.tables if not _is_seated(round_, pair)]
    _check_once(chain(*body.tables, body.sit_out))
    check_pairs(tournament, fresh)
    for player in body.sit_out:
        _check_entered(tournament, player)
    moved = [player for player in chain(*fresh, body.sit_out) if player in round_.seats]
    leaving = [round_.tables[n] for n in sorted({round_.seats[str(player)] for player in moved})]
    for table in leaving:
        if _has_result(tournament, table):
            raise ConflictError("has_result", f"Table {table.number} has a result already.")
    if round_.stage == "bracket":
        _check_bracket_reseat(tournament, leaving, fresh)
    if len(leaving) == len(round_.tables) and not fresh:
        raise InvalidError.field("tables", "A round needs a table. Unpair it instead.")
    replace_tables(folding, round_, leaving, fresh)


def replace_tables(
    folding: Folding, round_: Round, leaving: list[Table], fresh: list[Pair]
) -> None:
    """New tables take the numbers of the old ones first."""
    tournament = folding.tournament
    # A fixed table may stand far from the rest, so the numbering does not go on from it.
    ordinary = {
        number
        for number, table in round_.tables.items()
        if number not in fixed_tables(tournament, (table.a, table.b))
    }
    reused = [table.number for table in leaving if table.number in ordinary]
    offered = chain(reused, count(max(ordinary, default=0) + 1))
    for table in leaving:
        tables.unseat(folding, table)
    numbers = table_numbers(tournament, fresh, offered, round_.tables)
    nodes = chain((table.node for table in leaving), repeat(None))
    for pair, number, node in zip(fresh, numbers, nodes, strict=False):
        tables.seat(folding, round_, number, pair, node)
    if round_.phase == "draft":
        renumber(tournament, round_)
    else:
        note_attendance(tournament, round_)


def draft_round(tournament: Tournament) -> Round | None:
    """The draft to mend by hand. A bracket's is drawn again after the event."""
    last = tournament.rounds[-1] if tournament.rounds else None
    return last if last and last.phase == "draft" and last.stage != "bracket" else None


def seat_in_draft(folding: Folding, draft: Round, player: str) -> None:
    """Against a bye that can be taken, or else with a bye."""
    tournament = folding.tournament
    seat_newcomers(folding)
    plays = draft.stage == "swiss" and not has_earned_bye(tournament.players[player], draft)
    bye = byes_to_take(tournament, draft, player)[-1:] if plays else []
    replace_tables(folding, draft, bye, [(bye[0].a, player) if bye else (player, None)])


def leave_draft(folding: Folding, draft: Round, player: str) -> None:
    """Take a player's table out, and find their opponent another."""
    if (table := draft.table_of(player)) is not None:
        replace_tables(folding, draft, [table], [])
        for opponent in set(table.players) - {player}:
            seat_in_draft(folding, draft, opponent)


def unpair(folding: Folding, body: events.RoundUnpaired) -> None:
    tournament = folding.tournament
    round_ = tournament.round(body.round)
    cut_follows = tournament.bracket is not None and round_.stage != "bracket"
    if round_ is not tournament.rounds[-1] or cut_follows:
        raise ConflictError(
            "wrong_round", "Only the latest round is unpaired, and not after a cut."
        )
    if body.round in tournament.advances:
        raise ConflictError("advanced", "A cut follows this round. Take that back first.")
    decided = [table.number for table in round_.in_order() if _has_result(tournament, table)]
    if decided and not body.reason:
        raise ConflictError(
            "has_result",
            f"Round {body.round} has results. To throw them away, give a `reason`.",
            tables=decided,
        )
    if round_.phase == "published":
        folding.add_fact("round_unpaired", round=body.round)
    for table in round_.in_order():
        tables.unseat(folding, table)
    remove_last_round(tournament)
    if tournament.bracket is not None:
        release_forfeits(tournament, tournament.bracket)
    tournament.halted = True


def remove_last_round(tournament: Tournament) -> None:
    tournament.rounds.pop()
    for player in tournament.players.values():
        player.joined_after = min(player.joined_after, len(tournament.rounds))
    tournament.pods = [p for p in tournament.pods if p.first_round <= len(tournament.rounds) + 1]
    if not tournament.rounds:
        tournament.attendance = tournament.bracket = None


def change_timer(folding: Folding, body: events.TimerChanged) -> None:
    tournament = folding.tournament
    round_ = published(tournament, body.round)
    timer = round_.timer
    if body.table is not None and body.action != "extend":
        raise InvalidError.field("table", "Only an extension is for one table.")
    if body.action == "extend":
        _extend(round_, body)
    elif body.action == "pause":
        round_.timer = Timer(timer.length_ms, timer.elapsed_ms(folding.now_ms))
    elif body.ms is not None:
        round_.timer = Timer(body.ms, 0, folding.now_ms)
        # The new length may be shorter, so each open game's time limits are checked again.
        for number in sorted(round_.open):
            for game in tournament.games_at(round_.tables[number]):
                folding.order(game)
    elif timer.length_ms is None:
        raise InvalidError.field("seconds", "This round has no length, so give one.")
    elif timer.running_since is None:
        timer.running_since = folding.now_ms
    folding.add_fact("timer", round=body.round, action=body.action, ms=body.ms, table=body.table)


def credit_outage(folding: Folding, body: events.RoundTimeCredited) -> None:
    timer = published(folding.tournament, body.round).timer
    if timer.length_ms is None or timer.running_since is None:
        raise ConflictError("no_timer", "This round's timer is not running.")
    if timer.credited_ms + body.lost_ms > folding.now_ms - timer.running_since:
        raise InvalidError("invalid", "More time is credited than has passed.")
    timer.length_ms += body.lost_ms
    timer.credited_ms += body.lost_ms
    folding.add_fact("timer", round=body.round, action="extend", ms=body.lost_ms, table=None)


def make_cut(folding: Folding, body: events.CutMade) -> None:
    tournament = folding.tournament
    require_cut_is_next(tournament)
    if len(body.players) < 2 or body.players != cut_from(tournament, len(body.players)):
        raise InvalidError.field("size", "A cut takes the best 2 or more who are still in.")
    tournament.bracket = Bracket(list(body.players))
    tournament.halted = False
    folding.add_fact("cut", players=list(body.players))


def require_cut_is_next(tournament: Tournament) -> None:
    if tournament.settings.eliminates or any(r.stage == "bracket" for r in tournament.rounds):
        raise ConflictError("already_cut", "This tournament is in its bracket already.")
    require_finished(tournament.rounds)
    goes_on = tournament.next_step in ("round", "advance") and tournament.bracket is None
    if not tournament.rounds or goes_on:
        raise ConflictError(
            "rounds_left", "There are rounds left to play. To cut sooner, lower `rounds`."
        )


def published(tournament: Tournament, number: int) -> Round:
    round_ = tournament.round(number)
    if round_.phase != "published":
        raise ConflictError("not_published", f"Round {number} has not been published.")
    return round_


def require_finished(rounds: Iterable[Round]) -> None:
    for round_ in rounds:
        if round_.phase != "published":
            raise ConflictError("round_open", f"Round {round_.number} has not been published.")
        if not round_.finished:
            waiting = sorted({*round_.open, *round_.vacant})
            shown = ", ".join(map(str, waiting[:_SHOWN_TABLES]))
            more = " and more" if len(waiting) > _SHOWN_TABLES else ""
            raise ConflictError(
                "round_open",
                f"Round {round_.number} awaits a result or a ruling at table {shown}{more}.",
                tables=waiting,
            )


def note_attendance(tournament: Tournament, round_: Round) -> None:
    """Someone who sits out round 1 of a Swiss event is attending it all the same."""
    if round_.number == 1:
        still_in = tournament.active if round_.stage == "swiss" else 0
        tournament.attendance = max(len(round_.seats), still_in)


def _require_another_round(tournament: Tournament, by_hand: bool) -> None:
    require_finished(tournament.rounds)
    settings = tournament.settings
    if tournament.next_step == "advance":
        raise ConflictError(
            "advance_next",
            "Make the cut to the next day first, or clear `advance_after`.",
        )
    is_open_ended = settings.format == "swiss" and settings.rounds is None
    # A file of results need not say whether its last round was the event's.
    is_as_imported = len(tournament.rounds) == tournament.imported_rounds and tournament.active > 1
    if (by_hand or is_as_imported) and is_open_ended and tournament.bracket is None:
        return
    if tournament.next_step == "cut":
        raise ConflictError("cut_next", "Every round has been played. Make the cut next.")
    if tournament.next_step is None:
        more = " To play on, raise `rounds`." if tournament.rounds[-1].stage == "swiss" else ""
        raise ConflictError("finished", f"The tournament is over.{more}")


def _close_check_in(folding: Folding) -> None:
    tournament = folding.tournament
    required = tournament.settings.check_in
    players = tournament.players.values()
    absent = [p for p in players if p.dropped is None and tournament.awaits_check_in(p.id)]
    if tournament.active - len(absent) < 2:
        who = "checked-in players" if required else "players"
        raise ConflictError("too_few_players", f"A tournament needs at least 2 {who}.")
    for player in absent:
        player.dropped = "no_check_in"
        tournament.active -= 1
        folding.add_fact("player_dropped", player=player.id, cause="no_check_in")


def _extend(round_: Round, body: events.TimerChanged) -> None:
    if not body.ms:
        raise InvalidError.field("seconds", "Say by how long.")
    if round_.timer.length_ms is None:
        raise ConflictError("no_timer", "This round has no timer. Start one with `seconds`.")
    if body.table is None:
        round_.timer.length_ms += body.ms
    else:
        round_.table(body.table).extra_ms += body.ms


def check_pairs(tournament: Tournament, pairs: list[Pair]) -> None:
    _check_once(chain(*pairs))
    for player in filter(None, chain(*pairs)):
        _check_entered(tournament, player)
        if tournament.players[player].eliminated_after is not None:
            raise InvalidError.field("tables", f"Player {player} missed the cut.")
        if not tournament.is_active(player):
            raise InvalidError.field(
                "tables", f"Player {player} has dropped. Reinstate them first."
            )


def _check_entered(tournament: Tournament, player: str) -> None:
    if player not in tournament.players:
        raise InvalidError.field("tables", f"There is no player {player!r}.")


def _check_once(players: Iterable[str | None]) -> None:
    for player, times in Counter(players).items():
        if player is not None and times > 1:
            raise InvalidError.field("tables", f"Player {player} is listed {times} times.")


def onto_nodes(tournament: Tournament, bracket: Bracket, pairs: list[Pair]) -> dict[str, Pair]:
    """The opening round may seat its players in any way; later ones follow from the results."""
    due = next_tables(tournament, bracket)
    node_of = {frozenset(pair): node for node, pair in due.items()}
    if not bracket.tables:
        seated = set(chain(*pairs))
        pairs = [*pairs, *((p, None) for p in chain(*due.values()) if p and p not in seated)]
    if set(map(frozenset, pairs)) == node_of.keys():
        return {node_of[frozenset(pair)]: pair for pair in pairs}
    if bracket.tables:
        raise InvalidError.field("tables", "The bracket decides this round. Leave them out.")
    if len(pairs) != len(due) or set(chain(*pairs)) != set(chain(*due.values())):
        raise InvalidError.field(
            "tables", f"Seat all of the bracket's players at {len(due)} tables, byes included."
        )
    return dict(zip(due, pairs, strict=True))


def _check_bracket_reseat(tournament: Tournament, leaving: list[Table], fresh: list[Pair]) -> None:
    if fresh and sum(round_.stage == "bracket" for round_ in tournament.rounds) > 1:
        raise ConflictError("bracket_decides", "Only a bracket's opening round can be reseated.")
    before = {player for table in leaving for player in table.players}
    if len(fresh) != len(leaving) or before != set(filter(None, chain(*fresh))):
        raise InvalidError.field("tables", "In a bracket, players can only swap seats.")


def _is_seated(round_: Round, pair: Pair) -> bool:
    table = round_.table_of(pair[0])
    return table is not None and {table.a, table.b} == set(pair)


def _has_result(tournament: Tournament, table: Table) -> bool:
    played = table.score is not None or any(game.outcome for game in tournament.games_at(table))
    return table.b is not None and played


def renumber(tournament: Tournament, draft: Round) -> None:
    seated = sorted(draft.in_order(), key=lambda table: table.b is None)
    numbers = table_numbers(tournament, [(table.a, table.b) for table in seated], count(1))
    draft.tables = dict(zip(numbers, seated, strict=True))
    for number, table in draft.tables.items():
        table.number = number
        draft.seats.update(dict.fromkeys(table.players, number))
