"""Running the pages' pure modules in Node."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

STATIC = Path(__file__).parents[2] / "service" / "web" / "static"


def evaluate(module, function, argument):
    """What `function`, given as JavaScript, makes of a module's exports and `argument`."""
    node = shutil.which("node") or pytest.skip("this needs Node")
    script = f"""import {{ readFileSync }} from "node:fs";
        import * as exports from "{(STATIC / module).as_uri()}";
        console.log(JSON.stringify(await ({function})(exports, JSON.parse(readFileSync(0)))));"""
    command = [node, "--input-type=module", "--eval", script]
    return json.loads(subprocess.check_output(command, input=json.dumps(argument), text=True))
