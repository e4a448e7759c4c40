"""Doctoring exports."""

import json
from hashlib import sha256


def logs_of(export):
    logs = []
    for line in map(json.loads, export.splitlines()):
        if "format" in line:
            logs.append([])
        logs[-1].append(line)
    return logs


def forged(logs):
    """The file with every hash made right again, as a careful forger would leave it."""
    lines = []
    for header, *events in logs:
        chained, prev = [], "0" * 64
        for event in events:
            chained.append(json.dumps({**event, "prev": prev}, separators=(",", ":")).encode())
            prev = sha256(chained[-1]).hexdigest()
        header = {**header, "events": len(events), "head": prev}
        lines += [json.dumps(header, separators=(",", ":")).encode(), *chained]
    return b"\n".join(lines)
