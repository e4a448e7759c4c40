"""What each write publishes on its stream's channel. Nothing may depend on its arrival."""

from msgspec import DecodeError, Struct, json


class Announcement(Struct, frozen=True, array_like=True):
    #: Of the stream's last event.
    seq: int
    hash: str
    record_changed: bool


_decode = json.Decoder(Announcement).decode


def read_announcement(published: bytes) -> Announcement | None:
    """None for what another release published."""
    try:
        return _decode(published)
    except DecodeError:
        return None
