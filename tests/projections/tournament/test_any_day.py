"""Random days in every format: whatever staff do, nothing breaks and the event can be finished."""

from random import Random

import msgspec
import pytest

from projections.commands.tournaments.rounds import pair_if_due
from projections.errors import RejectedError
from projections.games.conformance.shapes import ShapeCheck
from projections.match.events import PinnedDeck
from projections.streams.transaction import Transaction
from projections.tournament import events
from projections.tournament.bracketview import bracket_view
from projections.tournament.cuts import advancing
from projections.tournament.eventfile import read_event_file
from projections.tournament.eventfile_export import event_file_view
from projections.tournament.eventfile_import import standings_of
from projections.tournament.pods import expected_players
from projections.tournament.projection import TOURNAMENTS, wants_pairing
from projections.tournament.ranking import cut_from
from projections.tournament.records import name_field
from projections.tournament.scores import AGREED_DRAW, DOUBLE_LOSS, Score
from projections.tournament.settings import Settings
from projections.tournament.shapes import FACTS
from projections.tournament.stageview import cuts_view, pods_view
from projections.tournament.story import tell
from projections.tournament.views import Reader, own_page, round_view, standings_view
from workers.tournaments.checking import check_pairings
from workers.tournaments.pairing import choose_tables

SCORES = [Score(2, 0), Score(1, 2), Score(2, 1), Score(0, 2), AGREED_DRAW, DOUBLE_LOSS, None]
TWO_GAME_SCORES = [Score(2, 0), Score(0, 1), Score(1, 1, games=("b", "a"))]
CHECK_SHAPE = ShapeCheck(FACTS)


class Day:
    def __init__(self, rng, is_championship=False, **settings):
        self.rng, self.is_championship = rng, is_championship
        self.transaction = Transaction(TOURNAMENTS, "t", None, {}, 1, None)
        created = events.TournamentCreated(tournament="t", seed="s", settings=Settings(**settings))
        self.transaction.emit(created, "admin")
        self.state = self.transaction.state

    def attempt(self, body):
        before = TOURNAMENTS.load(TOURNAMENTS.dump(self.state))
        try:
            self.transaction.emit(body, "admin")
        except RejectedError:
            assert self.state == before, f"a refused {body} changed the state"

    def entry(self):
        deck = PinnedDeck(None, {}, {}, {})
        return events.PlayersRegistered([events.Entry(player=f"p{self.state.seq}", deck=deck)])

    def report(self, game, outcome, **more):
        seq = game.reported_seq + 1
        return events.GameReported(
            match=game.match, match_seq=seq, match_hash="", outcome=outcome, **more
        )

    def anything(self):
        state, pick = self.state, self.rng.choice
        player, other = pick(list(state.players)), pick(list(state.players))
        last, choice = len(state.rounds), pick(["keep", "void"])
        where = (self.rng.randint(1, max(1, last)), self.rng.randint(1, 4))
        games = [game for game in state.games.values() if not game.void]
        return pick(
            [
                self.entry(),
                events.PlayerDropped(player),
                *[events.PlayerReinstated(player)] * 3,
                events.PenaltyGiven(player, pick(["game_loss", "match_loss", "warning"]), "-"),
                events.PenaltyGiven(
                    other, pick(["game_loss", "match_loss", "dq"]), "-", None, "late"
                ),
                *[
                    events.PenaltyRescinded(pick(state.penalties).id, "-")
                    for _ in state.penalties[:2]
                ],
                *[
                    events.TableAppealed(dispute.id, dispute.players[0], "Why")
                    for dispute in list(state.disputes.values())[-1:]
                ],
                events.RoundOrdered(last + 1, publish=False),
                events.TablesReseated(last, [(player, pick([other, None]))]),
                events.RoundUnpaired(last, pick(["", "", "Why"])),
                *[events.ResultEntered(*where, pick(SCORES), "Why", choice)] * 3,
                events.ResultReported(*where, player, Score(2, 0)),
                events.TableDisputed(f"d{state.seq}", *where, "Why"),
                *(self.of_a_championship(player) for _ in range(4 if self.is_championship else 0)),
                *(
                    self.report(
                        pick(games),
                        pick([None, "a", "b", "draw"]),
                        cause=pick(["", "", "no_show"]),
                        disputed=pick([True, False, False]),
                        later_games=pick(["keep", "void"]),
                        downstream=choice,
                    )
                    for _ in range(3 if games else 0)
                ),
            ]
        )

    def of_a_championship(self, player):
        state, pick = self.state, self.rng.choice
        going_on = advancing(state, len(state.rounds), self.rng.randint(2, 6), None)
        everyone = expected_players(state)
        return pick(
            [
                events.FieldAdvanced(going_on),
                events.AdvanceWithdrawn(),
                *[events.PodsSeated([everyone[::2], everyone[1::2]], pick([None, 1, 2]))] * 2,
                events.PodsEnded(),
                events.TermsChanged(player, pick(["bye", "loss"]), self.rng.randint(0, 2)),
                events.TermsChanged(player, fixed_table=self.rng.randint(0, 6)),
                events.TermsChanged(player, readmitted=True),
            ]
        )

    def the_next_step(self):
        """What an organizer who wants to get home would do. It must be accepted."""
        state = self.state
        for dispute in state.disputes.values():
            if dispute.outcome is None:
                return events.TableRuled(dispute.id, "dismiss", "Why")
        for round_ in state.rounds:
            for table in map(round_.table, sorted(round_.open)):
                for game in state.games_at(table):
                    if game.disputed or (game.outcome is None and not game.held):
                        return self.report(game, game.outcome or self.rng.choice("ab"))
                if not state.settings.online:
                    is_two_game = round_.scoring == "two_game"
                    score = self.rng.choice(TWO_GAME_SCORES if is_two_game else SCORES[:4])
                    return events.ResultEntered(round_.number, table.number, score, "", "void")
        if state.next_step == "advance":
            return events.FieldAdvanced(advancing(state, len(state.rounds), 5, None))
        if state.next_step == "cut":
            return events.CutMade(cut_from(state, state.cut_size))
        if state.next_step == "round":
            if state.active < 2 and not state.rounds:
                return self.entry()
            return events.RoundOrdered(len(state.rounds) + 1, self.rng.random() < 0.5)
        return events.RoundPublished(len(state.rounds))

    def check(self):
        state, reader = self.state, Reader(self.state, {}, is_staff=True)
        assert state.active == sum(map(state.is_active, state.players))
        for player in state.players.values():
            owed = [p.kind for p in state.penalties if p.player == player.id and p.is_owed]
            assert owed.count("game_loss") == player.games_owed
            assert owed.count("match_loss") == player.tables_owed
        for round_ in state.rounds:
            seated = [player for table in round_.tables.values() for player in table.players]
            assert sorted(seated) == sorted(round_.seats)
            if round_.phase == "draft":
                assert all(map(state.is_active, seated))
            round_view(reader, round_)
        assert {row["player"] for row in standings_view(reader)} == set(state.players)
        bracket_view(reader)
        cuts_view(reader)
        pods_view(reader)
        own_page(reader, state.players[self.rng.choice(list(state.players))], 1)

    def check_event_file(self):
        """Its export must import, with the same figures."""
        names = {name_field(player): player for player in self.state.players}
        reader = Reader(self.state, names, is_staff=True)
        file = read_event_file(msgspec.json.encode(event_file_view(reader)))
        figures = ("points", "omw", "gw", "ogw", "dropped", "eliminated", "cut_seed")
        ours, theirs = (
            {row["player"]: [row[figure] for figure in figures] for row in rows}
            for rows in (standings_view(reader), standings_of(file))
        )
        assert ours == theirs


@pytest.mark.parametrize("play", ["paper", "online"])
@pytest.mark.parametrize(
    "format_", ["swiss", "round_robin", "single_elimination", "double_elimination"]
)
def test_any_day_can_be_finished_and_replays_to_the_same_state(format_, play):
    for seed in (*range(8), 13, 15, 21, 56):
        rng = Random(seed)
        day = Day(
            rng, format=format_, play=play, game="dolven", top_cut=4, auto_advance=seed % 3 == 0
        )
        play_out(day)


@pytest.mark.parametrize("play", ["paper", "online"])
def test_any_championship_can_be_finished_and_replays_to_the_same_state(play):
    for seed in range(6):
        plan = {"rounds": 5, "top_cut": 4, "advance_after": seed % 4 or None}
        scoring = "two_game" if seed % 3 else "match"
        play_out(
            Day(
                Random(seed),
                True,
                format="swiss",
                play=play,
                game="dolven",
                scoring=scoring,
                **plan,
            )
        )


def play_out(day):
    rng = day.rng
    for _ in range(rng.randint(2, 9)):
        day.attempt(day.entry())

    for step in range(1000):
        if step < 100 and rng.random() < 0.5:
            day.attempt(day.anything())
        elif wants_pairing(day.state):
            pair_if_due(choose_tables, day.transaction)
        elif day.state.status != "finished":
            day.transaction.emit(day.the_next_step(), "admin")
        elif step >= 100:
            break
        day.check()
        if step == 60:
            day.check_event_file()

    assert day.state.status == "finished"
    final = standings_view(Reader(day.state, {}))
    assert day.state.winner in (final[0]["player"], None)
    assert all(row["place"] for row in final)
    replayed = list(TOURNAMENTS.replay("t", day.transaction.events))
    assert replayed[-1][2] == day.state
    # Whatever staff did, `verify` finds no fault with the worker's pairings.
    check_pairings("t", day.transaction.events)
    facts = [fact for _, body, _ in replayed for fact in body.facts]
    for fact in facts:
        CHECK_SHAPE(fact)
    # The drop that follows a disqualification tells it.
    assert all(tell(fact, {}) or fact["kind"] == "dq" for fact in facts)
    day.check_event_file()
