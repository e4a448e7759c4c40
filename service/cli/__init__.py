"""The `turnback` command."""

import io
import sys
from importlib import import_module

import click

#: Each command's module and function. Loaded on use, so that `verify` does not wait for Celery.
_COMMANDS = {
    "serve": "servers:serve",
    "web": "servers:web",
    "worker": "servers:worker",
    "doctor": "doctor:doctor",
    "admin-key": "servers:admin_key",
    "signing-keys": "signing:signing_keys",
    "demo": "demo:demo",
    "verify": "logs:verify",
    "checker": "checker:checker",
    "replay": "logs:replay",
    "review": "review:review",
    "standings": "standings:standings",
    "simulate": "simulate:simulate",
    "cards": "cards:cards",
    "pictures": "pictures:pictures",
    "backup": "data:backup",
    "restore": "data:restore",
    "rebuild": "data:rebuild",
    "archive": "data:archive",
    "unarchive": "data:unarchive",
    "slots": "slots:slots",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, _, function = _COMMANDS[cmd_name].partition(":")
        command: click.Command = getattr(import_module(f"{__name__}.{module}"), function)
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="turnback")
def main() -> None:
    """A match service for hidden-information card games."""
    # Into a file or pipe, Windows writes its local code page, which lacks most names and symbols.
    for stream in (sys.stdout, sys.stderr):
        if sys.platform == "win32" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
