"""A real `turnback serve` on a free loopback port."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import httpx

from chaos.processes import free_port
from tests.support.api import Api

ADMIN = "the-admin-token"
TURNBACK = [sys.executable, "-m", "service"]


def wait_until(condition, what="the condition", timeout_s=90):
    """Poll until `condition` gives something true, and return that."""
    give_up = time.monotonic() + timeout_s
    while not (result := condition()):
        assert time.monotonic() < give_up, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


def clean_environment(**variables):
    inherited = {name: value for name, value in os.environ.items() if "TURNBACK_" not in name}
    return inherited | variables


def turnback(*arguments, env=None, **options):
    """Run the command line to its end."""
    command = [*TURNBACK, *map(str, arguments)]
    environment = clean_environment(**(env or {}))
    return subprocess.run(command, capture_output=True, text=True, env=environment, **options)


class Server:
    """`with Server(folder) as server:` gives `server.url` and `server.api`."""

    def __init__(self, folder, *flags, env=None, command=TURNBACK):
        self.data = Path(folder) / "data"
        self.log = Path(folder) / "serve.log"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [*command, "serve", "--port", str(self.port), "--data", self.data, *flags]
        defaults = {"TURNBACK_ADMIN_KEY": ADMIN, "TURNBACK_RATE_LIMIT": "off"}
        self.env = clean_environment(**(defaults | (env or {})))
        self.api = Api(httpx.Client(base_url=self.url, timeout=60, trust_env=False), ADMIN)
        self.process = None

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command, env=self.env, stdout=log, stderr=log, cwd=self.log.parent
            )
        wait_until(self.is_ready, "the server to be ready")
        return self

    def is_ready(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            return self.api.http.get("/readyz").status_code == 200
        except httpx.TransportError:
            return False

    def stop(self, how=signal.SIGINT):
        if self.process.poll() is None:
            self.process.send_signal(how)
        return self.process.wait(60)

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.stop()
            raise

    def __exit__(self, *error):
        self.api.http.close()
        self.stop()
