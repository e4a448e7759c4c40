"""The types of a tournament's facts, and the requests that its webhooks get."""

from typing import Annotated, TypedDict

from msgspec import Meta

from projections.tournament.progress import NEWS
from projections.tournament.shapes import FACTS
from service.api.openapi.components import Components, Json, types_of
from workers.tournaments.webhooks import SIGNATURE_HEADER

_SUMMARIES = {
    "announcement": "Staff have made an announcement.",
    "finished": "The tournament is over.",
    "result": "A table's result is confirmed or corrected.",
    "result_withdrawn": "A table's result is taken back.",
    "round_published": "A round's tables are published.",
    "round_unpaired": "A published round is taken back.",
}
_ENVELOPE = {
    "id": Annotated[str, Meta(description="The same in a message that is sent again.")],
    "tournament": str,
    "seq": int,
    "at": str,
    "text": Annotated[str, Meta(description="The news as a sentence.")],
}
_HEADERS = {
    "X-Turnback-Event": "The kind of news, as in a JSON message's `type`.",
    "X-Turnback-Delivery": "The id of the news, which is the same when it is sent again.",
    SIGNATURE_HEADER: "`sha256=` and the hex HMAC-SHA256 of the body under the webhook's secret.",
}


class AllowedMentions(TypedDict):
    parse: list[str]


class DiscordMessage(TypedDict):
    content: str
    allowed_mentions: AllowedMentions
    flags: int


def add_tournament_types(components: Components) -> dict[str, Json]:
    facts = components.add_types("Tournament", types_of(FACTS, "Fact"))
    description = "Something that a tournament's event caused. Everyone may read it."
    return {"TournamentFact": components.add_union("TournamentFact", description, facts)}


def webhooks(components: Components) -> Json:
    """The document's section of that name."""
    shapes = {kind: {**_ENVELOPE, **FACTS[kind]} for kind in NEWS}
    *messages, discord = components.add_types(
        "Webhook", [*types_of(shapes, "Message"), DiscordMessage]
    )
    components.add_union("WebhookMessage", "What a webhook of the format `json` gets.", messages)
    described = {
        kind: _request(_SUMMARIES[kind], message)
        for kind, message in zip(sorted(NEWS), messages, strict=True)
    }
    return {**described, "discord": _request("Any news, in the format `discord`.", discord)}


def _request(summary: str, body: Json) -> Json:
    header = {"in": "header", "required": True, "schema": {"type": "string"}}
    return {
        "post": {
            "summary": summary,
            "parameters": [
                {"name": name, "description": text, **header} for name, text in _HEADERS.items()
            ],
            "requestBody": {"required": True, "content": {"application/json": {"schema": body}}},
            "responses": {"2XX": {"description": "Taken. After any other, it is sent again."}},
        }
    }
