"""What a store that an earlier release wrote needs. No log or record is changed."""

import logging

from projections.commands.cards import compile_cards
from projections.commands.logs import derive_again, is_derived_by_earlier_release
from projections.commands.runtime import Runtime
from projections.games.registry import all_games
from service.data.logs import describe

log = logging.getLogger(__name__)


def upgrade_store(runtime: Runtime) -> None:
    """Safe during play, and in several processes at once. If cut short, it starts again."""
    for game in all_games():
        if compile_cards(runtime, game):
            log.info("Compiled the stored %s cards again.", game.name)
    if is_derived_by_earlier_release(runtime):
        counts, failures = derive_again(runtime)
        for stream, why in failures.items():
            log.warning(
                "The %s was not upgraded; run `turnback rebuild`: %s", describe(stream), why
            )
        if counts.total():
            log.info("Listed and indexed the %d logs of an earlier release.", counts.total())
