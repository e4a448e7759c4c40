"""Checking signatures, and doctoring exports, without the code that makes either."""

import json

from nacl.signing import VerifyKey

from tests.support.forging import forged, logs_of
from tests.support.tournaments import Event


def listed(api):
    return [key["public_key"] for key in api.get("/signing-keys")["keys"]]


def signing_key(api, stream_id, receipt):
    """The listed key that signed a receipt, or a header's `signed`. Raises if none did."""
    keys = {key["id"]: key["public_key"] for key in api.get("/signing-keys")["keys"]}
    made = receipt.get("signed", receipt)
    key = keys[made["key"]]
    message = f"turnback-receipt:{stream_id}:{receipt['seq']}:{receipt['hash']}".encode()
    VerifyKey(bytes.fromhex(key)).verify(message, bytes.fromhex(made["signature"]))
    return key


def headers(export):
    return [json.loads(line) for line in export.splitlines() if line.startswith(b'{"format"')]


def rewritten(export, change, *, signed_by=None):
    """`change` alters the header and the events in place. The chain is then made again.

    The head keeps its old signature, unless `signed_by` is a `SigningKey` to make a new one.
    """
    [[header, *events]] = logs_of(export)
    change(header, events)
    events = [{**event, "seq": seq} for seq, event in enumerate(events, start=1)]
    if signed_by is not None:
        [new] = headers(forged([[header, *events]]))
        head = {"seq": new["events"], "hash": new["head"]}
        header["signed"] = {**signed(signed_by, header["id"], head)["signed"], **head}
    return forged([[header, *events]])


def signed(key, stream_id, head):
    """A receipt, as a server with this key would give it."""
    message = f"turnback-receipt:{stream_id}:{head['seq']}:{head['hash']}".encode()
    signature = {"key": bytes(key.verify_key).hex(), "signature": key.sign(message).signature.hex()}
    return {"id": stream_id, **head, "signed": signature}


def spoiled(signature):
    digits = signature["signature"]
    return {**signature, "signature": ("1" if digits[0] == "0" else "0") + digits[1:]}


def sent_entropy(match, seat, text):
    """Send entropy as a page does, and give the record that it keeps."""
    head = match.api.get(f"{match.path}/receipt")
    committed = match.api.get(
        f"{match.path}/receipt?at={match.position()['deal']['committed_seq']}"
    )
    record = {"seat": seat, "entropy": text, "commitment": head["commitment"], "head": head}
    return {**record, "committed": committed, "receipt": match.ready(seat, text)}


def saved_receipts(match_id, receipts, **more):
    """The file that a browser saves."""
    keys = [{"public_key": receipts[0]["signed"]["key"]}]
    head = {"format": "turnback-receipts", "version": 1, "id": match_id, "keys": keys}
    return {**head, "commitment": receipts[0].get("commitment"), "receipts": receipts, **more}


def made_again(world):
    """An event, a void game that took entropy, and the game that was made in its place."""
    event = Event(world, "AB", game="dolven", fair_deal=True)
    event.pair(1, "AB")
    void = event.game(1, "A")
    void.ready(0)
    event.post("/rounds/1/unpair", {"reason": "Wrong tables"})
    event.pair(1, "AB")
    return event, void, event.game(1, "A")
