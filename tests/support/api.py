"""Driving the API as a client would, in process or over a socket."""

import random


class Api:
    """Calls return the JSON body, and assert the status (any 2xx, unless `expect` says which)."""

    def __init__(self, http, admin):
        self.http = http
        self.admin = admin

    def send(self, method, path, token=None, headers=None, **options):
        """The raw httpx response."""
        auth = {"Authorization": f"Bearer {token}"} if token else {}
        return self.http.request(
            method, f"/api/v1{path}", headers=auth | (headers or {}), **options
        )

    def call(self, method, path, token=None, json=None, expect=None, **options):
        response = self.send(method, path, token, json=json, **options)
        fits = response.status_code == expect if expect else response.is_success
        assert fits, f"{method} {path}: {response.status_code} {response.text[:600]}"
        return response.json() if response.content else None

    def get(self, path, token=None, **options):
        return self.call("GET", path, token, **options)

    def post(self, path, token=None, json=None, **options):
        return self.call("POST", path, token, json, **options)

    def put(self, path, token=None, json=None, **options):
        return self.call("PUT", path, token, json, **options)

    def key(self, role, **more):
        return self.post("/keys", self.admin, {"name": f"A {role}", "role": role, **more})["token"]

    def new_match(self, game="dolven", seats=2, token=None, **settings):
        """`seats` is a number of people, or the list to send."""
        if isinstance(seats, int):
            seats = [{"name": f"Player {seat}"} for seat in range(seats)]
        created = self.post(
            "/matches", token or self.admin, {"game": game, "seats": seats, **settings}
        )
        return MatchClient(self, created["id"], [s.get("token") for s in created["seats"]], created)


class MatchClient:
    def __init__(self, api, match_id, tokens, created=None):
        self.api = api
        self.id = match_id
        self.tokens = tokens
        self.created = created
        self.path = f"/matches/{match_id}"
        self.rng = random.Random(0)

    def position(self, seat=None, **params):
        token = None if seat is None else self.tokens[seat]
        return self.api.get(self.path, token, params=params)

    def judge_view(self, **params):
        return self.api.get(self.path, self.api.admin, params={"as": "all", **params})

    def events(self, seat=None):
        token = None if seat is None else self.tokens[seat]
        return self.api.get(f"{self.path}/events", token)["events"]

    def answer(self, seat, decision, action, **options):
        body = {"decision": decision, "action": action}
        return self.api.post(f"{self.path}/actions", self.tokens[seat], body, **options)

    def open_decision(self):
        """The first awaited seat that a person holds, and its decision."""
        seat = next(seat for seat in self.position()["waiting_on"] if self.tokens[seat])
        return seat, self.position(seat)["decision"]

    def step(self, prefer=()):
        """Answer one decision: the first preferred type that is listed, else at random."""
        seat, decision = self.open_decision()
        actions = [listed["action"] for listed in decision["actions"]]
        preferred = [action for kind in prefer for action in actions if action["type"] == kind]
        return self.answer(
            seat, decision["id"], preferred[0] if preferred else self.rng.choice(actions)
        )

    def play(self, steps, prefer=()):
        """Up to so many decisions; returns the last receipt."""
        for _ in range(steps):
            receipt = self.step(prefer)
            if receipt["status"] == "finished":
                break
        return receipt

    def ready(self, seat, entropy=None, **options):
        body = {"entropy": f"entropy of seat {seat}" if entropy is None else entropy}
        return self.api.post(f"{self.path}/ready", self.tokens[seat], body, **options)

    def concede(self, seat=0):
        return self.api.post(f"{self.path}/concede", self.tokens[seat])

    def dispute(self, seat, seq, **options):
        body = {"seq": seq, "reason": "That was a misclick"}
        return self.api.post(f"{self.path}/disputes", self.tokens[seat], body, **options)

    def judge(self, verb, body=None, **options):
        return self.api.post(f"{self.path}/{verb}", self.api.admin, body, **options)

    def rewind(self, to, remedy="keep", **options):
        return self.judge("rewind", {"to": to, "remedy": remedy, "reason": "Agreed"}, **options)

    def export(self):
        response = self.api.send("GET", f"{self.path}/export", self.api.admin)
        assert response.status_code == 200, response.text
        return response.content
