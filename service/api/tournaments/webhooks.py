"""A tournament's webhooks."""

from contextlib import suppress

from flask import Response

from projections.commands.tournaments import webhooks
from projections.errors import InvalidError
from projections.tournament import records
from projections.tournament.views import (
    View,
)
from service.api.routing import Call
from service.api.tournaments import requests, responses
from service.api.tournaments.access import (
    authorise,
    only,
    read,
    tournament_route,
)
from workers.tournaments.discord import is_discord
from workers.tournaments.receivers import RefusedUrlError, checked_addresses, parse_url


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
    """Have rounds, results, announcements and the finish posted to a URL, signed and retried.

    `X-Turnback-Signature` is `sha256=` and the hex HMAC-SHA256 of the body under the secret.
    """
    authorise(call, tournament_id, "organizer")
    url = call.body["url"]
    _check_url(call, url)
    hook = records.Webhook(
        call.mint.id(),
        url,
        call.mint.secret("webhook"),
        format=call.body["format"] or ("discord" if is_discord(url) else "json"),
        results=call.body["results"],
    )
    webhooks.add_webhook(call.runtime, tournament_id, hook)
    return {"id": hook.id, "secret": hook.secret, "format": hook.format}


@tournament_route("GET", "/webhooks", returns=responses.WebhooksSchema())
def list_webhooks(call: Call, tournament_id: str) -> View:
    """The webhooks, and how far each has got."""
    authorise(call, tournament_id, "organizer")
    listed = []
    for hook in read(call, tournament_id, lambda reader: records.webhooks_of(reader.record)):
        progress = webhooks.progress_of(call.runtime, tournament_id, hook)
        state = {"delivered_seq": progress.seq, "failures": progress.failures}
        chosen = {"url": hook.url, "format": hook.format, "results": hook.results}
        listed.append({"id": hook.id, **chosen, **state})
    return {"webhooks": listed}


@tournament_route("DELETE", "/webhooks/<id:webhook_id>", status=204)
def remove_webhook(call: Call, tournament_id: str, webhook_id: str) -> Response:
    """Stop posting to a webhook."""
    authorise(call, tournament_id, "organizer")
    webhooks.remove_webhook(call.runtime, tournament_id, webhook_id)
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
