import json
import subprocess
import sys

import pytest

from projections.tokens import Mint

TOKEN = Mint().token("seat", "m1", 0)
PROGRAM = f"""
import logging, sys
from service.logs import configure_logging, request_id
from projections.commands.settings import Settings

configure_logging(Settings(admin_key="open sesame", log_format=sys.argv[1]), "web")
request_id.set("r-1")
log = logging.getLogger("service.somewhere")
log.info("Not at the default level")
try:
    raise ValueError("redis://:hunter2@db:6379 and unix:///r.sock?password=hunter2 refuse {TOKEN}")
except ValueError:
    log.exception("Two\\nlines, \\ud800 and %s", "open sesame")
"""


def logged(log_format):
    command = [sys.executable, "-c", PROGRAM, log_format]
    return subprocess.run(command, capture_output=True, text=True, check=True).stderr


def test_off_a_terminal_a_record_is_one_line_of_json():
    (line,) = logged("auto").splitlines()

    entry = json.loads(line)
    assert (entry["level"], entry["part"], entry["request_id"]) == ("error", "web", "r-1")
    assert entry["message"] == "Two\nlines, ? and [secret]"


@pytest.mark.parametrize("log_format", ["json", "text"])
def test_secrets_are_cut_out_of_exceptions_too(log_format):
    said = (
        "redis://:[secret]@db:6379 and unix:///r.sock?password=[secret] refuse seat.m1.0.[secret]"
    )

    assert said in logged(log_format)
