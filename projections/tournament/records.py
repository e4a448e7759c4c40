"""The fields of a tournament's record: what stays out of the chain, so that it can change."""

import unicodedata
from collections.abc import Mapping
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct

NAME = "name"
DESCRIPTION = "description"
#: The id of the organizer's key.
OWNER = "owner"
JOIN_CODE = "join_code"
WEBHOOKS = "webhooks"
ERASED_NAME = "(name erased)"
WebhookFormat: TypeAlias = Literal["json", "discord"]


class Webhook(Struct, frozen=True):
    id: str
    url: str
    secret: str
    #: It is sent the news of the events after this `seq`.
    since: int = 0
    format: WebhookFormat = "json"
    #: Whether it is told of each table's result.
    results: bool = True


def webhooks_of(record: Mapping[str, str]) -> list[Webhook]:
    return msgspec.json.decode(record.get(WEBHOOKS, "[]"), type=list[Webhook])


def name_field(player: str) -> str:
    return f"name:{player}"


def token_field(player: str) -> str:
    return f"token:{player}"


def old_index_field(name: str) -> str:
    """Release 1.0 counted namesakes here. It spells the name, so it must go when the name does."""
    return "named:" + " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def deck_field(player: str) -> str:
    """What the player calls their deck."""
    return f"deck:{player}"


def deck_list_field(player: str) -> str:
    """A list for a game that turnback does not know, kept as it was written."""
    return f"deck_list:{player}"


def assigned_deck_field(player: str) -> str:
    """Set while an online player has a starter that they did not choose."""
    return f"assigned_deck:{player}"


def announcement_field(announcement: str) -> str:
    return f"announcement:{announcement}"


def staff_field(actor: str) -> str:
    """The name on the key of someone who has ruled or given a penalty here."""
    return f"staff:{actor}"


def actor_name(record: Mapping[str, str], actor: str) -> str:
    role, _, actor_id = actor.partition(":")
    if role == "player":
        return player_name(record, actor_id)
    return record.get(staff_field(actor), "A judge")


def player_name(record: Mapping[str, str], player: str) -> str:
    return record.get(name_field(player), ERASED_NAME)
