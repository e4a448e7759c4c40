"""Receipts: a server's signature on the hash that one of its logs had at one event."""

from typing import Annotated

from msgspec import Meta, Struct
from nacl.exceptions import BadSignatureError
from nacl.signing import SigningKey, VerifyKey

#: A hash or a public key.
Hex32 = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]


class Signed(Struct, frozen=True):
    #: The Ed25519 public key, which is also the key's id.
    key: Hex32
    signature: Annotated[str, Meta(pattern=r"\A[0-9a-f]{128}\Z")]


class Receipt(Struct, frozen=True):
    #: Of the match, tournament or league.
    id: str
    seq: Annotated[int, Meta(ge=1)]
    hash: Hex32
    signed: Signed

    @property
    def is_genuine(self) -> bool:
        """Whether the key that it names made it. Whose key that is, it cannot say."""
        key, signature = bytes.fromhex(self.signed.key), bytes.fromhex(self.signed.signature)
        try:
            VerifyKey(key).verify(_message(self.id, self.seq, self.hash), signature)
        except BadSignatureError:
            return False
        return True


class Signer:
    def __init__(self, private_key: bytes) -> None:
        self._key = SigningKey(private_key)
        self.public_key = bytes(self._key.verify_key).hex()

    def sign(self, stream_id: str, seq: int, event_hash: str) -> Signed:
        """Give it out only once the event is stored, by the stream with this id."""
        signature = self._key.sign(_message(stream_id, seq, event_hash)).signature
        return Signed(self.public_key, signature.hex())


def _message(stream_id: str, seq: int, event_hash: str) -> bytes:
    return f"turnback-receipt:{stream_id}:{seq}:{event_hash}".encode()
