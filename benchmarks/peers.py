"""Running the peers' own benchmark scripts, which live outside this project."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

import msgspec

_PYTHON_PEERS = ("open_spiel==2.0.2", "rlcard==1.2.0", "eventsourcing==9.5.6")
INSTALLED = Path.home() / ".cache" / "turnback" / "peers"
#: The peer's script reads the wall clock, which would count against it on a busy machine.
_DOMINOES = """
import sys, time, open_spiel_steps
play = open_spiel_steps.open_spiel_playout("python_block_dominoes")
play()
decisions, started = 0, time.process_time()
while (spent := time.process_time() - started) < float(sys.argv[1]):
    decisions += play()["decisions"]
print(decisions / spent)
"""


class Peers:
    def __init__(self, scripts: Path, installed: Path) -> None:
        self._scripts = scripts.resolve()
        self._installed = installed.resolve()

    def install(self) -> None:
        """Once; later runs find them in place."""
        done = self._installed / ".complete"
        if done.exists():
            return
        self._installed.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(self._scripts / "package.json", self._installed / "package.json")
        for command in (
            ["npm", "install", "--silent", "--prefix", str(self._installed)],
            [sys.executable, "-m", "venv", str(self._installed / "venv")],
            [self._python, "-m", "pip", "install", "--quiet", *_PYTHON_PEERS],
        ):
            subprocess.run(command, check=True, stdout=sys.stderr)
        done.touch()

    def moves_per_cpu_s(self, storage: str) -> float:
        report = self._run("node", "boardgame_io.js", "--storage", storage, "--matches", "16")
        return float(report["runs"][0]["moves_per_server_cpu_s"])

    def rebuild_ms(self) -> float:
        """boardgame.io, at move 3,000."""
        runs = self._run("node", "boardgame_io.js", "--mode", "rebuild")["runs"]
        return float(next(run["rebuild_ms"] for run in runs if run["at_move"] == 3000))

    def past_snapshot_ms(self) -> float:
        """eventsourcing, 99 events past a snapshot; the quicker of its cases."""
        report = self._run(self._python, "eventsourcing_rebuild.py")
        by_event = report["with_snapshots"]["rebuild_ms_at_event"]
        return float(min(ms for at, ms in by_event.items() if int(at) % 100 == 99))

    def dominoes_per_cpu_s(self, seconds: float) -> float:
        command = [self._python, "-B", "-c", _DOMINOES, str(seconds)]
        return float(subprocess.check_output(command, cwd=self._scripts))

    @property
    def _python(self) -> str:
        return str(self._installed / "venv" / "bin" / "python")

    def _run(self, program: str, script: str, *flags: str) -> Any:
        environment = {**os.environ, "NODE_PATH": str(self._installed / "node_modules")}
        command = [program, str(self._scripts / script), *flags]
        return msgspec.json.decode(subprocess.check_output(command, env=environment))
