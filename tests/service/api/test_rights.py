"""Every route of the OpenAPI document, called by every role. A new route fails until it is here."""

import json
import os
import re
import subprocess
from pathlib import Path
from threading import Thread

import jsonschema_rs
import pytest
from werkzeug.serving import make_server

from tests.support.leagues import League
from tests.support.openapi import operations
from tests.support.pictures import picture, zipped
from tests.support.stored import changed_keys, everything_stored
from tests.support.tournaments import Event
from tests.support.world import World
from workers.jobs import run_job
from workers.relay import Relay

ADMIN = {"admin"}
ORGANIZERS = ADMIN | {"organizer", "other organizer"}
OWNER = ADMIN | {"organizer"}
JUDGES = OWNER | {"judge"}
SCOREKEEPERS = OWNER | {"scorekeeper"}
STAFF = JUDGES | SCOREKEEPERS
ANY_STAFF = ORGANIZERS | {"judge", "other judge"}
SEATED = {"seat", "player"}
PLAYER_AND_JUDGES = JUDGES | {"player"}
PLAYER_AND_STAFF = STAFF | {"player"}
ANYONE = ANY_STAFF | STAFF | SEATED | {"nobody", "other seat", "other player", "caster", "member"}

WHY = {"reason": "Because"}
ONCE = {"Idempotency-Key": "once"}
TWO_SEATS = [{"name": "A"}, {"name": "B"}]
SCORE = {"wins_a": 2, "wins_b": 0, "draws": 0}

#: By operation: who may call it, and the body to send. "{name}" stands for a value of the scene.
ROUTES = {
    "list_games": (ANYONE, None),
    "get_table_schema": (ANYONE, None),
    "get_guide": (ANYONE, None),
    "get_rules": (ANYONE, None),
    "list_cards": (ANYONE, None),
    "import_cards": (ADMIN, "{card_file}"),
    "import_sets": (ADMIN, b'{"1": {"allowedInFormats": {"Core": {"allowed": true}}}}'),
    "import_bans": (ADMIN, "Core\nA card\n"),
    "get_legality": (ANYONE, None),
    "get_deck_building": (ANYONE, None),
    "check_deck": (ANYONE, "4 Pike Levy"),
    "list_pictures": (ANYONE, None),
    "get_picture": (ANYONE, None),
    "add_pictures": (ADMIN, zipped({})),
    "match_picture_names": (ADMIN, {"names": ["1-42.png"]}),
    "put_picture": (ADMIN, picture()),
    "remove_picture": (ADMIN, None),
    "remove_pictures": (ADMIN, None),
    "get_picture_links": (ANYONE, None),
    "allow_picture_links": (ADMIN, {"scope": "off"}),
    "create_key": (OWNER, {"name": "J", "role": "judge", "tournament": "{tournament_id}"}),
    "list_keys": (ORGANIZERS, None),
    "revoke_key": (OWNER, None),
    "list_signing_keys": (ANYONE, None),
    "rotate_signing_key": (ADMIN, None),
    "who_am_i": (ANYONE, None),
    "create_match": (ORGANIZERS, {"game": "dolven", "seats": TWO_SEATS}),
    "list_matches": (ANYONE, None),
    "export_matches": (ANYONE, None),
    "get_statistics": (ANYONE, None),
    "join_match": (ANYONE, {"invite": "{invite}", "name": "Guest"}),
    "find_invited_seat": (ANYONE, {"invite": "{invite}"}),
    "call_off_match": (ADMIN, {}),
    "fork_match": (ANY_STAFF, {"at": 1, "seats": TWO_SEATS}),
    "import_match": (ANY_STAFF, "{export}"),
    "rewind": (JUDGES, {"to": 1, "remedy": "keep", **WHY}),
    "award": (JUDGES, {"winners": [0], **WHY}),
    "pause": (JUDGES, {}),
    "resume": (JUDGES, {}),
    "change_clock": (JUDGES, {"seat": 0, "add_s": 5, **WHY}),
    "reveal": (JUDGES, None),
    "reissue_seat_token": (JUDGES, None),
    "get_position": (ANYONE, None),
    "get_receipt": (ANYONE, None),
    "get_events": (ANYONE, None),
    "get_frames": (ANYONE, None),
    "get_match_cards": (ANYONE, None),
    "stream_match": (ANYONE, None),
    "export_match": (JUDGES, None),
    "request_review": (ANYONE, None),
    "get_review": (ANYONE, None),
    "list_annotations": (ANYONE, None),
    "add_annotation": (JUDGES, {"seq": 1, "text": "A note"}),
    "edit_annotation": (ADMIN, {"text": "Another"}),
    "delete_annotation": (JUDGES, None),
    "get_original": (ANYONE, None),
    "get_audit": (JUDGES | SEATED, None),
    "open_dispute": (JUDGES | SEATED, {"seq": 1, **WHY}),
    "list_match_disputes": (ANYONE, None),
    "rule_on_dispute": (JUDGES, {"outcome": "dismiss", **WHY}),
    "list_disputes": (ANY_STAFF, None),
    "take_action": (SEATED, "a listed action, once the scene has one"),
    "cancel_play": (SEATED, "the open decision, once the scene has a half-made play"),
    "concede": (SEATED, None),
    "list_unlit_cards": (SEATED, None),
    # A tournament game gives none, even to its players.
    "take_hint": (set(), {"decision": 1}),
    "give_entropy": (SEATED, {"entropy": "Mine"}),
    "edit_match": (JUDGES, {"edits": [{"op": "shuffle", "zone": "deck", "seat": 0}], **WHY}),
    "propose": (SEATED, {"rewind_to": 1}),
    "answer_proposal": (JUDGES | SEATED, {"accept": False}),
    "withdraw_proposal": (SEATED, None),
    "refer_proposal": (SEATED, WHY),
    "create_tournament": (ORGANIZERS, {"name": "Sunday", "format": "swiss"}),
    "list_tournaments": (ANYONE, None),
    "get_tournament": (ANYONE, None),
    "change_tournament": (OWNER, {"name": "Renamed"}),
    "delete_tournament": (OWNER, None),
    "reveal_tournament": (JUDGES, None),
    "get_join_code": (STAFF, None),
    "reissue_join_code": (OWNER, None),
    "close_sign_up": (OWNER, None),
    "add_player": (SCOREKEEPERS, {"name": "Late"}),
    "join_tournament": (ANYONE, {"code": "{code}", "name": "Late"}),
    "find_tournament": (ANYONE, {"code": "{code}"}),
    "get_waiting_list": (ANYONE, None),
    "admit_player": (SCOREKEEPERS, None),
    "leave_waiting_list": (STAFF, None),
    "publish_decks": (JUDGES, None),
    "list_decks": (STAFF | {"caster"}, None),
    "get_metagame": (STAFF | {"caster"}, None),
    "draw_deck_checks": (STAFF, {"tables": 1}),
    "list_deck_checks": (STAFF, None),
    "announce": (STAFF, {"text": "Lunch"}),
    "list_announcements": (ANYONE, None),
    "withdraw_announcement": (STAFF, None),
    "import_players": (SCOREKEEPERS, "Name\nLate\n"),
    "list_players": (ANYONE, None),
    "get_player": (ANYONE, None),
    "change_player": (PLAYER_AND_STAFF, {"deck": "Tidewrights"}),
    "remove_player": (SCOREKEEPERS, None),
    "get_player_deck": (PLAYER_AND_STAFF | {"caster"}, None),
    "check_in": (PLAYER_AND_STAFF, None),
    "drop_player": (PLAYER_AND_STAFF, None),
    "reinstate_player": (STAFF, None),
    "reissue_player_token": (JUDGES, None),
    "erase_player_name": (OWNER, None),
    "order_round": (SCOREKEEPERS, {"number": 1}),
    "get_round": (ANYONE, None),
    "get_table": (ANYONE, None),
    "reseat_tables": (SCOREKEEPERS, {"tables": [{"a": "{player_id}", "b": "{opponent_id}"}]}),
    "publish_round": (SCOREKEEPERS, None),
    "unpair_round": (SCOREKEEPERS, WHY),
    "get_timer": (ANYONE, None),
    "change_timer": (STAFF, {"action": "extend", "seconds": 60}),
    # Players report only at paper tables; online, their games do.
    "enter_result": (STAFF, SCORE),
    "withdraw_result": (STAFF, WHY),
    "advance_field": (SCOREKEEPERS, {"size": 2}),
    "withdraw_advance": (SCOREKEEPERS, None),
    "list_cuts": (ANYONE, None),
    "seat_pods": (SCOREKEEPERS, {}),
    "get_pods": (ANYONE, None),
    "end_pods": (SCOREKEEPERS, None),
    "import_tournament": (ORGANIZERS, "Player,Opponent,Result\nA,B,2-0\n"),
    "make_cut": (SCOREKEEPERS, {"size": 2}),
    "give_penalty": (JUDGES, {"player": "{player_id}", "kind": "warning", **WHY}),
    "list_penalties": (ANYONE, None),
    "dispute_table": (PLAYER_AND_STAFF, WHY),
    "list_table_disputes": (ANYONE, None),
    "rule_on_table": (JUDGES, {"outcome": "dismiss", **WHY}),
    "rescind_penalty": (JUDGES, WHY),
    "get_policy": (ANYONE, None),
    "replace_policy": (OWNER, {"infractions": [{"id": "x", "name": "X", "penalty": "dq"}]}),
    "restore_policy": (OWNER, None),
    "get_match_case": (JUDGES | {"other player"}, None),
    "appeal_match_ruling": ({"other player"}, WHY),
    "take_match_call": (JUDGES, {}),
    "give_up_match_call": (JUDGES, None),
    "add_match_note": (JUDGES, {"text": "A note"}),
    "erase_match_note": (JUDGES, None),
    "get_table_case": (JUDGES | {"other player"}, None),
    "appeal_table_ruling": (STAFF | {"other player"}, {"player": "{caller_id}", **WHY}),
    "take_table_call": (JUDGES, {}),
    "give_up_table_call": (JUDGES, None),
    "add_table_note": (JUDGES, {"text": "A note"}),
    "erase_tournament_note": (JUDGES, None),
    "get_standings": (ANYONE, None),
    "get_bracket": (ANYONE, None),
    "get_own_page": ({"player", "other player"}, None),
    "list_tournament_events": (ANYONE, None),
    "export_tournament": (JUDGES, None),
    "stream_tournament": (ANYONE, None),
    "stream_table": (ANYONE, None),
    "stream_own_page": ({"player", "other player"}, None),
    "stream_pages": (ANYONE - {"caster"}, None),
    "add_webhook": (OWNER, {"url": "http://127.0.0.1:9/never-called"}),
    "list_webhooks": (OWNER, None),
    "remove_webhook": (OWNER, None),
    "link_player": (OWNER, {"member": None}),
    "create_league": (ORGANIZERS, {"name": "Spring"}),
    "list_leagues": (ANYONE, None),
    "get_league": (ANYONE, None),
    "change_league": (OWNER, {"best_events": 4}),
    "get_league_standings": (ANYONE, None),
    "list_league_events": (ANYONE, None),
    "create_next_event": (OWNER, {}),
    "join_league_event": ({"member"}, {}),
    "get_own_entry": ({"member"}, None),
    "get_own_membership": ({"member"}, None),
    "add_member": (OWNER, {"name": "New"}),
    "import_members": (OWNER, "Name\nNew\n"),
    "list_members": (OWNER, None),
    "get_member": (OWNER | {"member"}, None),
    "get_member_history": (OWNER | {"member"}, None),
    "change_member": (OWNER, {"email": None}),
    "reissue_member_token": (OWNER, None),
    "adjust_points": (OWNER, {"points": 1, **WHY}),
    "erase_member": (OWNER, None),
    "list_league_penalties": (OWNER, None),
    "export_league": (OWNER, None),
}
ABOUT_A_MATCH_CASE = (
    "rule_on_dispute",
    "get_match_case",
    "appeal_match_ruling",
    "take_match_call",
    "give_up_match_call",
    "add_match_note",
    "erase_match_note",
)
#: These take `?as=`. A view that is not one's own is for these roles alone.
VIEWS = (
    "get_position",
    "get_events",
    "get_frames",
    "get_match_cards",
    "stream_match",
    "stream_table",
)
SEE_SECRETS = JUDGES | {"caster"}


class Scene:
    """Round 1 of an online event, seen from table 1, and bystanders of every kind."""

    def __init__(self, client):
        self.world = World(client, open_play=False, webhooks_allow_private=True)
        api = self.api = self.world.api
        organizer, other_organizer = api.key("organizer"), api.key("organizer")
        clock = {"bank_s": 600}
        entrants = [*"ABCD", "Waits"]
        event = Event(self.world, entrants, token=organizer, game="dolven", clock=clock, capacity=4)
        elsewhere = Event(self.world, token=other_organizer)
        unstarted = Event(self.world, "E", token=organizer)
        announced = event.post("/announcements", {"text": "Welcome"})
        waiting_for_a_place = event.ids["Waits"]
        event.pair(1, "AB", "CD")
        game, other_game = event.game(1, "A"), event.game(1, "C")
        spare_key = api.post(
            "/keys", organizer, {"name": "K", "role": "judge", "tournament": event.id}
        )
        revealed = api.new_match()
        revealed.concede()
        revealed.judge("reveal")
        waiting = api.new_match(seats=[{}, {"invite": True}])
        disputed = other_game.dispute(0, 1)
        at_table = event.post("/rounds/1/tables/2/disputes", WHY)
        note = other_game.judge(f"disputes/{disputed['id']}/notes", {"text": "A note"})
        annotation = game.judge("annotations", {"seq": 1, "text": "A note"})
        copy = api.post("/matches/import", api.admin, content=revealed.export())
        warning = {"player": event.ids["A"], "infraction": "marked_cards", "note": "A note"}
        penalty = event.post("/penalties", warning)
        webhook = api.post(f"{event.path}/webhooks", organizer, ROUTES["add_webhook"][1])
        league = League(self.world, "MN", token=organizer)
        last_week = league.event("MN")
        last_week.post("/penalties", {"player": last_week.ids["M"], "kind": "warning", **WHY})
        last_week.play(1, "MN")
        this_week = league.event()
        self.tokens = {
            "member": league.tokens["M"],
            "nobody": None,
            "seat": game.judge("seats/0/token")["token"],
            "other seat": revealed.tokens[0],
            "player": event.tokens["A"],
            "other player": event.tokens["C"],
            "caster": api.key("caster", tournament=event.id, delay_s=0),
            "judge": api.key("judge", tournament=event.id),
            "scorekeeper": api.key("scorekeeper", organizer=api.get("/whoami", organizer)["id"]),
            "other judge": api.key("judge", tournament=elsewhere.id),
            "organizer": organizer,
            "other organizer": other_organizer,
            "admin": api.admin,
        }
        card = {
            "id": "x",
            "name": "X",
            "type": "mercenary",
            "suit": "strength",
            "cost": 1,
            "rune_power": 1,
        }
        pictured = api.get("/games/dolven/cards")["cards"][0]["id"]
        api.put(f"/games/dolven/cards/{pictured}/picture", api.admin, content=picture())
        picture_path = api.get("/games/dolven/pictures")["stored"][pictured]
        self.queries = {"get_picture": picture_path[picture_path.index("?") :]}
        self.values = {
            "card": pictured,
            "game": "dolven",
            "key_id": spare_key["id"],
            "match_id": game.id,
            "seat": 0,
            "proposal_id": "p1",
            "tournament_id": event.id,
            "number": 1,
            "table_number": 1,
            "player_id": event.ids["A"],
            "opponent_id": event.ids["B"],
            "announcement_id": announced["id"],
            "caller_id": event.ids["C"],
            "dispute_id": at_table["id"],
            "penalty_id": penalty["id"],
            "note_id": penalty["id"],
            "annotation_id": annotation["id"],
            "webhook_id": webhook["id"],
            "league_id": league.id,
            "member_id": league.ids["M"],
            "code": event.code,
            "invite": waiting.created["seats"][1]["invite"],
            "export": revealed.export().decode(),
            "card_file": json.dumps([card]),
        }
        self.values_for = {
            "import_sets": {"game": "lorcana"},
            "import_bans": {"game": "lorcana"},
            "delete_tournament": {"tournament_id": unstarted.id},
            "remove_player": {"tournament_id": unstarted.id, "player_id": unstarted.ids["E"]},
            "admit_player": {"player_id": waiting_for_a_place},
            "leave_waiting_list": {"player_id": waiting_for_a_place},
            "join_league_event": {"tournament_id": this_week.id},
            "join_match": {"match_id": waiting.id},
            "find_invited_seat": {"match_id": waiting.id},
            "call_off_match": {"match_id": waiting.id},
            "fork_match": {"match_id": revealed.id},
            "request_review": {"match_id": revealed.id},
            "get_review": {"match_id": revealed.id},
            "get_original": {"match_id": copy["id"]},
        }

        in_case = {"match_id": other_game.id, "dispute_id": disputed["id"], "note_id": note["id"]}
        self.values_for |= dict.fromkeys(ABOUT_A_MATCH_CASE, in_case)

        event.work = self.work

        def await_first_seat():
            while 0 not in game.position()["waiting_on"]:
                game.step()
            decision = game.position(0)["decision"]
            action = decision["actions"][0]["action"]
            self.bodies["take_action"] = {"decision": decision["id"], "action": action}

        def begin_a_play():
            while "cancel_to" not in (decision := game.position(0)["decision"] or {}):
                game.step(prefer=("announce_combo", "choose_attacker", "cast", "deploy"))
            self.bodies["cancel_play"] = {"decision": decision["id"]}

        def propose(seat):
            game.step()
            made = api.post(f"{game.path}/proposals", game.tokens[seat], {"rewind_to": 1})
            self.values["proposal_id"] = made["id"]

        def rule_on_both_calls():
            other_game.judge(f"disputes/{disputed['id']}/ruling", {"outcome": "dismiss", **WHY})
            event.post(f"/disputes/{at_table['id']}/ruling", {"outcome": "dismiss", **WHY})

        def end_round():
            rule_on_both_calls()
            event.finish(1)

        def play_to_the_end():
            event.call("PATCH", "", {"rounds": 1})
            end_round()

        def then(step, path, body):
            return lambda: (step(), event.post(path, body))

        def unpair():
            event.post("/rounds/1/unpair", WHY)

        def await_entropy():
            fair = Event(self.world, "AB", token=organizer, game="dolven", fair_deal=True)
            fair.pair(1, "AB")
            fair.get("/me", by="A")
            undealt = fair.game(1, "A")
            seat = undealt.judge("seats/0/token")["token"]
            self.values_for["give_entropy"] = {"match_id": undealt.id}
            self.tokens_for["give_entropy"] = {"seat": seat, "player": fair.tokens["A"]}

        self.tokens_for = {}
        #: What must happen first, for it to be the moment for an operation.
        self.steps_before = {
            "take_action": await_first_seat,
            "give_entropy": await_entropy,
            "cancel_play": begin_a_play,
            "get_review": lambda: api.post(f"{revealed.path}/review"),
            "propose": game.step,
            "answer_proposal": lambda: propose(1),
            "withdraw_proposal": lambda: propose(0),
            "refer_proposal": lambda: propose(1),
            "resume": lambda: game.judge("pause"),
            "reveal": lambda: game.concede(0),
            "withdraw_result": lambda: event.result(1, "A"),
            "reinstate_player": lambda: event.player("A", "drop"),
            "join_tournament": unpair,
            "change_player": unpair,
            "advance_field": end_round,
            "withdraw_advance": then(end_round, "/advance", {"size": 2}),
            "seat_pods": end_round,
            "end_pods": then(end_round, "/pods", {}),
            "appeal_match_ruling": rule_on_both_calls,
            "appeal_table_ruling": rule_on_both_calls,
            "make_cut": play_to_the_end,
            "reveal_tournament": play_to_the_end,
        }
        self.bodies = {name: body for name, (_, body) in ROUTES.items()}
        self.document, self.validators = api.get("/openapi.json"), {}
        self.start = self.stored = self.dump()

    def work(self, after_each=lambda: None):
        """Every job but the webhook's, whose address has no receiver."""
        while self.world.sent:
            ticket = self.world.sent.popleft()
            if ticket.job != "webhooks":
                run_job(self.world.worker, ticket)
                after_each()

    def dump(self):
        keys, pipeline = self.world.client.keys(), self.world.client.pipeline()
        for key in keys:
            pipeline.dump(key)
        return dict(zip(keys, pipeline.execute(), strict=True))

    def put_back(self, dump):
        pipeline = self.world.client.pipeline().flushall()
        for key, value in dump.items():
            pipeline.restore(key, 0, value)
        pipeline.execute()

    def set_up_for(self, name):
        """Make it the moment for an operation, so that a caller with the right succeeds."""
        if self.stored is not self.start:
            self.stored = self.start
            self.put_back(self.start)
        if name in self.steps_before:
            self.steps_before[name]()
            self.stored = self.dump()

    def log_lengths(self):
        store = self.world.runtime.store
        kinds = ("match", "tournament", "league")
        return store.lengths([stream for kind in kinds for stream in store.streams(kind)])

    def writes(self):
        return self.world.client.info("persistence")["rdb_changes_since_last_save"]

    def operations(self):
        for method, path, operation in operations(self.document):
            yield method, path.removeprefix("/api/v1"), operation

    def send(self, role, method, path, name, query=""):
        values = self.values | self.values_for.get(name, {})
        body = filled(self.bodies[name], values)
        query = query or self.queries.get(name, "")
        sent = {"content": body} if isinstance(body, str | bytes) else {"json": body}
        token = (self.tokens | self.tokens_for.get(name, {}))[role]
        return self.api.send(method, path.format(**values) + query, token, **sent)

    def call(self, *request):
        """The response, and whether it changed the store, which is then put back."""
        before = self.writes()
        response = self.send(*request)
        changed = self.writes() != before
        if changed:
            lengths = self.log_lengths()
            self.put_back(self.stored)
            assert request[1] != "GET" or lengths == self.log_lengths(), f"{request} appended"
        return response, changed

    def check_against_document(self, operation, response):
        described = (
            operation["responses"].get(str(response.status_code))
            if response.is_success
            else operation["responses"]["default"]
        )
        assert described, (
            f"{operation['operationId']} answered an undocumented {response.status_code}"
        )
        kind = response.headers.get("Content-Type", "")
        if kind in ("application/json", "application/problem+json"):
            schema = described["content"][kind]["schema"]
            if (key := json.dumps(schema)) not in self.validators:
                whole = {**schema, "components": self.document["components"]}
                self.validators[key] = jsonschema_rs.validator_for(whole)
            self.validators[key].validate(response.json())


def filled(body, values):
    if isinstance(body, dict):
        return {name: filled(value, values) for name, value in body.items()}
    if isinstance(body, list):
        return [filled(item, values) for item in body]
    return body.format(**values) if isinstance(body, str) else body


@pytest.fixture
def scene(redis_client):
    return Scene(redis_client)


def test_every_route_admits_just_the_roles_that_it_should_and_answers_as_documented(scene):
    documented = list(scene.operations())
    assert {operation["operationId"] for _, _, operation in documented} == ROUTES.keys()
    assert scene.tokens.keys() == ANYONE
    admitted = {name: set() for name in ROUTES}

    for method, path, operation in documented:
        name = operation["operationId"]
        scene.set_up_for(name)
        for role in scene.tokens:
            response, changed = scene.call(role, method, path, name)
            scene.check_against_document(operation, response)
            if response.status_code in (401, 403):
                assert not changed, f"{name} refused {role}, and wrote something"
            else:
                assert response.is_success, (name, role, response.text)
                admitted[name].add(role)

    assert {
        name: roles ^ ROUTES[name][0]
        for name, roles in admitted.items()
        if roles != ROUTES[name][0]
    } == {}


def test_a_bad_body_is_named_only_to_those_who_may_call_the_route(scene):
    # Their right depends on the table or player named, which a guard leaves to the handler.
    also_told = {
        "enter_result": {"player", "other player"},
        "dispute_table": {"other player"},
        "appeal_table_ruling": {"player"},
        "change_player": {"other player"},
        "create_key": {"other organizer"},
        "take_hint": SEATED,
        "edit_annotation": JUDGES,
    }
    for method, path, operation in scene.operations():
        name = operation["operationId"]
        if "requestBody" not in operation or name == "check_deck":
            continue
        url = path.format(**scene.values | scene.values_for.get(name, {}))
        told = ROUTES[name][0] | also_told.get(name, set())
        statuses = {
            role: scene.api.send(method, url, token, content=b"{\0").status_code
            for role, token in scene.tokens.items()
        }
        assert statuses == {
            role: 422 if role in told else 401 if role == "nobody" else 403 for role in ANYONE
        }, name


def test_a_view_of_anothers_secrets_is_for_judges_and_casters(scene):
    takes_view = [
        (path, operation["operationId"])
        for method, path, operation in scene.operations()
        if method == "GET"
        and any(parameter["name"] == "as" for parameter in operation.get("parameters", ()))
    ]
    assert sorted(name for _, name in takes_view) == sorted(VIEWS)

    for path, name in takes_view:
        for view in ("all", "1"):
            responses = {
                role: scene.send(role, "GET", path, name, f"?as={view}") for role in ANYONE
            }
            assert {
                role for role, response in responses.items() if response.is_success
            } == SEE_SECRETS


def test_a_preview_stores_nothing_at_all(scene):
    previewed = set()
    for method, path, operation in scene.operations():
        name = operation["operationId"]
        if method == "GET":
            continue
        scene.set_up_for(name)
        # A look at a match's secrets, and a player's presence, go on record on any request.
        if name == "rewind":
            scene.send("admin", method, path, name, "?preview=true")
        scene.send("player", "GET", "/whoami", "who_am_i")
        before = everything_stored(scene.world.client)
        for role in ("admin", "player"):
            response = scene.send(role, method, path, name, "?preview=true")
            assert response.status_code < 500
            if response.is_success:
                previewed.add(name)
        assert changed_keys(before, everything_stored(scene.world.client)) == set(), name

    assert previewed == {
        operation["operationId"]
        for _, _, operation in scene.operations()
        if any(parameter["name"] == "preview" for parameter in operation.get("parameters", ()))
    }


def test_the_manual_lists_every_key_that_the_routes_and_workers_write(scene):
    manual = (Path(__file__).parents[3] / "docs" / "architecture.md").read_text()
    table = manual.partition("## What is in Redis")[2].partition("\n## ")[0]
    names = re.findall(r"`([^`]+)`", " ".join(re.findall(r"(?m)^\|([^|]*)\|", table)))
    stream = "tb:{p}:(?:match|tournament|league):ID"
    patterns = [
        re.sub(r"[A-Z]{2,}", "[^:]+", name.replace("…", stream).replace("{p}", r"\{\d+\}"))
        for name in names
    ]
    world, written = scene.world, set()
    relay = Relay(world.worker, world.worker.pulses.note)
    for method, path, operation in scene.operations():
        name = operation["operationId"]
        if method != "GET" and name not in scene.steps_before:
            role = "admin" if "admin" in ROUTES[name][0] else "player"
            scene.send(role, method, path, name)
            written.update(world.client.keys())
            scene.put_back(scene.start)
    scene.api.post("/matches", scene.api.admin, ROUTES["create_match"][1], headers=ONCE)
    scene.api.new_match().play(30)
    scene.send("player", "POST", "/matches/{match_id}/concede", "concede")
    relay.tick()
    world.now_ms += 10_000
    relay.tick()
    scene.work(after_each=lambda: written.update(world.client.keys()))

    keys = {key.decode() for key in written}
    assert {key.rpartition(":")[2] for key in keys} >= {"inbox", "downtime", "snapshots"}
    assert {key for key in keys if not any(re.fullmatch(p, key) for p in patterns)} == set()


def test_the_curl_line_of_every_route_runs_as_the_reference_shows_it(scene, tmp_path):
    """With no token where none is needed, and with only the variables that the line names."""
    server = make_server("127.0.0.1", 0, scene.world.app)
    Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    failed = {}
    try:
        for _, _, operation in scene.operations():
            name = operation["operationId"]
            scene.set_up_for(name)
            values = scene.values | scene.values_for.get(name, {})
            body = filled(scene.bodies[name], values)
            if isinstance(body, str | bytes):
                (tmp_path / "file").write_bytes(body.encode() if isinstance(body, str) else body)
            if not (roles := ROUTES[name][0]):
                continue
            role = next((role for role in ("nobody", "admin") if role in roles), min(roles))
            variables = {
                **values,
                **(body if isinstance(body, dict) else {}),
                "player_id": values["caller_id" if "appeal" in name else "player_id"],
                "id": scene.queries.get(name, "").partition("=")[2],
                "webhook_url": ROUTES["add_webhook"][1]["url"],
                "file": str(tmp_path / "file"),
                "token": (scene.tokens | scene.tokens_for.get(name, {}))[role] or "",
                "url": f"http://127.0.0.1:{server.server_port}",
            }
            line = operation["x-codeSamples"][0]["source"]
            environment = {
                key.upper(): value if isinstance(value, str) else json.dumps(value)
                for key, value in variables.items()
                if f"${key.upper()}" in line
            }
            environment["PATH"] = os.environ["PATH"]
            command = ["sh", "-uc", f"{line} -sS --noproxy '*' --fail-with-body"]
            done = subprocess.run(command, env=environment, capture_output=True, timeout=60)
            if done.returncode:
                failed[name] = (done.stdout + done.stderr)[:300]
            scene.put_back(scene.stored)
    finally:
        server.shutdown()

    assert failed == {}
