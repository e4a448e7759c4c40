"""`verify` with signed receipts and keys."""

import codecs
import json
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from nacl.signing import SigningKey

from service.cli import main
from tests.support.receipts import made_again, rewritten, saved_receipts, sent_entropy, spoiled
from tests.support.tournaments import Event

NO_LONGER = "this server signed a history that it no longer shows"
STRANGER = SigningKey(bytes(32))


@pytest.fixture(scope="module")
def played(shared_world):
    match = shared_world.api.new_match()
    receipts = [match.step() for _ in range(4)]
    key = receipts[0]["signed"]["key"]
    return SimpleNamespace(export=match.export(), receipts=receipts, last=receipts[-1], key=key)


@pytest.fixture
def verify(tmp_path):
    def run(export, *receipts, key=None, code=0, more=()):
        (tmp_path / "export").write_bytes(export)
        options = [*more, "--key", key] if key else [*more]
        for number, receipt in enumerate(receipts):
            if not isinstance(receipt, str):
                file = tmp_path / f"receipt-{number}"
                file.write_bytes(json.dumps(receipt).encode() if type(receipt) is dict else receipt)
                receipt = str(file)
            options += ["--receipt", receipt]
        result = CliRunner().invoke(main, ["verify", str(tmp_path / "export"), *options])
        assert isinstance(result.exception, SystemExit | None), result.exception
        assert result.exit_code == code, result.output
        return result.output

    return run


def cut(header, events):
    del events[-1]


def test_a_key_is_unconfirmed_until_it_is_given(played, verify):
    unsure, sure = (verify(played.export, played.last, key=key) for key in (None, played.key))

    assert "1 signed receipt found" in unsure and f"{played.key} is unconfirmed" in unsure
    assert "up to seq 5" in sure and "The head is signed" in sure and "unconfirmed" not in sure


def test_receipts_are_read_however_they_were_saved(played, verify, tmp_path):
    saved = {"keys": [{"public_key": played.key}], "receipts": played.receipts}
    text = json.dumps(saved, indent=2).replace("\n", "\r\n")
    (tmp_path / "saved").write_text(text)
    lines = "\n\n".join(map(json.dumps, played.receipts)).encode()

    for given in (text, text.encode("utf-16"), codecs.BOM_UTF8 + text.encode(), lines):
        output = verify(played.export, given, played.last["hash"], key=str(tmp_path / "saved"))
        assert "4 signed receipts found" in output and "Receipt found at seq 5." in output


@pytest.mark.parametrize("change", [cut, lambda _, events: events[2].update(salt="other")])
@pytest.mark.parametrize("signed_by", [None, STRANGER])
def test_a_log_without_the_receipt_convicts_the_server(played, verify, change, signed_by):
    export = rewritten(played.export, change, signed_by=signed_by)

    assert NO_LONGER in verify(export, played.last, key=played.key, code=1)
    assert "unconfirmed" in verify(export, played.last, code=1)


def test_a_receipt_that_proves_nothing_accuses_nobody(played, verify, shared_world):
    export, last = rewritten(played.export, cut), played.last
    stranger = bytes(STRANGER.verify_key).hex()
    cases = [
        ({**last, "signed": spoiled(last["signed"])}, None, "forged or damaged"),
        ({**last, "hash": "0" * 64}, None, "forged or damaged"),
        ("mistyped.json", None, "neither a whole hash nor the name of a file"),
        (last, stranger, "not a key that you trust"),
        (shared_world.api.new_match().step(), None, "whose log is not in this file"),
    ]
    for receipt, key, said in cases:
        output = verify(export, receipt, key=key, code=1)
        assert said in output and NO_LONGER not in output


def test_the_heads_signature_is_checked(played, verify):
    forgery = rewritten(played.export, lambda head, _: head.update(signed=spoiled(head["signed"])))
    unsigned = rewritten(played.export, lambda header, _: header.pop("signed"))
    shortened = rewritten(played.export, cut)

    assert "forged or damaged" in verify(forgery, code=1)
    assert "The head is not signed" in verify(unsigned)
    assert "WARNING: the log of" in verify(shortened)
    assert "changed after its head was signed" in verify(shortened, key=played.key, code=1)
    for export in (unsigned, rewritten(played.export, cut, signed_by=STRANGER)):
        assert "nothing in this file is signed by" in verify(export, key=played.key, code=1)


def test_one_trusted_signature_does_not_vouch_for_the_rest_of_a_file(played, verify, shared_world):
    api, other = shared_world.api, shared_world.api.new_match().export()
    copy = api.post("/matches/import", api.admin, content=other)["id"]
    imported = api.send("GET", f"/matches/{copy}/export", api.admin).content

    def unsigned(export):
        return rewritten(export, lambda header, _: header.pop("signed"))

    def signed_by_another(export):
        return rewritten(export, lambda *_: None, signed_by=STRANGER)

    for forgery in (unsigned(other), signed_by_another(other)):
        assert "is not signed by a key" in verify(played.export + forgery, key=played.key, code=1)
    first, key = played.receipts[0], played.key
    assert "is not signed by a key" in verify(unsigned(played.export), first, key=key, code=1)
    assert f"WARNING: {copy} was imported" in verify(played.export + imported, key=key)
    rotated = verify(signed_by_another(played.export), first, key=key)
    assert "WARNING: no key that you trust vouches for what came after your receipts" in rotated


def test_a_tournaments_own_header_proves_no_commitment(shared_world, verify):
    export = Event(shared_world, "AB").export()
    claiming = export.replace(b'"events":', b'"commitment":"%s","events":' % (b"0" * 64), 1)

    assert "no match of this" in verify(claiming, more=["--commitment", "0" * 64], code=1)


@pytest.mark.parametrize("given", [b"", b"[]", b"\xff\x00", b'{"seq": 2}', b"[[[" * 9999, "{"])
def test_what_is_no_receipt_is_a_usage_error(played, verify, given):
    assert "--receipt" in verify(played.export, given, code=2)


def test_what_is_no_key_is_a_usage_error(played, verify):
    assert "64 hex digits" in verify(played.export, key="abc", code=2)


def test_the_receipt_for_a_result_is_found_in_the_events_export(shared_world, verify):
    api, event = shared_world.api, Event(shared_world, "AB")
    event.pair(1, "AB")
    before = api.send("GET", f"{event.path}/export", api.admin).content
    score = {"wins_a": 2, "wins_b": 0}
    receipt = api.put(f"{event.path}/rounds/1/tables/1/result", event.tokens["A"], score)
    after = api.send("GET", f"{event.path}/export", api.admin).content

    assert f"1 signed receipt found in {event.id}" in verify(after, receipt)
    assert NO_LONGER in verify(before, receipt, code=1)


def test_the_entropy_that_a_browser_saved_must_be_in_the_log(shared_world, verify):
    match = shared_world.api.new_match(fair_deal=True)
    sent = sent_entropy(match, 0, "mine")
    match.ready(1)

    def said(code=0, **changes):
        saved = saved_receipts(match.id, [sent["receipt"]], entropy=[sent | changes])
        return verify(match.export(), saved, code=code)

    assert f"Your entropy for seat 0 of {match.id} is in the log." in said()
    assert "took your entropy for seat 0" in said(1, entropy="what the server swapped")
    assert "WARNING: your entropy" in said(entropy="too late", receipt=None)
    assert "the set-up that you saw" in said(1, head={"seq": 1, "hash": "0" * 64})
    assert "not the one that your commitment promised" in said(1, commitment="0" * 64)


def test_entropy_that_was_asked_for_before_the_last_deck_was_fixed_fails(shared_world, verify):
    api = shared_world.api
    match = api.new_match(seats=[{}, {"invite": True}], fair_deal=True)
    early = api.get(f"{match.path}/receipt")
    api.post(
        f"{match.path}/join", None, {"invite": match.created["seats"][1]["invite"], "name": "B"}
    )
    sent = sent_entropy(match, 0, "mine") | {"head": early, "committed": early}

    saved = saved_receipts(match.id, [sent["receipt"]], entropy=[sent])

    assert "the set-up that you saw" in verify(match.export(), saved, code=1)


def test_a_game_made_again_must_name_the_one_that_took_the_browsers_entropy(shared_world, verify):
    event, first, game = made_again(shared_world)
    receipt = game.ready(0)

    def saved(other, was_taken=True):
        others = [{"id": other, "was_taken": was_taken}]
        return saved_receipts(game.id, [receipt], entropy=[], other_deals=others)

    assert "OK" in verify(event.export(), saved(first.id))
    assert "match hidden took your entropy" in verify(event.export(), saved("hidden"), code=1)
    assert "WARNING: you sent match refused" in verify(event.export(), saved("refused", False))
