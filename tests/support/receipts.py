"""Checking signatures, and doctoring exports, without the code that makes either."""

import json
from hashlib import sha256

from nacl.signing import VerifyKey


def signing_key(api, stream_id, receipt):
    """The listed key that signed a receipt, or a header's `signed`. Raises if none did."""
    listed = {key["id"]: key["public_key"] for key in api.get("/signing-keys")["keys"]}
    signed = receipt.get("signed", receipt)
    key = listed[signed["key"]]
    message = f"turnback-receipt:{stream_id}:{receipt['seq']}:{receipt['hash']}".encode()
    VerifyKey(bytes.fromhex(key)).verify(message, bytes.fromhex(signed["signature"]))
    return key


def headers(export):
    return [json.loads(line) for line in export.splitlines() if line.startswith(b'{"format"')]


def rewritten(export, change, *, signed_by=None):
    """`change` alters the header and the events in place. The chain is then made again.

    The head keeps its old signature, unless `signed_by` is a `SigningKey` to make a new one.
    """
    header, *events = map(json.loads, export.splitlines())
    change(header, events)
    lines, head = [], "0" * 64
    for seq, event in enumerate(events, start=1):
        lines.append(_compact({**event, "seq": seq, "prev": head}))
        head = sha256(lines[-1]).hexdigest()
    header |= {"events": len(lines), "head": head}
    if signed_by is not None:
        message = f"turnback-receipt:{header['id']}:{len(lines)}:{head}".encode()
        key, signature = bytes(signed_by.verify_key), signed_by.sign(message).signature
        signed = {"key": key.hex(), "signature": signature.hex()}
        header["signed"] = {**signed, "seq": len(lines), "hash": head}
    return b"\n".join([_compact(header), *lines, b""])


def forged(signed):
    signature = signed["signature"]
    return {**signed, "signature": ("1" if signature[0] == "0" else "0") + signature[1:]}


def _compact(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()
