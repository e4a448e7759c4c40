"""Running a tournament through the API, by players' names."""

from pathlib import Path

import pytest

from events.export import read_logs
from projections.tournament.exports import verify_tournament
from tests.support.api import MatchClient
from tests.support.server import wait_until

REAL_EVENTS = Path(__file__).parents[3] / "shared" / "tournaments" / "events"
needs_real_events = pytest.mark.skipif(
    not REAL_EVENTS.is_dir(), reason="the real events are not beside this checkout"
)


class Event:
    """`host` is a `World`, whose jobs are run after each write, or a real `Server`.

    Players are seeded in the order given, unless `seeded` is off.
    """

    def __init__(self, host, players=(), *, token=None, seeded=True, **settings):
        self.api = host.api
        self.work = getattr(host, "work", lambda: None)
        self.token = token or self.api.admin
        body = {"name": "Saturday", "format": "swiss", **settings}
        created = self.api.post("/tournaments", self.token, body, expect=201)
        self.id, self.code = created["id"], created["join_code"]
        self.path = f"/tournaments/{self.id}"
        self.ids, self.tokens, self.names = {}, {}, {None: None}
        for seed, name in enumerate(players, start=1):
            self.add(name, **({"seed": seed} if seeded else {}))

    @classmethod
    def existing(cls, host, tournament_id):
        """One that the admin has made some other way."""
        event = cls.__new__(cls)
        event.api, event.work, event.token = host.api, host.work, host.api.admin
        event.id, event.path = tournament_id, f"/tournaments/{tournament_id}"
        event.ids, event.tokens, event.names = {}, {}, {None: None}
        for player in event.get("/players")["players"]:
            event.remember(player["name"], {**player, "token": None})
        return event

    def call(self, method, path="", body=None, by=None, **options):
        """`by` is a player's name or a token; the organizer by default, and "" for nobody."""
        token = self.token if by is None else self.tokens.get(by, by)
        answer = self.api.call(method, self.path + path, token, body, **options)
        if method != "GET":
            self.work()
        return answer

    def get(self, path="", by=None, expect=None, **params):
        return self.call("GET", path, by=by, expect=expect, params=params)

    def post(self, path, body=None, **options):
        return self.call("POST", path, body, **options)

    def add(self, name, **more):
        self.remember(name, self.post("/players", {"name": name, **more}, expect=201))

    def remember(self, name, entered):
        self.ids[name], self.tokens[name] = entered["id"], entered["token"]
        self.names[entered["id"]] = name

    def player(self, name, verb, **options):
        return self.post(f"/players/{self.ids[name]}/{verb}", **options)

    def seating(self, *tables):
        """Each table is two names or one: "AB", ("Ann", "Bo") or "C"."""
        return [{"a": self.ids[a], "b": self.ids[b[0]] if b else None} for a, *b in tables]

    def pair(self, number, *tables, **more):
        given = {"tables": self.seating(*tables)} if tables else {}
        self.post("/rounds", {"number": number, **given, **more}, expect=202)
        wait_until(lambda: self.round(number)["status"] != "pairing", "the pairing")
        return self.pairs(number)

    def round(self, number, **options):
        return self.get(f"/rounds/{number}", **options)

    def pairs(self, number):
        """Such as {"AB", "C"}, each table's names in alphabetical order."""
        tables = self.round(number)["tables"]
        return {"".join(sorted(filter(None, (t["name_a"], t["name_b"])))) for t in tables}

    def table(self, number, name):
        return next(t for t in self.round(number)["tables"] if self.ids[name] in (t["a"], t["b"]))

    def result(self, number, name, won=2, lost=0, *, by=None, expect=None, params=None, **more):
        """The result at a player's table, with the games as that player would give them."""
        table = self.table(number, name)
        wins = (won, lost) if table["a"] == self.ids[name] else (lost, won)
        body = {"wins_a": wins[0], "wins_b": wins[1], "draws": 0, **more}
        path = f"/rounds/{number}/tables/{table['table']}/result"
        return self.call("PUT", path, body, by, expect=expect, params=params)

    def play(self, number, *tables):
        """Seat a round as given; the first player of each table wins."""
        self.pair(number, *tables)
        for winner, *loser in tables:
            if loser:
                self.result(number, winner)

    def finish(self, number, pick=min):
        """`pick` chooses each open table's winner from its two names."""
        for table in self.round(number)["tables"]:
            if table["status"] != "confirmed":
                a_wins = pick([table["name_a"], table["name_b"]]) == table["name_a"]
                body = {"wins_a": 2 * a_wins, "wins_b": 2 * (not a_wins), "draws": 0}
                self.call("PUT", f"/rounds/{number}/tables/{table['table']}/result", body)

    def play_out(self, pick=min):
        """Pair and finish rounds for as long as there is another."""
        while (state := self.get())["next"] == "round":
            self.pair(state["round"] + 1)
            self.finish(state["round"] + 1, pick)
        return state

    def tables_played(self):
        rounds = range(1, self.get()["round"] + 1)
        return [table for number in rounds for table in self.round(number)["tables"] if table["b"]]

    def standings(self, **params):
        return {row["name"]: row for row in self.get("/standings", **params)["standings"]}

    def points(self, **params):
        return {name: row["points"] for name, row in self.standings(**params).items()}

    def game(self, number, name, index=-1):
        """A game at a player's table, with `a`'s token for seat 0."""
        table = self.table(number, name)
        tokens = [self.tokens[table["name_a"]], self.tokens[table["name_b"]]]
        return MatchClient(self.api, table["matches"][index], tokens)

    def lose_game(self, number, name, index=-1):
        game = self.game(number, name, index)
        game.concede(game.tokens.index(self.tokens[name]))
        self.work()
        return game

    def export(self):
        response = self.api.send("GET", f"{self.path}/export", self.token)
        assert response.status_code == 200, response.text
        return response.content

    def verified(self):
        return verify_tournament(read_logs(self.export())).tournament
