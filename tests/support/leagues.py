"""Running a league through the API, by members' names."""

from tests.support.tournaments import Event

POINTS = {"attend": 1, "match_win": 2, "places": [5, 3]}


class League:
    """Each member's email is their name at example.org."""

    def __init__(self, host, members=(), *, token=None, **settings):
        self.host, self.api = host, host.api
        self.token = token or self.api.admin
        body = {"name": "Winter", "points": POINTS, **settings}
        self.id = self.api.post("/leagues", self.token, body, expect=201)["id"]
        self.path = f"/leagues/{self.id}"
        self.ids, self.tokens = {}, {}
        for name in members:
            self.add(name, email=f"{name.lower()}@example.org")

    def call(self, method, path="", body=None, by=None, **options):
        """`by` is a member's name or a token; the organizer by default, and "" for nobody."""
        token = self.token if by is None else self.tokens.get(by, by)
        return self.api.call(method, self.path + path, token, body, **options)

    def get(self, path="", by=None, expect=None, **params):
        return self.call("GET", path, by=by, expect=expect, params=params)

    def post(self, path, body=None, **options):
        return self.call("POST", path, body, **options)

    def add(self, name, **more):
        added = self.post("/members", {"name": name, **more}, expect=201)
        self.ids[name], self.tokens[name] = added["id"], added["token"]

    def member(self, name, path=""):
        return f"/members/{self.ids[name]}{path}"

    def event(self, members=(), **settings):
        """One round unless `settings` say otherwise. Its `tokens` are the members' own."""
        settings = {"rounds": 1, "token": self.token, **settings}
        event = Event(self.host, league=self.id, **settings)
        for seed, name in enumerate(members, start=1):
            entered = event.post("/players", {"member": self.ids[name], "seed": seed}, expect=201)
            event.remember(name, {**entered, "token": self.tokens[name]})
        return event

    def played(self, *tables, **settings):
        """A finished event of one round, in which the first of each table won."""
        event = self.event([name for table in tables for name in table], **settings)
        event.play(1, *tables)
        return event

    def standings(self):
        return {row["name"]: row for row in self.get("/standings", by="")["standings"]}

    def points(self):
        return {name: row["points"] for name, row in self.standings().items()}

    def export(self):
        response = self.api.send("GET", f"{self.path}/export", self.token)
        assert response.status_code == 200, response.text
        return response.content
