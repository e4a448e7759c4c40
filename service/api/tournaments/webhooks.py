"""A tournament's webhooks."""

from contextlib import suppress

import msgspec
from flask import Response

from projections.errors import ConflictError, InvalidError, NotFoundError
from projections.tournament import records
from projections.tournament.views import Reader, View
from service.api.routing import Call
from service.api.tournaments import requests, responses
from service.api.tournaments.access import Change, only, read, require, tournament_route, write
from workers.tournaments.receivers import RefusedUrlError, checked_addresses, parse_url
from workers.tournaments.webhooks import Webhook, progress_of, webhooks_of

MAX_WEBHOOKS = 5


@tournament_route(
    "POST",
    "/webhooks",
    guard=only("organizer"),
    body=requests.NewWebhookSchema(),
    returns=responses.WebhookSecretSchema(),
    status=201,
    creates=True,
)
def add_webhook(call: Call, tournament_id: str) -> View:
    """Have published rounds, results and the finish posted to a URL, signed and retried.

    `X-Turnback-Signature` is `sha256=` and the hex HMAC-SHA256 of the body under the secret.
    """
    with read(call, tournament_id) as reader:
        require(call.caller, reader, "organizer")
    _check_url(call, call.body["url"])
    hook_id, secret = call.mint.id(), call.mint.secret("webhook")

    def decide(change: Change, reader: Reader) -> None:
        hooks = webhooks_of(change.record)
        if all(hook.id != hook_id for hook in hooks):
            if len(hooks) >= MAX_WEBHOOKS:
                raise ConflictError("too_many_webhooks", f"The limit is {MAX_WEBHOOKS} webhooks.")
            _store(change, [*hooks, Webhook(hook_id, call.body["url"], secret, change.state.seq)])

    write(call, tournament_id, "organizer", decide)
    return {"id": hook_id, "secret": secret}


@tournament_route("GET", "/webhooks", returns=responses.WebhooksSchema())
def list_webhooks(call: Call, tournament_id: str) -> View:
    """The webhooks, and how far each has got."""
    with read(call, tournament_id) as reader:
        require(call.caller, reader, "organizer")
        hooks = webhooks_of(reader.record)
    stream, listed = call.runtime.tournaments.stream(tournament_id), []
    for hook in hooks:
        progress = progress_of(call.runtime, stream, hook)
        state = {"delivered_seq": progress.seq, "failures": progress.failures}
        listed.append({"id": hook.id, "url": hook.url, **state})
    return {"webhooks": listed}


@tournament_route("DELETE", "/webhooks/<id:webhook_id>", status=204)
def remove_webhook(call: Call, tournament_id: str, webhook_id: str) -> Response:
    """Stop posting to a webhook."""

    def decide(change: Change, reader: Reader) -> None:
        hooks = webhooks_of(change.record)
        if all(hook.id != webhook_id for hook in hooks):
            raise NotFoundError("not_found", "This tournament has no such webhook.")
        _store(change, [hook for hook in hooks if hook.id != webhook_id])

    write(call, tournament_id, "organizer", decide)
    return Response(status=204)


def _check_url(call: Call, url: str) -> None:
    """A name that does not resolve yet is let through: each delivery checks it again."""
    runtime = call.runtime
    try:
        target, allowed = parse_url(url), runtime.settings.webhooks_allow_private
        with suppress(OSError):
            checked_addresses(target, runtime.resolve, allow_private=allowed)
    except RefusedUrlError as error:
        raise InvalidError.field("url", str(error), "refused_url") from error


def _store(change: Change, hooks: list[Webhook]) -> None:
    change.set(records.WEBHOOKS, msgspec.json.encode(hooks).decode() if hooks else None)
