"""Flags made from the settings, and reaching the store that they name."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, TypeVar, get_args, get_type_hints

import click
import msgspec

from events.connection import STORAGE_ERRORS
from service.data.dump import DataError
from service.processes.private_redis import PrivateRedis, default_data_folder
from service.processes.redis_binary import StartError
from workers.runtime import Runtime
from workers.settings import PREFIX, Settings

F = TypeVar("F", bound=Callable[..., Any])

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default=default_data_folder,
    envvar=f"{PREFIX}DATA",
    show_envvar=True,
    help="The private Redis's folder.  [default: ~/.local/share/turnback]",
)


def setting_options(*names: str) -> Callable[[F], F]:
    """A flag and a variable for each of these settings, or for all of them."""

    def add(command: F) -> F:
        for name in reversed(names or Settings.__struct_fields__):
            command = _option_for(name)(command)
        return command

    return add


def store_options(command: F) -> F:
    return data_option(setting_options("redis_url", "redis_cluster")(command))


def _option_for(name: str) -> Callable[[F], F]:
    kind, meta = get_args(get_type_hints(Settings, include_extras=True)[name])
    flag, default = name.replace("_", "-"), getattr(Settings(), name)
    is_switch = kind not in (str, int)
    return click.option(
        f"--{flag}/--no-{flag}" if is_switch else f"--{flag}",
        type=bool if is_switch else kind,
        default=default,
        show_default=bool(default),
        envvar=PREFIX + name.upper(),
        show_envvar=True,
        help=meta.description,
    )


def settings_from(flags: dict[str, Any]) -> Settings:
    try:
        settings = msgspec.convert(flags, Settings)
    except msgspec.ValidationError as error:
        raise click.UsageError(str(error).replace("$.", "--").replace("_", "-")) from error
    if settings.redis_url and not settings.redis_url.startswith(
        ("redis://", "rediss://", "unix://")
    ):
        raise click.UsageError("--redis-url must begin with redis://, rediss:// or unix://.")
    return settings


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except (StartError, DataError) as error:
        raise click.ClickException(str(error)) from error
    except STORAGE_ERRORS as error:
        raise click.ClickException(f"Redis cannot be used: {error}") from error


@contextmanager
def open_store(data: Path, **flags: Any) -> Iterator[Runtime]:
    """The store that `store_options` name, whether or not a server is running on it."""
    settings = settings_from(flags)
    with plain_errors(), ExitStack() as stack:
        if not settings.redis_url:
            url = stack.enter_context(PrivateRedis(data).shared())
            settings = msgspec.structs.replace(settings, redis_url=url)
        yield Runtime(settings)
