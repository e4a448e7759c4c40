"""The check that the browser makes, run in Node on true exports and on doctored ones."""

import base64
import codecs
import gzip
import json
from hashlib import sha256
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from nacl.signing import SigningKey

from service.cli import main
from tests.golden.surface import RELEASES, read
from tests.support.forging import logs_of
from tests.support.games import every_table
from tests.support.receipts import (
    made_again,
    rewritten,
    saved_receipts,
    sent_entropy,
    signed,
    spoiled,
)
from tests.support.scripts import evaluating
from tests.support.tournaments import Event

RELEASED = [export for release in RELEASES for export in sorted(release.glob("exports/*"))]
NO_LONGER = "server signed a history that it no longer shows."
#: The key of an operator who rewrites a log and signs it again.
OPERATOR = SigningKey(bytes(32))
NAMES = [{"name": "Ann"}, {"name": "Bo"}]
CHECK_FILES = """({ checkFiles, readFile }, { files, key }) => {
    delete globalThis.crypto;
    const chosen = files.map((base64) => Buffer.from(base64, "base64"))
        .map((bytes) => ({ name: "A file", size: bytes.length, arrayBuffer: async () => bytes }));
    return Promise.all(chosen.map(readFile))
        .then((read) => checkFiles(read, key))
        .catch((error) => ({ refusals: [error.message] }));
}"""


@pytest.fixture(scope="module")
def check_files():
    with evaluating("proof/offline.js", CHECK_FILES) as call:

        def run(*files, key=""):
            contents = [json.dumps(f).encode() if isinstance(f, dict) else f for f in files]
            return call(
                {"files": [base64.b64encode(each).decode() for each in contents], "key": key}
            )

        yield run


@pytest.fixture
def check(check_files):
    """The verdict on one log, with all that it says of each kind as one text."""

    def run(*files, **options):
        outcome = check_files(*files, **options)
        assert outcome["refusals"] == []
        [verdict] = outcome["verdicts"]
        kinds = ("wrong", "doubtful", "proved", "unproved", "replayed", "happened")
        said = {
            kind: " ".join(each["text"] for each in verdict["findings"] if each["kind"] == kind)
            for kind in kinds
        }
        return SimpleNamespace(**verdict, **said)

    return run


@pytest.fixture(scope="module")
def played(shared_world):
    """A fair deal in which Bo sent entropy last, with what each player's device has saved."""
    match = shared_world.api.new_match(seats=NAMES, fair_deal=True)
    sent = [sent_entropy(match, seat, f"of seat {seat}") for seat in (0, 1)]
    moves = [match.step() for _ in range(5)]
    ann, bo = (
        saved_receipts(match.id, [s["head"], s["receipt"], *moves], entropy=[s]) for s in sent
    )
    return SimpleNamespace(id=match.id, export=match.export(), ann=ann, bo=bo)


def as_operator(played, change):
    """A doctored export that is signed again, so that no signature gives it away."""
    return rewritten(played.export, change, signed_by=OPERATOR)


def test_a_true_export_proves_the_deal_to_whoever_gave_entropy(check, played):
    ann, bo, stranger = (check(played.export, *saved) for saved in ([played.ann], [played.bo], []))

    assert (bo.tone, bo.headline) == ("good", "The deal and the record check out")
    assert "the server could not pick it" in bo.summary
    for claim in (
        "shuffle was honest",
        "is in the deal",
        "Your 7 receipts, from event 2 to 8",
        "signed",
    ):
        assert claim in bo.proved
    assert "every move was legal" in bo.replayed
    assert "did not work with Bo" in ann.unproved and "did not work with" not in bo.unproved
    assert "unless it posed as Bo" in ann.summary and "unless" not in bo.summary
    assert "nothing here proves that the seed was not picked" in stranger.summary
    assert stranger.summary.endswith("The key that signed it is unconfirmed.")
    assert "after event 8" not in bo.unproved
    assert "What came after event 3" in check(played.export, played.bo["receipts"][1]).unproved
    assert "is unconfirmed" in stranger.unproved and "is unconfirmed" not in bo.unproved


@pytest.mark.parametrize("export", RELEASED, ids=lambda path: f"{path.parts[-3]}-{path.name}")
def test_a_released_export_checks_out_whether_signed_or_not(check_files, export):
    verdicts = check_files(read(export))["verdicts"]

    assert len(verdicts) == len(logs_of(read(export)))
    for verdict in verdicts:
        is_unsigned = "No server has signed this log" in json.dumps(verdict)
        assert is_unsigned == (export.parts[-3] == "1.0" or "imported" in export.name)
        assert verdict["tone"] in (("warn",) if is_unsigned else ("warn", "good")), verdict[
            "summary"
        ]
    if not export.name.startswith(("tournament", "league", "fork")):
        assert "shuffle was honest" in json.dumps(verdicts)


@pytest.mark.parametrize(("game", "mode", "seats"), every_table())
def test_every_opening_is_dealt_again_and_another_seed_is_caught(
    check, shared_world, game, mode, seats
):
    people = [{"entropy": f'"{seat}" é\u2028\x7f\x01\n\\😀'} for seat in range(seats)]
    match = shared_world.api.new_match(game.id, people, mode=mode, seed="first")
    if game.id == "expedition":
        assert "shuffle was honest" not in check(match.export()).proved
        while b"card_turned" not in match.export():
            match.play(2)

    def other_seed(header, events):
        events[0]["data"]["seed"], header["commitment"] = "other", sha256(b"other").hexdigest()

    assert "shuffle was honest" in check(match.export()).proved
    doctored = rewritten(match.export(), other_seed, signed_by=OPERATOR)
    assert "is not what a shuffle with this seed gives" in check(doctored).wrong


def test_a_deal_after_a_choice_of_who_starts_and_a_reshuffle_is_checked_again(check, shared_world):
    match = shared_world.api.new_match(seats=NAMES, first={"chosen_by": 1})
    match.answer(1, 1, {"type": "choose_first", "seat": 0})
    match.rewind(1, "reshuffle")
    match.answer(1, 3, {"type": "choose_first", "seat": 1})
    edit = {"op": "counter", "seat": 0, "name": "life", "add": -3}
    match.judge("edits", {"edits": [edit], "reason": "Missed damage"})
    match.rewind(4)

    verdict = check(match.export())

    assert "event 2 was honest" in verdict.proved and "and Bo to start" in verdict.proved
    assert "Event 3: A judge rewound to event 1, with a reshuffle." in verdict.happened
    assert (
        "Event 5 (undone since): A judge changed the game by hand: Ann's life -3"
        in verdict.happened
    )
    assert "reshuffle changed the deal" in verdict.doubtful
    assert "On record: 2 rewinds and 1 edit." in verdict.summary


def test_a_later_reshuffle_is_no_alarm_and_is_not_said_to_be_fair(check, shared_world):
    match = shared_world.api.new_match(fair_deal=True)
    match.ready(0)
    sent = sent_entropy(match, 1, "mine")
    match.rewind(3, "reshuffle")

    verdict = check(match.export(), saved_receipts(match.id, [sent["head"]], entropy=[sent]))

    assert verdict.tone == "good" and "That does not hold for a reshuffle" in verdict.summary
    assert "It takes no new entropy" in verdict.unproved


def test_a_cancelled_play_is_counted_apart_and_can_hide_no_rewind_or_edit(check, shared_world):
    match = shared_world.api.new_match("dreadgate", first=0, seed="cancel")
    begun = match.step(("play",))
    match.api.post(f"{match.path}/cancel", match.tokens[0], {"decision": begun["decision"]["id"]})
    export = match.export()
    hiding = {
        "1 rewind": lambda _, events: events[1].update(actor="seat:1"),
        "with a reshuffle": lambda _, events: events[2]["data"].update(remedy="reshuffle"),
        "1 edit": lambda _, events: events[2].update(type="edited"),
    }

    honest = check(export)

    assert honest.happened == "Players cancelled 1 half-made play."
    assert "No rewinds or edits" in honest.summary
    for said, change in hiding.items():
        verdict = check(rewritten(export, change, signed_by=OPERATOR))
        assert said in verdict.summary + verdict.happened


def test_an_edited_event_and_a_cut_tail_break_the_chain(check, played):
    lines = played.export.splitlines()
    edited = [*lines[:5], lines[5].replace(b'"actor":"seat', b'"actor":"judge'), *lines[6:]]

    assert "Event 5 was changed" in check(b"\n".join(edited)).summary
    assert "Event 5 is missing" in check(b"\n".join(lines[:5] + lines[6:])).summary
    assert "should have 8 events, and has 6" in check(b"\n".join(lines[:-2])).summary
    assert "Event 8 is damaged" in check(played.export[:-20]).summary
    assert check(played.export.replace(b'"seq":8,', b'"seq":8, ')).tone == "bad"


def cut(header, events):
    del events[-1]


def drop_a_move(header, events):
    del events[4]


def edit_a_move(header, events):
    events[4]["data"]["action"] = {"type": "attack"}


@pytest.mark.parametrize("change", [cut, drop_a_move, edit_a_move])
def test_a_chain_made_again_is_caught_by_its_signature_or_by_a_receipt(check, played, change):
    unsigned = check(rewritten(played.export, change))
    convicted = check(as_operator(played, change), played.bo)

    assert unsigned.tone == "bad" and "signed" in unsigned.summary
    assert convicted.tone == "bad" and NO_LONGER in convicted.summary
    assert convicted.proved == ""


def test_another_seed_is_not_the_committed_one(check, played):
    def other_seed(header, events):
        events[0]["data"]["seed"] = "other"

    def with_its_commitment(header, events):
        other_seed(header, events)
        header["commitment"] = sha256(b"other").hexdigest()

    assert "The seed was changed" in check(as_operator(played, other_seed)).wrong
    assert (
        "The seed was changed" in check(as_operator(played, with_its_commitment), played.bo).wrong
    )


def test_another_starter_is_caught(check, played):
    def swap(header, events):
        [fact] = (fact for fact in events[2]["data"]["facts"] if fact["type"] == "goes_first")
        fact["seat"] = 1 - fact["seat"]

    def as_if_chosen(header, events):
        swap(header, events)
        [seat] = (f["seat"] for f in events[2]["data"]["facts"] if f["type"] == "goes_first")
        events[2]["data"]["action"] = {"type": "choose_first", "seat": seat}

    for change in (swap, as_if_chosen):
        assert "should have started, and did not" in check(as_operator(played, change)).wrong


def test_a_bot_cannot_pick_who_starts_once_the_server_knows_the_hands(check, shared_world):
    seats = [{}, {"bot": "random"}]
    match = shared_world.api.new_match(seats=seats, first={"chosen_by": 1}, fair_deal=True)
    match.ready(0)
    shared_world.work()

    def other_way(header, events):
        events[2]["data"]["action"]["seat"] = 0
        next(f for f in events[2]["data"]["facts"] if f["type"] == "goes_first")["seat"] = 0

    assert "as Random bot chose" in check(match.export()).proved
    assert "should have started" in check(rewritten(match.export(), other_way)).wrong


def test_entropy_cannot_be_given_twice_under_two_spellings_of_a_seat(check, played):
    def again(header, events):
        events.insert(2, {**events[1], "actor": "seat:00"})

    assert "event 3 was not taken in its turn" in check(as_operator(played, again)).wrong


def test_a_forged_signature_is_wrong_and_accuses_nobody(check, played):
    export = rewritten(played.export, lambda head, _: head.update(signed=spoiled(head["signed"])))
    last = played.bo["receipts"][-1]
    forgery = {**last, "hash": "0" * 64}

    assert check(export).summary == "The signature on this log is forged or damaged."
    for receipt in (forgery, {**last, "signed": spoiled(last["signed"])}, {**last, "signed": 7}):
        said = check(played.export, receipt).wrong
        assert "your receipt for event 8 is not a true one" in said and NO_LONGER not in said


def test_a_key_other_than_the_one_first_seen_is_a_doubt(check, played):
    export = as_operator(played, lambda *_: None)
    key = played.bo["keys"][0]["public_key"]

    assert "The signing key has changed" in check(export, played.bo).doubtful
    assert check(export, key=key).tone == "warn"
    assert "the one that you had from before" in check(played.export, key=key.upper()).proved


def test_entropy_that_the_server_swapped_is_caught_though_it_signed_that(check, played):
    [sent] = played.bo["entropy"]
    swapped = {**played.bo, "entropy": [{**sent, "entropy": "what was really sent"}]}
    other_head = signed(OPERATOR, played.id, {"seq": 2, "hash": "0" * 64})
    shown_another = {**played.bo, "entropy": [{**sent, "head": other_head}]}

    assert "took your entropy, and it is not in the log" in check(played.export, swapped).wrong
    assert "before you sent entropy is not in this log" in check(played.export, shown_another).wrong


def test_a_server_cannot_talk_its_way_out_of_the_check_of_the_deal(check, played):
    renamed = played.export.replace(b"turnback-match", b"turnback-tournament", 1)
    unfair = as_operator(played, lambda _, events: events[0]["data"].update(fair_deal=None))

    assert "shuffle was honest" in check(renamed).proved
    assert "asked for your entropy, but made no fair deal" in check(unfair, played.bo).wrong
    for field, tone in (("fork", "bad"), ("game", "good")):
        export = as_operator(played, lambda _, events, f=field: events[0]["data"].update({f: "x"}))
        head = {"seq": 2, "hash": sha256(export.splitlines()[2]).hexdigest()}
        sent = {"seat": 1, "entropy": "of seat 1", "committed": head, "head": head}
        saved = saved_receipts(played.id, [signed(OPERATOR, played.id, head)], entropy=[sent])
        verdict = check(export, saved)
        assert verdict.tone == tone and "in the deal" not in verdict.proved
    assert verdict.summary.startswith("No deal was checked.")


def test_missing_entropy_is_named_and_a_short_grace_is_wrong(check, shared_world):
    match = shared_world.api.new_match(seats=NAMES, fair_deal=True)
    sent = sent_entropy(match, 0, "mine")
    shared_world.pass_time(60)
    unanswered = {**sent, "seat": 1, "receipt": None}

    ann, bo = (
        check(match.export(), saved_receipts(match.id, [sent["head"]], entropy=[record]))
        for record in (sent, unanswered)
    )

    assert (ann.tone, ann.headline[-12:]) == ("warn", "with 1 doubt")
    assert "The entropy of Bo is missing" in ann.doubtful and "there is a doubt" in ann.summary
    assert "Your entropy is not in the log" in bo.doubtful
    hasty = rewritten(
        match.export(), lambda _, events: events[2].update(at=events[0]["at"]), signed_by=OPERATOR
    )
    assert "without waiting" in check(hasty).wrong


def test_a_game_made_again_is_named_and_a_hidden_one_is_wrong(check_files, shared_world):
    event, first, game = made_again(shared_world)
    sent = sent_entropy(game, 0, "again")
    game.ready(1)

    def verdict_with(other):
        others = [{"id": other, "was_taken": True}]
        saved = saved_receipts(game.id, [sent["head"]], entropy=[sent], other_deals=others)
        return check_files(event.export(), saved)["verdicts"][-1]

    assert "there is a doubt about how it was made" in verdict_with(first.id)["summary"]
    assert f"made again, after 1 void one: {first.id}" in json.dumps(verdict_with(first.id))
    assert "does not own up to it" in verdict_with("unlisted")["summary"]


def test_a_game_that_was_made_void_as_it_refused_entropy_is_a_doubt(check, shared_world):
    event = Event(shared_world, "AB", game="dolven", fair_deal=True)
    event.pair(1, "AB")
    others = [{"id": event.game(1, "A").id, "was_taken": False}]
    event.post("/rounds/1/unpair")
    event.pair(1, "AB")
    game = event.game(1, "A")

    saved = saved_receipts(game.id, [game.ready(0)], other_deals=others)

    assert check(game.export()).doubtful == ""
    assert "could already know that deal" in check(game.export(), saved).doubtful


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.replace("\n", " \r\n\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    ],
)
def test_files_as_people_save_them_get_the_same_verdict(check, played, resave):
    files = (played.export.decode(), json.dumps(played.bo, indent=1))

    assert check(*map(resave, files)) == check(played.export, played.bo)


def test_what_cannot_be_checked_is_refused_in_plain_words(check_files, played):
    cases = {
        b"": "It is empty.",
        b"hello": "neither an export nor a file of receipts",
        b'{"format":"turnback-backup","version":1}': "not a turnback export",
        gzip.compress(played.export): "It is compressed.",
        played.export.replace(b'"version":1', b'"version":2', 1): "format version 2",
        b"```\n" + played.export: "looks reformatted",
        json.dumps(logs_of(played.export)[0]).encode(): "looks reformatted",
    }
    for content, said in cases.items():
        assert said in check_files(content)["refusals"][0]
    spaced = "\n".join(map(json.dumps, logs_of(played.export)[0])).encode()
    assert "looks reformatted" in check_files(spaced)["verdicts"][0]["summary"]
    elsewhere = {**played.bo, "id": "another"}
    assert "receipts for another were not" in check_files(played.export, elsewhere)["refusals"][0]
    assert "64 digits" in check_files(played.export, key="abc")["refusals"][0]


@pytest.mark.parametrize("field", ["seats", "seed", "match", "facts"])
@pytest.mark.parametrize("value", [None, 7, {}])
def test_a_forged_file_with_nonsense_in_it_fails_plainly(check, played, field, value):
    def spoil(header, events):
        events[2 if field == "facts" else 0]["data"][field] = value

    assert check(as_operator(played, spoil)).tone == "bad"


def test_the_command_writes_the_checker_that_the_server_offers(api, tmp_path):
    file = tmp_path / "checker.html"

    CliRunner().invoke(main, ["checker", str(file)], catch_exceptions=False)

    assert file.read_bytes() == api.http.get("/checker.html").content
    assert "Paul Miller" in file.read_text() and "url(" not in file.read_text()
