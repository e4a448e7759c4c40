"""What a browser keeps to hold the server to, and its verdict before the reveal, run in Node."""

import pytest
from nacl.signing import SigningKey

from tests.support.receipts import signed, spoiled
from tests.support.scripts import STATIC, evaluating

KEY, HASH = SigningKey(bytes(32)), "0" * 64
TRUST = {"keys": [bytes(KEY.verify_key).hex()]}
#: Makes the calls in an empty browser, or one that has `stored`, and gives what each returned.
CALLS = """async (soFar, { url, stored, calls }) => {
    const methods = {
        getItem(name) { return this[name] ?? null; },
        setItem(name, value) { this[name] = value; },
        removeItem(name) { delete this[name]; },
    };
    globalThis.localStorage = Object.create(methods);
    for (const [name, value] of Object.entries(stored)) localStorage[name] = JSON.stringify(value);
    globalThis.addEventListener = () => {};
    globalThis.document = { addEventListener };
    const functions = { ...soFar, ...(await import(url)) };
    return Promise.all(calls.map(([name, ...given]) => functions[name](...given)));
}"""


@pytest.fixture(scope="module")
def last_of():
    with evaluating("proof/so-far.js", CALLS) as call:

        def run(*calls, stored=None, count=1):
            url = (STATIC / "proof/kept.js").as_uri()
            return call({"url": url, "stored": stored or {}, "calls": calls})[-count:]

        yield run


def receipt(log, seq):
    return {"id": log, "seq": seq, "hash": HASH}


def test_old_logs_keep_their_first_and_last_receipts_and_the_oldest_goes_whole(last_of):
    three = [receipt(None, seq) for seq in (1, 2, 3)]
    stored = {f"turnback.receipts.{n}": {"receipts": three, "savedAt": n} for n in range(500)}
    stored["turnback.entropy.0"] = stored["turnback.entropy.480"] = [{"seat": 0}]
    moves = [["keepReceipt", receipt("new", seq)] for seq in range(1, 451)]
    asked = [["evidenceFor", {"id": log}] for log in (0, 480, 499, "new")]

    kept = last_of(*moves, *asked, stored=stored, count=4)

    oldest, old, recent, long = ([each["seq"] for each in log["receipts"]] for log in kept)
    assert (oldest, old, recent) == ([], [1, 3], [1, 2, 3])
    assert (long[0], long[-1]) == (1, 450) and len(long) <= 400
    assert (kept[0]["entropy"], kept[1]["entropy"]) == ([], [{"seat": 0}])


def test_an_unsigned_answer_is_kept_until_a_signed_one_comes(last_of):
    answers = [receipt("m", 1), receipt("m", 2), signed(KEY, "m", receipt("m", 1)), receipt("m", 1)]

    [kept] = last_of(*(["keepReceipt", each] for each in answers), ["evidenceFor", {"id": "m"}])

    assert [(each["seq"], "signed" in each) for each in kept["receipts"]] == [(1, True), (2, False)]


def test_a_device_knows_the_other_deals_that_its_player_had_for_a_game(last_of):
    table = {"id": "event", "round": 1, "game": 1}
    sent = {"seat": 0, "table": {**table, "player": "A"}, "receipt": receipt("void", 2)}

    def position(player, **changes):
        return {"id": "new", "tournament": table | changes, "seats": [{"player": player}]}

    asked = [["evidenceFor", at] for at in (position("A"), position("B"), position("A", game=2))]
    kept = last_of(["keepEntropy", "void", sent], *asked, count=3)

    assert [each["otherDeals"] for each in kept] == [[{"id": "void", "was_taken": True}], [], []]


def test_before_the_reveal_only_what_is_truly_signed_is_said_to_be(last_of):
    first, head = (signed(KEY, "m", receipt("m", seq)) for seq in (1, 2))
    told = [{"seq": seq, "hash": HASH, "type": "paused", "data": {}} for seq in (1, 2)]
    page = {"position": {"id": "m", "seats": []}, "looks": [], "told": told}
    kept = {"receipts": [first, receipt("m", 2)], "entropy": [], "otherDeals": []}
    heads = (head, receipt("m", 2), {**head, "signed": spoiled(head["signed"])})

    honest, unsigned, forged = last_of(
        *(["checkSoFar", each, kept, TRUST, page] for each in heads), count=3
    )

    assert (honest["tone"], unsigned["tone"], forged["tone"]) == ("info", "warn", "bad")
    assert "signed the match up to event 1," in str(honest)
    assert "receipt for event 2. It has no signature" in str(honest)
