"""Running the pages' pure modules in Node."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

STATIC = Path(__file__).parents[2] / "service" / "web" / "static"


def need(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"this needs {what}")


def evaluate(module, function, argument):
    """What `function`, given as JavaScript, makes of a module's exports and `argument`."""
    with evaluating(module, function) as call:
        return call(argument)


@contextmanager
def evaluating(module, function):
    """The same for many arguments, in one process."""
    node = shutil.which("node") or pytest.skip("this needs Node")
    script = f"""import {{ createInterface }} from "node:readline";
        import * as exports from "{(STATIC / module).as_uri()}";
        for await (const line of createInterface({{ input: process.stdin }}))
            console.log(JSON.stringify(await ({function})(exports, JSON.parse(line))));"""
    command, pipe = [node, "--input-type=module", "--eval", script], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe) as process:

        def call(argument):
            process.stdin.write(json.dumps(argument).encode() + b"\n")
            process.stdin.flush()
            return json.loads(process.stdout.readline())

        yield call
