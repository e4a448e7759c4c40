"""Looking at real processes from outside."""

import json
from contextlib import suppress

import psutil
from prometheus_client.parser import text_string_to_metric_families


def metrics(http):
    """Each sample's value, by its name followed by its labels' values."""
    response = http.get("/metrics")
    assert response.status_code == 200, response.text
    return {
        " ".join([sample.name, *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(response.text)
        for sample in family.samples
    }


def log_entries(process):
    """Every whole line must be JSON."""
    return [json.loads(line) for line in process.log.read_text().split("\n")[:-1]]


def still_running(processes):
    running = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                running.append(process)
    return running
