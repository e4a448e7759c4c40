"""The routes that operators and their tools watch."""

from flask import Blueprint, Response, current_app

from service.api.bodies import json_response
from service.api.problems import problem
from workers.jobs import QUEUES
from workers.runtime import Runtime

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def healthz() -> Response:
    return json_response({"status": "alive"})


@blueprint.get("/readyz")
def readyz() -> Response:
    """Ready once Redis answers and each queue's worker has taken a task that a relay sent."""
    runtime: Runtime = current_app.extensions["turnback"].runtime
    idle = sorted(set(QUEUES) - runtime.heartbeat.served_queues())
    if idle:
        return problem(503, "no_worker", f"No worker is taking tasks for: {', '.join(idle)}.")
    return json_response({"status": "ready"})
