"""The edits that every game offers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Generic

from projections.games.kit import zones
from projections.games.kit.edits import words
from projections.games.kit.edits.editing import Editing, Spot, spots
from projections.games.kit.edits.params import CARD, LARGEST, SEAT, Edit, Param, require
from projections.games.kit.edits.parts import Counter, Field, Place, S
from projections.games.kit.facts import Exposure, Names
from projections.games.kit.state import Fact
from projections.games.kit.viewers import EVERYONE, NOBODY, Audience, only

_TRIGGERS = Param("triggers", "boolean", optional=True)
_WHICH = (replace(CARD, optional=True), Param("from", "source", optional=True))


@dataclass(frozen=True)
class Op(Generic[S]):
    """One kind of edit."""

    name: str
    label: str
    params: Sequence[Param]
    #: Given an edit whose `params` are checked. It must report one fact, or raise `EditError`.
    run: Callable[[Editing[S], Edit], None]
    #: Its redacted fact in the present tense, without a full stop.
    words: Callable[[Fact, Names], str]
    #: What else a page needs to offer it.
    details: Mapping[str, Any] = field(default_factory=dict)

    def describe(self) -> dict[str, Any]:
        params = [param.describe() for param in self.params]
        return {"op": self.name, "label": self.label, "params": params, **self.details}


def common_ops(
    places: Mapping[str, Place[S]], counters: Sequence[Counter[S]], fields: Sequence[Field[S]]
) -> list[Op[S]]:
    zoned = {"zones": [place.describe() for place in places.values()]}
    piles = [place.name for place in places.values() if place.is_pile and not place.needs]
    ops: list[Op[S]] = [
        Op(
            "counter",
            "Change a counter",
            (
                SEAT,
                Param("name", "choice", choices=[counter.name for counter in counters]),
                Param("add", "integer", least=-LARGEST),
                _TRIGGERS,
            ),
            partial(_counter, {counter.name: counter for counter in counters}),
            words.counter,
        ),
        Op(
            "set",
            "Set a card's damage or state",
            (
                CARD,
                Param("field", "choice", choices=[each.value.name for each in fields]),
                Param("value", "value"),
                _TRIGGERS,
            ),
            partial(_set, {each.value.name: each for each in fields}),
            words.set_field,
            {"fields": [{**each.value.describe(), "zones": list(each.zones)} for each in fields]},
        ),
        Op(
            "move",
            "Move a card",
            (*_WHICH, Param("to", "destination"), _TRIGGERS),
            _move,
            partial(words.move, places),
            zoned,
        ),
        Op(
            "show",
            "Show cards",
            (*_WHICH, Param("count", "integer", optional=True, least=1), Param("to", "audience")),
            _show,
            partial(words.show, places),
            zoned,
        ),
        Op(
            "shuffle",
            "Shuffle",
            (Param("zone", "choice", choices=piles), replace(SEAT, optional=True)),
            _shuffle,
            partial(words.shuffle, places),
        ),
    ]
    return [op for op in ops if all(p.choices for p in op.params if p.kind == "choice")]


def _counter(counters: Mapping[str, Counter[S]], editing: Editing[S], edit: Edit) -> None:
    counter, seat, add = counters[edit["name"]], edit["seat"], edit["add"]
    before, most = counter.read(editing.state, seat), counter.most(editing.state, seat)
    require(add, "`add` must not be 0.")
    value, cause = before + add, f"`{counter.name}` is {before}, and cannot go"
    require(value >= 0, f"{cause} below 0.")
    require(value <= most or add < 0, f"{cause} above {most}.")
    outcome = {} if editing.is_proposal else {"value": value}
    editing.report("counter", seat=seat, name=counter.name, add=add, **outcome)
    counter.write(editing, seat, value)


def _set(fields: Mapping[str, Field[S]], editing: Editing[S], edit: Edit) -> None:
    chosen, value = fields[edit["field"]], edit["value"]
    card = editing.named(edit["card"], chosen.zones).card
    chosen.value.check(value, editing.state.seats)
    told = value
    if chosen.value.kind == "card" and value is not None:
        value = editing.named(value, chosen.zones).card
        told = editing.mention(value)
    editing.report_on("set", card, field=edit["field"], value=told)
    chosen.write(editing, card, value)


def _source(editing: Editing[S], spot: Spot[S]) -> dict[str, Any]:
    source = {"zone": spot.place.name, "seat": spot.zone.seat, "pick": spot.pick}
    if spot.holder is not None:
        holders = (each.card for each in spots(editing.places, editing.state))
        source["on"] = editing.mention(next(card for card in holders if card.id == spot.holder))
    return source


def _exposure(editing: Editing[S], spot: Spot[S], seen: Audience) -> dict[str, str]:
    """From the zones and the pick alone, since everyone reads it."""
    if editing.is_proposal:
        return {}
    if spot.zone.seen_by != NOBODY and seen & ~spot.zone.seen_by:
        return {"exposure": Exposure.PRIVATE.value}
    is_news = spot.zone.seen_by == NOBODY or spot.pick == "random"
    return {"exposure": Exposure.CHANCE.value} if seen and is_news else {}


def _move(editing: Editing[S], edit: Edit) -> None:
    (spot,) = editing.chosen(edit)
    state, zone, card = editing.state, spot.zone, spot.card
    to = editing.destination(edit["to"], card)
    target, old_id = editing.places[to.zone], card.id
    seen_there = target.seen_by(state, to)
    seen = Audience(zone.seen_by | seen_there)
    if spot.pick == "chosen" and not zone.is_pile:
        seen = Audience(seen | editing.knowers(card) & only(editing.by))
    where: dict[str, Any] = {"zone": to.zone, "seat": to.seat}
    if target.is_pile and not target.needs:
        where["at"] = "bottom" if to.bottom else "top"
    if to.space:
        where["space"] = to.space
    if to.on:
        where["on"] = editing.mention(to.on)
    fact = editing.report(
        "move",
        {"card": card.key},
        editing.witnesses([card], seen),
        seat=card.owner,
        source=_source(editing, spot),
        to=where,
        **_exposure(editing, spot, seen),
    )
    if spot.place is not target or not target.rearrange(editing, spot, to):
        if zone.is_pile and spot.pick in ("chosen", "random") and spot.place.needs != "space":
            zones.keep_only_the_ends(zone)
        card = spot.place.lift(editing, spot, to, seen)
        target.land(editing, card, spot.place.name, to)
        editing.renamed(old_id, card)
    if seen_there == EVERYONE and not editing.is_proposal:
        fact["id"] = card.id


def _show(editing: Editing[S], edit: Edit) -> None:
    is_all = (edit.get("from") or {}).get("pick") == "all"
    require(not is_all or edit.get("count") is None, "The pick `all` takes no `count`.")
    found = editing.chosen(edit, 0 if is_all else edit.get("count") or 1)
    first, cards = found[0], [spot.card for spot in found]
    zone = first.zone
    audience = EVERYONE if edit["to"] == "everyone" else only(edit["to"])
    require(audience & ~zone.seen_by, "They see those cards already.")
    keys = [card.key for card in cards]
    seen = Audience(audience | zone.seen_by)
    editing.report(
        "show",
        # The order of a hand tells when each card was drawn.
        {"cards": keys if zone.is_pile else sorted(keys)},
        editing.witnesses(cards, seen),
        seat=zone.seat,
        source=_source(editing, first),
        count=len(cards),
        to=edit["to"],
        **_exposure(editing, first, seen),
    )
    zones.show(zone, cards, audience)


def _shuffle(editing: Editing[S], edit: Edit) -> None:
    pile, _ = editing.zone_of(editing.places[edit["zone"]], edit)
    editing.report("shuffle", seat=pile.seat, zone=edit["zone"])
    editing.lose_track(pile)
    zones.shuffle(editing.state, pile)
