"""A tournament as the API shows it. Each view starts empty and adds what the reader may see."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeAlias

import msgspec

from events.envelope import timestamp
from projections.tournament import hiding, membership, records
from projections.tournament.announcements import announcement_views
from projections.tournament.byes import rounds_missed
from projections.tournament.decklists import has_handed_in, label_of
from projections.tournament.disputeview import disputes_of
from projections.tournament.games import deadline_ms, is_disputed
from projections.tournament.names import name_key
from projections.tournament.penaltyview import penalties_of
from projections.tournament.ranking import Ranked, exceptions_in, ranking
from projections.tournament.scores import Score, other
from projections.tournament.standings import Standing
from projections.tournament.state import Game, Player, Round, Table, Tournament

View: TypeAlias = dict[str, Any]
_MINUTE_MS = 60_000
_LATEST_ANNOUNCEMENTS = 3


@dataclass(frozen=True, slots=True)
class Reader:
    """One tournament, at one `seq`, for one holder of a token or of none."""

    tournament: Tournament
    record: Mapping[str, str]
    #: Organizers, judges and scorekeepers: they see drafts, decks and the reasons for penalties.
    is_staff: bool = False
    sees_decks: bool = False
    player: str | None = None
    #: Staff other than scorekeepers: they also see why a judge was called, and private notes.
    is_judge: bool = False

    def name(self, player: str | None) -> str | None:
        return None if player is None else records.player_name(self.record, player)

    def sees_tables(self, round_: Round) -> bool:
        return self.is_staff or round_.phase == "published"

    def is_party(self, *players: str | None) -> bool:
        return self.is_staff or (self.player is not None and self.player in players)


def overview(reader: Reader) -> View:
    tournament = reader.tournament
    current = tournament.current_round
    return {
        "id": tournament.id,
        "name": reader.record.get(records.NAME, ""),
        "league": reader.record.get(membership.LEAGUE),
        "status": tournament.status,
        "round": current,
        "next": tournament.next_step,
        "winner": tournament.winner,
        "winner_name": reader.name(tournament.winner),
        "seq": tournament.seq,
        "hash": tournament.hash,
        "at": timestamp(tournament.at_ms),
        "created_at": timestamp(tournament.created_ms),
        "revealed": tournament.revealed,
        "players": len(tournament.players),
        "active_players": tournament.active,
        **_the_day(reader),
        **_settings(tournament),
        **_stages(tournament),
        "rounds": _planned_rounds(tournament),
        "top_cut": tournament.cut_size,
        "round_list": [round_summary(reader, round_) for round_ in tournament.rounds],
    }


def round_summary(reader: Reader, round_: Round) -> View:
    timer = round_.timer
    ends_at = _time(timer.ends_ms())
    is_shown = reader.sees_tables(round_)
    return {
        "number": round_.number,
        "stage": round_.stage,
        "best_of": round_.best_of,
        "scoring": round_.scoring,
        "status": round_.status,
        "table_count": len(round_.tables) if is_shown else 0,
        "open_tables": len(round_.open) + len(round_.vacant),
        "ends_at": ends_at,
        "timer": {
            "running": timer.running_since is not None and timer.length_ms is not None,
            "length_ms": timer.length_ms,
            "stopped_with_ms": None if ends_at else timer.remaining_ms(0),
            "ends_at": ends_at,
        },
    }


def round_view(reader: Reader, round_: Round) -> View:
    tournament, is_shown = reader.tournament, reader.sees_tables(round_)
    voided = [table for table in tournament.voided_tables if table.round == round_.number]
    return {
        **round_summary(reader, round_),
        "tables": [table_view(reader, table) for table in round_.in_order()] if is_shown else [],
        "exceptions": exceptions_in(tournament, round_) if is_shown else [],
        "voided_tables": [
            {**_seating(reader, table), "status": "void", "matches": list(table.games)}
            for table in voided
        ],
    }


def table_view(reader: Reader, table: Table) -> View:
    tournament = reader.tournament
    status, claimed = _result_status(table)
    shown = table.score or claimed
    return {
        **_seating(reader, table),
        "status": status,
        "result": shown and {**shown.fields(), **_confirmation(table, status)},
        "reports": {side: score.fields() for side, score in table.reports.items()},
        "disputed": is_disputed(tournament, table),
        "game_losses": [table.player(side) for side in table.game_losses],
        "node": table.node,
        "ends_at": _time(deadline_ms(tournament, table)),
        "extra_ms": table.extra_ms,
        "waited_ms": table.waited_ms,
        "matches": list(table.games),
        "games": [_game(table, game) for game in tournament.games_at(table)],
    }


def current_match(tournament: Tournament, table: Table) -> str | None:
    """The game that is being played at a table, or else its last."""
    games = tournament.games_at(table)
    unfinished = [game for game in games if game.outcome is None]
    return unfinished[0].match if unfinished else games[-1].match if games else None


def player_view(reader: Reader, player: Player) -> View:
    view: View = {
        "id": player.id,
        "name": reader.name(player.id),
        "bot": player.bot,
        "seed": player.seed,
        "dropped": player.dropped is not None,
        "drop_cause": player.dropped,
        "checked_in": player.checked_in,
        "eliminated": player.eliminated_after is not None,
        "byes": player.byes,
        "missed": player.missed,
        "missed_rounds": len(rounds_missed(reader.tournament, player)),
    }
    if reader.is_party(player.id):
        view["fixed_table"] = player.fixed_table
    if player.id in reader.tournament.waiting:
        view["waiting"] = reader.tournament.place_in_line(player.id)
    if membership.LEAGUE in reader.record and reader.is_party(player.id):
        view["member"] = membership.member_of(reader.record, player.id)
    if reader.sees_decks or reader.player == player.id:
        record = reader.record
        view["deck"] = label_of(record, player)
        view["has_deck_list"] = bool(player.deck) or records.deck_list_field(player.id) in record
        view["handed_in"] = has_handed_in(reader.tournament, record, player)
        view["deck_check"] = player.deck_check
    return view


def players_view(reader: Reader) -> list[View]:
    players = [player_view(reader, player) for player in reader.tournament.players.values()]
    if reader.is_staff:
        named = [view for view in players if view["name"] != records.ERASED_NAME]
        bearers = Counter(name_key(view["name"]) for view in named)
        for view in named:
            if bearers[name_key(view["name"])] > 1:
                view["has_namesake"] = True
    return players


def timer_view(reader: Reader, round_: Round, now_ms: int) -> View:
    """The other views hold no server time, so that they change only when the tournament does."""
    return {
        **round_summary(reader, round_),
        "now": timestamp(now_ms),
        "remaining_ms": round_.timer.remaining_ms(now_ms),
        "extensions": [
            {
                "table": t.number,
                "extra_ms": t.extra_ms,
                "ends_at": _time(deadline_ms(reader.tournament, t)),
            }
            for t in round_.in_order()
            if t.extra_ms
        ],
    }


def standings_view(reader: Reader) -> list[View]:
    ranked = _ranking(reader.tournament)
    return [_ranked_row(reader, rank, row) for rank, row in enumerate(ranked, start=1)]


def _ranked_row(reader: Reader, rank: int, ranked: Ranked) -> View:
    player = reader.tournament.players[ranked.standing.player]
    row = standing_row(rank, ranked.standing, records.player_name(reader.record, player.id))
    row["dropped"] = player.dropped is not None
    row["disqualified"] = player.dropped == "disqualified"
    row["eliminated"] = player.eliminated_after is not None
    row["cut_seed"] = ranked.cut_seed
    row["points_rank"] = ranked.points_rank
    row["place"] = ranked.place
    return row


def _ranking(tournament: Tournament) -> list[Ranked]:
    """A whole venue asks for the same standings at once, so they are worked out once a change."""
    remembered = _cached_ranking(tournament.standings_hash)
    if not remembered:
        remembered[:] = ranking(tournament)
    return remembered


@lru_cache(maxsize=32)
def _cached_ranking(head: str) -> list[Ranked]:
    return []


def standing_row(rank: int, standing: Standing, name: str | None) -> View:
    row: View = {"rank": rank, "name": name, **msgspec.structs.asdict(standing)}
    if two_game := row.pop("two_game"):
        row |= msgspec.structs.asdict(two_game)
    return row


def own_page(reader: Reader, player: Player, now_ms: int, standing: View | None = None) -> View:
    """All that a player needs between two rounds, and during one. `standing` saves a ranking."""
    tournament = reader.tournament
    seated = [round_.table_of(player.id) for round_ in tournament.published_rounds()]
    tables = [table for table in seated if table is not None]
    undecided = [table for table in tables if table.score is None]
    latest = seated[-1] if seated else None
    table = undecided[-1] if undecided else latest
    page: View = {
        "tournament": overview(reader),
        "player": player_view(reader, player),
        "standing": standing
        or next(
            _ranked_row(reader, rank, ranked)
            for rank, ranked in enumerate(_ranking(tournament), start=1)
            if ranked.standing.player == player.id
        ),
        "now": timestamp(now_ms),
        "remaining_ms": table
        and tournament.round(table.round).timer.remaining_ms(now_ms, table.extra_ms),
        "history": [table_view(reader, played) for played in tables],
        "penalties": penalties_of(reader, player.id),
        "disputes": disputes_of(reader, player.id),
        "pod": _own_pod(reader, player),
        **dict.fromkeys(("table", "side", "opponent", "my_report", "opponent_report", "match")),
    }
    if table is not None:
        side = table.side_of(player.id)
        opponent = table.player(other(side))
        shown = table_view(reader, table)
        page |= {
            "table": shown,
            "side": side,
            "opponent": opponent and {"id": opponent, "name": reader.name(opponent)},
            "my_report": shown["reports"].get(side),
            "opponent_report": shown["reports"].get(other(side)),
            "match": current_match(tournament, table),
        }
    return page


def _own_pod(reader: Reader, player: Player) -> View | None:
    """Seats go clockwise, so the next one is on a player's left."""
    tournament, pods = reader.tournament, reader.tournament.coming_pods
    if pods is None or player.id not in pods.pod_of or not tournament.is_active(player.id):
        return None
    place = pods.pod_of[player.id]
    seats = pods.seats[place]
    seat = seats.index(player.id)
    around = list(filter(tournament.is_active, [*seats[seat + 1 :], *seats[:seat]]))
    left, right = (around[0], around[-1]) if around else (None, None)
    neighbours = {"left": reader.name(left), "right": reader.name(right)}
    return {"pod": place + 1, "seat": seat + 1, **neighbours}


def _the_day(reader: Reader) -> View:
    tournament, record, settings = reader.tournament, reader.record, reader.tournament.settings
    return {
        "description": record.get(records.DESCRIPTION, ""),
        **hiding.flags(record),
        "starts_at": _time(settings.starts_at_ms),
        "capacity": settings.capacity,
        "waiting": len(tournament.waiting),
        "announcements": announcement_views(tournament, record, _LATEST_ANNOUNCEMENTS),
        "deck_deadline": _time(settings.deck_deadline_ms),
        "lists_required": settings.lists_required,
        "open_lists": settings.open_lists,
        "decks_public": tournament.decks_are_public,
    }


def _settings(tournament: Tournament) -> View:
    settings, clock = tournament.settings, tournament.settings.clock
    plain = ("format", "play", "game", "mode", "options", "best_of", "final_reset")
    switches = ("auto_advance", "check_in", "drop_no_shows", "by_hand", "fair_deal")
    return {
        "policy": settings.policy,
        **{name: msgspec.to_builtins(getattr(settings, name)) for name in plain + switches},
        "round_minutes": minutes(settings.round_ms),
        "no_show_minutes": minutes(settings.no_show_ms),
        "clock": clock
        and {"bank_s": clock.bank_ms / 1000, "increment_s": clock.increment_ms / 1000},
        "on_time": {
            "extra_turns": settings.extra_turns,
            "unfinished": settings.unfinished,
            "overtime_minutes": minutes(settings.overtime_ms),
        },
        "points": msgspec.structs.asdict(settings.points),
        "tiebreak": msgspec.structs.asdict(settings.tiebreak),
    }


def _stages(tournament: Tournament) -> View:
    settings, pods = tournament.settings, tournament.coming_pods
    return {
        "imported": tournament.imported,
        "scoring": settings.scoring,
        "top_cut_best_of": settings.top_cut_best_of,
        "top_cut_minutes": minutes(settings.top_cut_ms),
        "cut_made": tournament.bracket is not None and not settings.eliminates,
        "advance_after": settings.advance_after,
        "advances": [
            {"after_round": after, "players": advance.size}
            for after, advance in sorted(tournament.advances.items())
        ],
        "pods": pods
        and {
            "first_round": pods.first_round,
            "last_round": pods.last_round,
            "count": len(pods.seats),
        },
    }


def _planned_rounds(tournament: Tournament) -> int | None:
    """The rounds before any cut. A bracket's, and a changed round robin's, are not known ahead."""
    if tournament.settings.format == "swiss":
        return tournament.swiss_rounds
    if tournament.settings.format != "round_robin":
        return None
    field = tournament.attendance or tournament.active
    paired = sum(round_.stage == "round_robin" for round_ in tournament.rounds)
    has_more = tournament.next_step == "round" and tournament.bracket is None
    return max(field - 1 + field % 2, paired + has_more)


def _seating(reader: Reader, table: Table) -> View:
    return {
        "round": table.round,
        "table": table.number,
        "a": table.a,
        "b": table.b,
        "name_a": reader.name(table.a),
        "name_b": reader.name(table.b),
    }


def _result_status(table: Table) -> tuple[str, Score | None]:
    """A table's status, and the first report where no result is confirmed."""
    if table.score is not None:
        return "confirmed", None
    status = ("open", "reported", "contested")[len(table.reports)]
    return status, next(iter(table.reports.values()), None)


def _confirmation(table: Table, status: str) -> View:
    winner = table.player(table.score.winner) if table.score else None
    return {"status": status, "winner": winner, "source": table.source}


def _game(table: Table, game: Game) -> View:
    return {
        "game": game.number,
        "match": game.match,
        "status": game_status(game),
        "winner": {"a": table.a, "b": table.b}.get(game.outcome or "draw"),
    }


def game_status(game: Game) -> str:
    if game.outcome is not None:
        return "finished"
    return "paused" if game.held or game.disputed or game.paused else "playing"


# Most of a round's tables end at the same time.
@lru_cache(maxsize=64)
def _time(at_ms: int | None) -> str | None:
    return None if at_ms is None else timestamp(at_ms)


def minutes(ms: int | None) -> float | None:
    if ms is None:
        return None
    return ms / _MINUTE_MS if ms % _MINUTE_MS else ms // _MINUTE_MS
