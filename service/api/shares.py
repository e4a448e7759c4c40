"""Whose share of the server a request uses, and which requests are too costly for a web process."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Literal, NamedTuple

from service.api.callers import Caller

#: In the environ once the caller is known.
SHARE = "turnback.share"
#: In the environ where costly requests can be answered elsewhere: the process's `CpuUse`.
CPU_USE = "turnback.cpu_use"
#: In the environ: what a request's CPU time is counted under.
CPU_ACCOUNT = "turnback.cpu_account"
#: In the environ once a request has been admitted, and left for the side process to answer.
DEFERRED = "turnback.deferred"

_FREE_S_A_REQUEST = 0.003
_FREE_SHARE_OF_A_CORE = 0.02
_MOST_OWED_S = 0.2
#: So that a caller who stops is soon served at full speed again.
_DEBT_CAP_S = 1.0
_ACCOUNTS_REMEMBERED = 10_000


class Share(NamedTuple):
    kind: Literal["visitor", "player", "staff"]
    #: A visitor's address, or anyone else's token.
    name: str


def share_of(caller: Caller, address: str) -> Share:
    """A seat counts as a visitor, since anyone can get one by starting a practice match."""
    if caller.role in ("nobody", "seat"):
        return Share("visitor", network_of(address))
    return Share("player" if caller.role in ("player", "member") else "staff", caller.token)


@lru_cache(maxsize=4096)
def network_of(address: str) -> str:
    """One IPv6 customer holds a whole /64."""
    try:
        parsed = ip_address(address.strip("[]"))
    except ValueError:
        return address
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
    return address


class CpuUse:
    """Finds a caller who keeps making slow requests of a route that is usually quick."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        #: The CPU time that an account has used past its allowance, and when that was so.
        self._owed: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def is_excessive(self, account: Hashable) -> bool:
        return self._owed_s(account) > _MOST_OWED_S

    def add(self, account: Hashable, cpu_s: float) -> None:
        """Call it from one thread only."""
        owed_s = min(self._owed_s(account) + cpu_s - _FREE_S_A_REQUEST, _DEBT_CAP_S)
        if owed_s <= 0:
            self._owed.pop(account, None)
            return
        self._owed[account] = owed_s, self._clock()
        self._owed.move_to_end(account)
        if len(self._owed) > _ACCOUNTS_REMEMBERED:
            self._owed.popitem(last=False)

    def _owed_s(self, account: Hashable) -> float:
        if (found := self._owed.get(account)) is None:
            return 0
        owed_s, since = found
        return max(0, owed_s - (self._clock() - since) * _FREE_SHARE_OF_A_CORE)
