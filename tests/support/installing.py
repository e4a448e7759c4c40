"""Installing an example package for other processes."""

import subprocess
import sys
from pathlib import Path

from tests.support.server import clean_environment

ROOT = Path(__file__).parents[2]


def python(*arguments, env=None):
    environment = clean_environment(**(env or {}))
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, env=environment, cwd=ROOT)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(package, site):
    """The environment of a process that has the package installed."""
    offline = ["--no-deps", "--no-build-isolation", "--no-index", "--disable-pip-version-check"]
    python("-m", "pip", "install", *offline, "--target", site, package)
    return {"PYTHONPATH": str(site)}
