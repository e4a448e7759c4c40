"""`signing-keys`: listing the keys that sign receipts, and rotating them."""

from typing import Any

import click

from events.envelope import timestamp
from service.cli.options import open_store, store_options


@click.command("signing-keys")
@click.option("--rotate", is_flag=True, help="First make a new key, which signs from now on.")
@store_options
def signing_keys(rotate: bool, **flags: Any) -> None:
    """List the public keys that sign receipts, or rotate to a new one."""
    with open_store(**flags) as runtime:
        if rotate:
            runtime.signing_keys.rotate()
        for key in runtime.signing_keys.listed():
            use = "current" if key.is_current else "retired"
            click.echo(f"{key.public_key}  {timestamp(key.made_ms)}  {use}")
