"""Which cards a deck may hold on a day: rotation, bans, and an organizer's own sets and bans."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import cached_property
from typing import Any

from projections.games.kit.cards import Deck, Problem
from projections.games.kit.decklist.names import CardNames
from projections.games.kit.facts import listed
from projections.games.kit.legality import (
    Ban,
    CardSet,
    DataAge,
    Findings,
    Pool,
    Standing,
    iso_day,
    set_code,
    set_order,
)
from projections.games.lorcana.cards import LorcanaCard
from projections.games.lorcana.cards.printings import Printing
from projections.games.lorcana.decks import CARDS
from projections.games.lorcana.state import CORE, INFINITY

#: The modes that have a rotation or a ban list.
CONSTRUCTED = (CORE, INFINITY)
_NAMES_SHOWN = 5


def check_legality(
    deck: Deck[LorcanaCard], mode: str, options: Mapping[str, Any], pool: Pool[LorcanaCard]
) -> Findings:
    """Shipped cards are in no set, and are legal on every day."""
    known = (pool.cards.get(key, deck.defs[key]) for key in deck.cards)
    cards = [card for card in known if card != CARDS.get(card.id)]
    check = _checked(cards, mode, options, pool)
    if check is None:
        return Findings()
    return Findings(list(check.problems.values()), check.warnings(), _data_age(cards, mode, pool))


def excluded_cards(
    mode: str, options: Mapping[str, Any], pool: Pool[LorcanaCard]
) -> dict[str, Problem]:
    cards = [card for card in pool.cards.values() if card != CARDS.get(card.id)]
    check = _checked(cards, mode, options, pool)
    return check.problems if check else {}


def _checked(
    cards: Sequence[LorcanaCard], mode: str, options: Mapping[str, Any], pool: Pool[LorcanaCard]
) -> "_Check | None":
    """None where there is nothing to check."""
    day = iso_day(options.get("on")) if mode in CONSTRUCTED else None
    own_sets = {set_code(code) for code in options.get("sets") or ()}
    if not cards or not (day or own_sets):
        return None
    check = _Check(mode, pool)
    for card in cards:
        if day and check.is_banned(card, day):
            continue
        if own_sets:
            check.own_sets(card, own_sets)
        elif day:
            check.rotation(card, day)
    return check


def sets_of(cards: Iterable[LorcanaCard]) -> set[str]:
    return {printing.set for card in cards for printing in _printings(card)} - {""}


class _Check:
    def __init__(self, mode: str, pool: Pool[LorcanaCard]) -> None:
        self.mode, self.title, self.pool = mode, mode.title(), pool
        #: By card id.
        self.problems: dict[str, Problem] = {}
        #: The names of the cards under each thing that could not be checked.
        self.unchecked: dict[str, list[str]] = {}
        self.ban_list = pool.legality.bans.get(mode)
        self.listed_bans: dict[str, list[Ban]] = {}
        names = CardNames(pool.cards)
        for ban in self.ban_list.bans if self.ban_list else ():
            if len(keys := names.find(ban.name)) == 1:
                self.listed_bans.setdefault(keys[0], []).append(ban)

    def warnings(self) -> list[str]:
        return [text.replace("{}", _some(names), 1) for text, names in self.unchecked.items()]

    def is_banned(self, card: LorcanaCard, day: date) -> bool:
        standings = [p.legality[self.mode] for p in _printings(card) if self.mode in p.legality]
        recorded = [Ban(card.full_name, s.banned_since) for s in standings if s.banned_since]
        if not standings and not self.ban_list:
            self._warn(card, "Bans were not checked for {}: no card file or ban list gives them.")
        ban = next((b for b in self.listed_bans.get(card.id, recorded) if b.holds(day)), None)
        if ban:
            since = f" since {ban.since}" if ban.since and ban.since > date.min else ""
            self._refuse(card, f"is banned in {self.title}{since}", "LC-F4")
        return ban is not None

    def own_sets(self, card: LorcanaCard, codes: set[str]) -> None:
        sets = sorted(sets_of([card]), key=set_order)
        if not sets:
            self._warn(card, "The set of {} is not known. Import their card file again.")
        elif codes.isdisjoint(sets):
            wanted = listed(sorted(codes, key=set_order), "or")
            self._refuse(card, f"is from set {listed(sets)}, not from set {wanted}", "LC-F5")

    def rotation(self, card: LorcanaCard, day: date) -> None:
        standings = [(p, self._standing(p, day)) for p in _printings(card)]
        known = [(printing, standing) for printing, standing in standings if standing]
        if any(standing.in_rotation(day) for _, standing in known):
            return
        # A promo follows its set, so one from a series with no legality leaves no doubt.
        if not known or any(p.set.isdigit() for p, standing in standings if not standing):
            if self.mode == CORE:
                self._warn(card, "Rotation was not checked for {}: no imported file gives it.")
        elif not self._has_unseen_reprint(card, day):
            self._refuse(card, self._why_out(known, day), "LC-F3")
            if any(s.has_rotated(day) for _, s in known) and (codes := self._missing_sets(day)):
                self._warn(
                    card, f"Set {listed(codes, 'or')} may reprint {{}}, and is not imported."
                )

    def _standing(self, printing: Printing, day: date) -> Standing | None:
        """Newer set legality outranks the card's record; otherwise the stricter one holds."""
        own, card_set = printing.legality.get(self.mode), self.pool.legality.sets.get(printing.set)
        of_set = card_set.legality.get(self.mode) if card_set else None
        if own is None or card_set is None or of_set is None:
            return own or of_set
        return of_set if _is_newer(card_set, printing) or own.in_rotation(day) else own

    def _has_unseen_reprint(self, card: LorcanaCard, day: date) -> bool:
        """Whether its record calls it legal for a printing that has not been imported."""
        printings = _printings(card)
        latest = max(printings, key=lambda printing: set_order(printing.set))
        own, card_set = latest.legality.get(self.mode), self.pool.legality.sets.get(latest.set)
        if own is None or card_set is None or not own.in_rotation(day):
            return False
        reprints = {reprint for printing in printings for reprint in printing.reprints}
        if not reprints.difference(*(printing.ids for printing in printings)):
            return not _is_newer(card_set, latest)
        if _is_newer(card_set, latest):
            self._warn(card, "Rotation was not checked for {}: a reprint is not imported.")
        return True

    def _why_out(self, known: Sequence[tuple[Printing, Standing]], day: date) -> str:
        if past := [(s.until, p.set) for p, s in known if s.until and s.has_rotated(day)]:
            until, code = max(past)
            return f"rotated out of {self.title} on {until}" + (f", with set {code}" * bool(code))
        if coming := [s.since for _, s in known if s.allowed and s.since]:
            return f"is not legal in {self.title} before {min(coming)}"
        return f"is not legal in {self.title}"

    @cached_property
    def _imported_sets(self) -> set[str]:
        return sets_of(self.pool.cards.values())

    def _missing_sets(self, day: date) -> list[str]:
        """The legal sets with no card here."""
        return [
            code
            for code, card_set in self.pool.legality.sets.items()
            if code not in self._imported_sets
            and self.mode in card_set.legality
            and card_set.legality[self.mode].in_rotation(day)
        ]

    def _refuse(self, card: LorcanaCard, reason: str, rule: str) -> None:
        self.problems[card.id] = Problem(f"{card.full_name} {reason}.", rule)

    def _warn(self, card: LorcanaCard, text: str) -> None:
        self.unchecked.setdefault(text, []).append(card.full_name)


def _printings(card: LorcanaCard) -> Sequence[Printing]:
    return card.printed.printings if card.printed else ()


def _is_newer(card_set: CardSet, printing: Printing) -> bool:
    return card_set.authority > (True, printing.dated or date.min, False)


def _some(names: Sequence[str]) -> str:
    more = len(names) - _NAMES_SHOWN
    return "; ".join(names) if more <= 1 else f"{'; '.join(names[:_NAMES_SHOWN])} and {more} more"


def _data_age(cards: Sequence[LorcanaCard], mode: str, pool: Pool[LorcanaCard]) -> DataAge:
    dates = [max((p.dated for p in _printings(card) if p.dated), default=None) for card in cards]
    dated = sorted(day for day in dates if day)
    oldest, newest = (dated[0], dated[-1]) if dated else (None, None)
    imported = [s for s in pool.legality.sets.values() if s.by_itself]
    sets = max(imported, key=lambda card_set: card_set.authority, default=None)
    ban_list = pool.legality.bans.get(mode)
    span = str(oldest) if oldest == newest else f"{oldest} to {newest}"
    parts = [f"The card data is from {span}" if dated else "The card data has no date"]
    if dated and None in dates:
        parts[0] += ", and some has no date"
    if sets:
        parts.append(
            f"set legality {'was imported on' if sets.undated else 'is from'} {sets.dated}"
        )
    if ban_list:
        parts.append(f"the ban list was imported on {ban_list.imported}")
    return DataAge(
        oldest=oldest,
        newest=newest,
        sets=sets.dated if sets else None,
        bans=ban_list.imported if ban_list else None,
        message=f"{'; '.join(parts)}. Later rotations and bans are not known here.",
    )
