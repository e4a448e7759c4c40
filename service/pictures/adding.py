"""Adding a collection of pictures, with a report on every file."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct

from projections.commands.pictures import store_pictures
from projections.commands.runtime import Runtime
from projections.games.contract import AnyGame
from service.pictures.files import File
from service.pictures.images import PictureError, scale_down
from service.pictures.naming import match_paths


class Matched(Struct):
    file: str
    card: str
    name: str


class Unused(Struct):
    file: str
    reason: str


class Report(Struct):
    matched: list[Matched] = []
    #: Further files of a card that has a better one, such as its reprints.
    spare: list[Matched] = []
    unmatched: list[Unused] = []
    #: How many of the matched cards had a picture before.
    replaced: int = 0


def match_names(runtime: Runtime, game: AnyGame, paths: Iterable[str]) -> Report:
    """What adding these files would do, if each is a good image."""
    pool = runtime.catalog.pool(game)
    catalog = pool.cards
    choice = match_paths(
        paths, catalog, {one.code: one.name for one in pool.legality.sets.values()}
    )
    report = Report(unmatched=[Unused(*unused) for unused in choice.reasons.items()])
    for card, named in choice.paths.items():
        best, *others = (Matched(path, card, catalog[card].full_name) for path in named)
        report.matched.append(best)
        report.spare += others
    return report


def add_files(
    runtime: Runtime,
    game: AnyGame,
    files: Sequence[File],
    track: Callable[[list[Matched]], Iterable[Matched]] = iter,
) -> Report:
    """Every file is read before any is stored. `track` can show the progress."""
    readers = dict(files)
    planned = match_names(runtime, game, readers)
    report = Report(unmatched=planned.unmatched)
    scaled: dict[str, bytes] = {}
    for found in track(planned.matched + planned.spare):
        if found.card in scaled:
            report.spare.append(found)
            continue
        try:
            scaled[found.card] = scale_down(readers[found.file]())
            report.matched.append(found)
        except PictureError as error:
            report.unmatched.append(Unused(found.file, str(error)))
    if scaled:
        report.replaced = len(store_pictures(runtime, game, scaled))
    return report
