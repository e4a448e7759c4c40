"""The options of a match or a tournament."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

from projections.games.kit.cardfile import MAX_NAME_LENGTH
from projections.games.kit.cards import Deck, Problem
from projections.games.kit.decklist import naming_problem
from projections.games.kit.decklist.names import CardNames
from projections.games.kit.legality import iso_day
from projections.games.lorcana.cards import LorcanaCard
from projections.games.lorcana.cards.files import card_id
from projections.games.lorcana.state import GATEWAY, OFFICIAL

OPTIONS = ("intro", "on", "sets", "banned")
MOST_LISTED = 200


def check_options(mode: str, options: Mapping[str, Any]) -> list[Problem]:
    problems = []
    intro = options.get("intro", False)
    if not isinstance(intro, bool):
        problems.append(Problem("The option 'intro' is true or false.", "LC-G3"))
    elif intro and mode != GATEWAY:
        problems.append(Problem("Only a Gateway game can be introductory.", "LC-G3"))
    on = options.get("on")
    if on is not None and not (iso_day(on) and str(iso_day(on)) == on):
        problems.append(Problem("The option 'on' is a date such as 2026-03-01.", "LC-F3"))
    for name, things, kinds in (("sets", "set codes", (str, int)), ("banned", "names", (str,))):
        if options.get(name) is not None and not _is_list(options[name], kinds):
            message = f"The option {name!r} is a list of at most {MOST_LISTED} {things}."
            problems.append(Problem(message, "LC-F5"))
    return problems


def pin_options(
    mode: str, options: Mapping[str, Any], catalog: Mapping[str, LorcanaCard], today: date
) -> tuple[dict[str, Any], list[Problem]]:
    pinned, problems = dict(options), []
    if options.get("on") is None and mode not in (GATEWAY, OFFICIAL):
        pinned["on"] = today.isoformat()
    if options.get("banned"):
        names, pinned["banned"] = CardNames(catalog), []
        for name in options["banned"]:
            if len(keys := names.find(name)) == 1:
                pinned["banned"].append(catalog[keys[0]].full_name)
            else:
                problems.append(naming_problem(name, keys, names))
    return pinned, problems


def banned_problems(deck: Deck[LorcanaCard], options: Mapping[str, Any]) -> list[Problem]:
    return list(banned_cards((deck.defs[key] for key in deck.cards), options).values())


def banned_cards(cards: Iterable[LorcanaCard], options: Mapping[str, Any]) -> dict[str, Problem]:
    banned = {card_id(name) for name in options.get("banned") or ()}
    return {
        card.id: Problem(f"{card.full_name} is banned by the organizer.", "LC-F5")
        for card in cards
        if banned and card_id(card.full_name) in banned
    }


def _is_list(value: object, kinds: tuple[type, ...]) -> bool:
    return (
        isinstance(value, list)
        and len(value) <= MOST_LISTED
        and all(type(item) in kinds for item in value)
        and all(0 < len(str(item).strip()) <= 2 * MAX_NAME_LENGTH for item in value)
    )
