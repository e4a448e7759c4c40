"""Cards are data over a vocabulary. These parts give the words their meaning."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from msgspec import Struct

Handler = TypeVar("Handler", bound=Callable[..., object])


class Vocabulary(dict[str, Handler], Generic[Handler]):
    """Functions by the word that names them: effects, actions or the sentences for facts."""

    def word(self, name: str) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self[name] = handler
            return handler

        return register


class Modifier(Struct, array_like=True, gc=False):
    """A change to a stat that lasts until the game reaches the moment named by `until`."""

    stat: str
    amount: int
    until: str


def bonus(modifiers: Iterable[Modifier], stat: str) -> int:
    total = 0
    for modifier in modifiers:
        if modifier.stat == stat:
            total += modifier.amount
    return total


def expire(modifiers: list[Modifier], moment: str) -> None:
    if modifiers:
        modifiers[:] = [modifier for modifier in modifiers if modifier.until != moment]
