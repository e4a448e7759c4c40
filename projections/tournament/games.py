"""The games of an online table: what they add up to, and which are played, held or void."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

import msgspec

from projections.tournament.events import GameOutcome
from projections.tournament.losses import note_game_lost
from projections.tournament.scores import (
    DOUBLE_LOSS,
    SIDES,
    Score,
    Side,
    loss_for,
    other,
    two_game_forfeit,
    wins_needed,
    with_two_games,
)
from projections.tournament.state import Folding, Game, Table, Tournament

#: The causes with which a tournament awards its matches.
NO_SHOW, FORFEIT, GAME_LOSS = "no_show", "forfeit", "game_loss"
#: How many games past `best_of` a level elimination table gets before the higher seed goes on.
_MOST_DECIDERS = 2
_MATCH_ID_LENGTH = 20


class Tally(NamedTuple):
    """A table's games, up to the first that is unfinished or decides it."""

    wins: tuple[int, int]
    counted: int
    #: None while more has to be played.
    score: Score | None


def tally(tournament: Tournament, table: Table, games: Sequence[Game], now_ms: int) -> Tally:
    best_of = tournament.best_of_at(table)
    wins: dict[GameOutcome, int] = {"a": 0, "b": 0, "draw": 0}
    counted, decided = 0, None
    for game in games:
        if game.outcome is None:
            break
        counted += 1
        if game.cause == NO_SHOW:
            decided = _after_no_show(best_of, game, wins, is_first=counted == 1)
            break
        wins[game.outcome] += 1
        is_late = game.ended_after_time or time_is_up(tournament, table, now_ms)
        is_won = max(wins["a"], wins["b"]) >= wins_needed(best_of)
        if is_won or counted >= best_of or (is_late and counted == len(games)):
            decided = _final_score(table, wins, counted - best_of)
            if decided is not None:
                break
    if decided is not None and tournament.round(table.round).scoring == "two_game":
        decided = _as_two_games(decided, games[:counted])
    if decided is not None:
        return Tally((decided.wins_a, decided.wins_b), counted, decided)
    return Tally((wins["a"], wins["b"]), counted, None)


def deadline_ms(tournament: Tournament, table: Table) -> int | None:
    """When time is called at a table; None while the round's timer is not running."""
    return tournament.round(table.round).timer.ends_ms(table.extra_ms)


def time_is_up(tournament: Tournament, table: Table, now_ms: int) -> bool:
    deadline = deadline_ms(tournament, table)
    return deadline is not None and (table.stopped_ms or now_ms) >= deadline


def is_disputed(tournament: Tournament, table: Table) -> bool:
    return table.open_disputes > 0 or any(game.disputed for game in tournament.games_at(table))


def arrange_games(folding: Folding, table: Table, so_far: Tally) -> None:
    """Void the games that are no longer needed, order the next one, and set the holds."""
    tournament = folding.tournament
    if so_far.score is not None:
        for game in tournament.games_at(table)[so_far.counted :]:
            void_game(folding, table, game)
    disputed = is_disputed(tournament, table)
    if table.score is None and not disputed and so_far.counted == len(table.games):
        _order_game(folding, table, so_far)
    for place, game in enumerate(tournament.games_at(table)):
        must_wait = place > so_far.counted or (disputed and not game.disputed)
        held = must_wait and game.outcome is None
        if game.held != held:
            game.held = held
            folding.order(game)
    _serve_game_loss(folding, table, so_far)


def void_game(folding: Folding, table: Table, game: Game) -> None:
    table.games.remove(game.match)
    game.void, game.disputed = True, False
    for player in game.players if folding.tournament.settings.fair_deal else ():
        folding.tournament.void_games.setdefault(player, []).append(game.match)
    folding.order(game)
    folding.add_fact("game_voided", **_where(game))


def stop_games(folding: Folding, table: Table, winners: list[int] | None) -> None:
    """The table is settled from outside. Its live game goes to `winners`, or is void for None."""
    for game in folding.tournament.games_at(table):
        if game.outcome is not None:
            continue
        if winners is None:
            void_game(folding, table, game)
        else:
            game.award_to(winners, FORFEIT)
            winners = None
            folding.order(game)


def awarded_for(game: Game) -> str:
    """The cause of a game's result, or of the award that is on its way to it."""
    return game.award[1] if game.award else game.cause


def withdraw_award(folding: Folding, table: Table, game: Game) -> None:
    """Let a game that a penalty ended go on. A later one that is unfinished is void."""
    for later in folding.tournament.games_at(table)[table.games.index(game.match) + 1 :]:
        if later.outcome is None:
            void_game(folding, table, later)
    game.withdrawn = game.award or ([0 if game.outcome == "a" else 1], game.cause)
    if game.outcome is not None:
        folding.add_fact("game_reopened", **_where(game), winner=None)
        # Should the same award be given again before the match goes back, its report must count.
        game.reported_seq -= 1
    game.award, game.outcome, game.cause, game.ended_after_time = None, None, "", False
    folding.order(game)


def _order_game(folding: Folding, table: Table, so_far: Tally) -> None:
    tournament = folding.tournament
    assert table.b is not None, "a bye always has its result"
    number = so_far.counted + 1
    # The id hashes the chain's head, so replay gives the same id and a new order a new one.
    order = [tournament.hash, table.round, table.number, number, table.a, table.b]
    game = Game(
        match=sha256(msgspec.json.encode(order)).hexdigest()[:_MATCH_ID_LENGTH],
        round=table.round,
        table=table.number,
        number=number,
        players=(table.a, table.b),
        node=table.node,
        score=so_far.wins,
        chooser=_chooser(tournament, table),
    )
    if tournament.round(table.round).scoring == "two_game":
        game.chooser, game.first = None, _starter_of_two(tournament, table, number)
    if tournament.settings.fair_deal:
        game.waiting = not all(tournament.players[player].bot for player in game.players)
        game.replaces = _replaced_by(tournament, game)
    tournament.games[game.match] = game
    table.games.append(game.match)
    folding.order(game)
    folding.add_fact("game_ordered", **_where(game))


def _replaced_by(tournament: Tournament, game: Game) -> tuple[str, ...]:
    """Whatever the table or the opponent, either player gets another deal for the same game.

    A voided table of a bracket may be paired again in a later round.
    """
    voided = (match for player in game.players for match in tournament.void_games.get(player, ()))
    return tuple(
        old.match
        for old in map(tournament.games.__getitem__, dict.fromkeys(voided))
        if old.number == game.number
        and (old.round == game.round or (game.node is not None and old.node == game.node))
    )


def _starter_of_two(tournament: Tournament, table: Table, game_number: int) -> int:
    """A lot gives one player the first game to start, and the other the second."""
    lot = sha256(msgspec.json.encode([tournament.seed, table.round, table.a, table.b])).digest()
    return (lot[0] + game_number) % 2


def _as_two_games(score: Score, games: Sequence[Game]) -> Score:
    if score.kind == "forfeit" and score.winner is not None:
        return two_game_forfeit(other(score.winner), min(score.wins_a, score.wins_b))
    if score.kind != "played":
        return score
    winners = tuple(game.outcome if game.outcome in SIDES else None for game in games)
    return with_two_games(msgspec.structs.replace(score, games=winners))


def _chooser(tournament: Tournament, table: Table) -> int | None:
    if table.games:
        last = tournament.games[table.games[-1]]
        return {"a": 1, "b": 0}.get(last.outcome or "draw", last.chooser)
    bracket = tournament.bracket
    if bracket is None or tournament.settings.eliminates:
        return None
    seeds = [bracket.seeds.index(player) for player in table.players if player in bracket.seeds]
    return seeds.index(min(seeds)) if table.node else None


def _serve_game_loss(folding: Folding, table: Table, so_far: Tally) -> None:
    if table.game_losses and table.score is None and so_far.counted < len(table.games):
        game = folding.tournament.games[table.games[so_far.counted]]
        if game.award is None:
            side = table.game_losses.pop(0)
            game.award_to([SIDES.index(other(side))], GAME_LOSS)
            note_game_lost(folding.tournament, table, side, game.match)
            folding.order(game)


def _final_score(table: Table, wins: dict[GameOutcome, int], deciders: int) -> Score | None:
    score = Score(wins["a"], wins["b"], wins["draw"])
    if table.node is None or score.winner is not None:
        return score
    return Score(wins["a"] + 1, wins["b"], wins["draw"]) if deciders >= _MOST_DECIDERS else None


def _after_no_show(
    best_of: int, game: Game, wins: dict[GameOutcome, int], *, is_first: bool
) -> Score:
    if game.outcome == "draw":
        so_far = Score(wins["a"], wins["b"], wins["draw"])
        return so_far if so_far.winner else DOUBLE_LOSS
    absent: Side = "b" if game.outcome == "a" else "a"
    if is_first:
        return loss_for(absent, "no_show_a" if absent == "a" else "no_show_b", best_of)
    return loss_for(absent, "forfeit", best_of, wins[absent])


def _where(game: Game) -> dict[str, object]:
    return {"round": game.round, "table": game.table, "game": game.number, "match": game.match}
