"""Flags made from the settings, and reaching the store that they name."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, TypeVar, get_args, get_type_hints

import click
import msgspec
from redis.connection import parse_url
from redis.exceptions import ResponseError

from events.connection import STORAGE_ERRORS
from events.diagnosis import UNREACHABLE, explain
from projections.commands.runtime import Runtime
from projections.commands.settings import PREFIX, Settings
from service.data.datafile import DataError
from service.processes.private_redis import PrivateRedis, default_data_folder
from service.processes.starting import StartError, require_unix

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


def _kind_and_meta(name: str) -> tuple[Any, ...]:
    return get_args(get_type_hints(Settings, include_extras=True)[name])


def _option_for(name: str) -> Callable[[F], F]:
    kind, meta = _kind_and_meta(name)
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
    for name, value in flags.items():
        problem = _url_problem(value) if name.endswith("_url") else _value_problem(name, value)
        if problem:
            raise click.BadParameter(problem, param_hint=f"--{name.replace('_', '-')}")
    return Settings(**flags)


def _value_problem(name: str, value: object) -> str | None:
    try:
        msgspec.convert({name: value}, Settings)
    except msgspec.ValidationError:
        meta = _kind_and_meta(name)[1]
        return str(meta.description) if meta.pattern else f"Give {meta.ge:,} to {meta.le:,}."
    return None


def _url_problem(url: str) -> str | None:
    """The parser's own message is left out, because it may quote the password."""
    try:
        if url:
            parse_url(url)  # type: ignore[no-untyped-call]
    except ValueError:
        return (
            "Give redis://HOST:PORT, rediss://HOST:PORT or unix://PATH, "
            "with any special characters of a password percent-encoded."
        )
    return None


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except (StartError, DataError) as error:
        raise click.ClickException(str(error)) from error
    except STORAGE_ERRORS as error:
        raise click.ClickException(f"Redis cannot be used: {error}") from error


@contextmanager
def open_store(data: Path, *, may_create: bool = False, **flags: Any) -> Iterator[Runtime]:
    """The store that `store_options` name, whether or not a server is running on it.

    A mistyped --data must not pass for the real store, so a new one is refused or announced.
    """
    settings = settings_from(flags)
    with plain_errors(), ExitStack() as stack:
        if not settings.redis_url:
            require_unix("With --redis-url this command works here.")
            private = PrivateRedis(data)
            if not private.exists:
                if not may_create:
                    raise DataError(
                        f"There is no store in {data}. Check --data, or give --redis-url."
                    )
                click.echo(f"Making a new store in {data}.", err=True)
            settings = msgspec.structs.replace(
                settings, redis_url=stack.enter_context(private.shared())
            )
        runtime = Runtime(settings)
        try:
            yield runtime
        except ResponseError as error:
            failure = explain(runtime.client, error)
            if failure == UNREACHABLE:
                raise
            raise DataError(f"{failure.detail} Redis said: {error}") from error
