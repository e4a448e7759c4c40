"""Request rates, counted in each web process by token or, without one, by address."""

import math
import threading
import time
from collections import OrderedDict
from collections.abc import Callable

from projections.errors import TooFastError
from projections.tokens import token_hash
from service.api.callers import Caller

#: A caller who has been quiet may spend this many seconds' worth at once.
BURST_S = 20
#: A whole venue shares one address.
ADDRESS_SHARES = 2
_CALLERS_REMEMBERED = 50_000


class RateLimit:
    def __init__(self, setting: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._per_second = None if setting == "off" else int(setting)
        self._clock = clock
        self._lock = threading.Lock()
        #: When each caller will have paid off the requests made so far.
        self._paid_off: OrderedDict[str, float] = OrderedDict()

    def charge(self, caller: Caller, address: str, cost: float = 1) -> None:
        if self._per_second is None or caller.role in ("admin", "organizer"):
            return
        who = token_hash(caller.token) if caller.token else address
        per_second = self._per_second * (1 if caller.token else ADDRESS_SHARES)
        with self._lock:
            now = self._clock()
            paid_off = max(self._paid_off.get(who, now), now) + min(cost / per_second, BURST_S)
            if paid_off - now > BURST_S:
                wait_s = math.ceil(paid_off - now - BURST_S)
                detail = f"Too many requests. Try again in {wait_s} s."
                raise TooFastError("rate_limited", detail, retry_after_s=wait_s)
            self._paid_off[who] = paid_off
            self._paid_off.move_to_end(who)
            if len(self._paid_off) > _CALLERS_REMEMBERED:
                self._paid_off.popitem(last=False)
