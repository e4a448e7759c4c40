"""The routes that operators and their tools watch."""

from flask import Blueprint, Flask, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, generate_latest

from events.diagnosis import DISK_FULL
from events.disk_full import is_disk_full
from projections.commands.runtime import Runtime
from service.api.bodies import json_response
from service.api.problems import problem
from service.metrics.store import StoreGauges
from service.metrics.traffic import Traffic
from workers.jobs import QUEUES


def register_health(app: Flask, runtime: Runtime, traffic: Traffic | None) -> None:
    blueprint = Blueprint("health", __name__)
    registry = CollectorRegistry()
    registry.register(StoreGauges(runtime))
    if traffic is not None:
        registry.register(traffic)

    @blueprint.get("/healthz")
    def healthz() -> Response:
        return json_response({"status": "alive"})

    @blueprint.get("/readyz")
    def readyz() -> Response:
        """Ready once Redis answers and each queue's worker has taken a task that a relay sent."""
        idle = sorted(set(QUEUES) - runtime.pulses.served_queues())
        if idle and is_disk_full(runtime.client):
            return problem(503, *DISK_FULL)
        if idle:
            return problem(503, "no_worker", f"No worker is taking tasks for: {', '.join(idle)}.")
        return json_response({"status": "ready"})

    @blueprint.get("/metrics")
    def metrics() -> Response:
        return Response(generate_latest(registry), content_type=CONTENT_TYPE_PLAIN_0_0_4)

    app.register_blueprint(blueprint)
