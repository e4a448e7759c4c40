"""`Idempotency-Key`: a repeated write gets the first answer, tokens and all.

The answer is stored with its secrets cut out. They derive from the caller's token and key, which
are not stored, so only that caller can fill them in again.
"""

import hmac
import secrets
import time
from collections.abc import Callable
from hashlib import sha256

import msgspec
from msgspec import Struct

from events.connection import Client
from events.keys import shared_key
from projections.errors import InvalidError, RejectedError, UnavailableError
from projections.tokens import Mint

HEADER = "Idempotency-Key"
_KEPT_S = 24 * 3600
_CHANGE_KEPT_S = 3600
_SHORTEST_ANONYMOUS_KEY = 22
_LONGEST_KEY = 255
_WAIT_FOR_TWIN_S = 2.0


class _Claim(Struct):
    request_hash: str
    #: Makes the ids of a key that is used again after it has expired differ from the old ones.
    nonce: str
    answer: str | None = None
    secret_labels: list[str] = []


def change_once(
    client: Client, token: str, key: str, route: str, request: bytes, run: Callable[[Mint], bytes]
) -> bytes:
    """For a write that creates nothing. Release 1.0 ignored its key, so none is refused."""
    own_key = sha256(ascii(key).encode() + request).hexdigest()
    return answer_once(client, token, own_key, route, request, run, kept_s=_CHANGE_KEPT_S)


def answer_once(
    client: Client,
    token: str,
    key: str,
    route: str,
    request: bytes,
    run: Callable[[Mint], bytes],
    *,
    kept_s: int = _KEPT_S,
) -> bytes:
    """`run` must be safe to repeat with the same mint: after a crash, it finds its ids in use."""
    _check_key(token, key)
    identity = msgspec.json.encode([token, key, route])
    claim_key = shared_key(f"idempotency:{sha256(identity).hexdigest()}")
    claim = _Claim(sha256(request).hexdigest(), secrets.token_hex(16))
    earlier = _earlier_claim(client, claim_key, claim, kept_s)
    if earlier is not None and earlier.request_hash != claim.request_hash:
        detail = f"This {HEADER} was used with another body or query."
        raise InvalidError("idempotency_key_reused", detail)
    claim = earlier or claim
    mint = Mint(hmac.digest(identity, claim.nonce.encode(), "sha256"))

    if claim.answer is not None:
        answer = claim.answer
        for label in claim.secret_labels:
            answer = answer.replace(_gap(claim, label), mint.secret(label))
        return answer.encode()
    try:
        body = run(mint)
    except RejectedError as refusal:
        # Nothing was made, so the key is free for a corrected request.
        if earlier is None and not isinstance(refusal, UnavailableError):
            client.delete(claim_key)
        raise
    claim.answer, claim.secret_labels = body.decode(), list(mint.secrets)
    for label, secret in mint.secrets.items():
        claim.answer = claim.answer.replace(secret, _gap(claim, label))
    client.set(claim_key, msgspec.json.encode(claim), ex=kept_s)
    return body


def _check_key(token: str, key: str) -> None:
    shortest = 1 if token else _SHORTEST_ANONYMOUS_KEY
    if not (key.isascii() and shortest <= len(key) <= _LONGEST_KEY):
        whose = "" if token else " from a caller without a token"
        message = f"A key{whose} must have {shortest} to {_LONGEST_KEY} ASCII characters."
        raise InvalidError.field(HEADER, message)


def _earlier_claim(client: Client, claim_key: str, claim: _Claim, kept_s: int) -> _Claim | None:
    """Take the key, or give a twin request that holds it a moment to finish."""
    give_up = time.monotonic() + _WAIT_FOR_TWIN_S
    while stored := client.set(claim_key, msgspec.json.encode(claim), ex=kept_s, nx=True, get=True):
        earlier = msgspec.json.decode(stored, type=_Claim)
        if earlier.nonce == claim.nonce:
            # Our own claim: its reply was lost, and the client sent it again.
            return None
        settled = earlier.answer is not None or earlier.request_hash != claim.request_hash
        if settled or time.monotonic() > give_up:
            return earlier
        time.sleep(0.02)
    return None


def _gap(claim: _Claim, label: str) -> str:
    return f"<{claim.nonce}:{label}>"
