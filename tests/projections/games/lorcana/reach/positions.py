"""Seeded positions that suit one ability, built from its own filters, numbers and events."""

from functools import cache
from itertools import count

from projections.games.kit import zones
from projections.games.kit.viewers import NOBODY
from projections.games.kit.zones import Card
from projections.games.lorcana.cards import LorcanaCard
from projections.games.lorcana.cards.vocabulary import (
    Ability,
    Condition,
    Cost,
    Count,
    Effect,
    Filter,
    Limit,
    Target,
)
from projections.games.lorcana.effects import board
from projections.games.lorcana.effects.lasting import refresh
from tests.projections.games.lorcana.table import FILLER, Table, action

_numbers = count()
_KINDS = ("character", "character", "item", "location", "action", "song")
_KEYWORDS = {"Challenger": " +1", "Resist": " +1", "Singer": " 5", "Shift": " 1", "Boost": " 1"}
_CHARACTER, _LOCATION = Filter(types=("character",)), Filter(types=("location",))
_SONG = Filter(types=("song",))
_SHIFTER = Filter(types=("character",), names=("Twin",), keyword="Shift")
_BANISHING = ("Banish chosen character.", "Banish chosen item.", "Banish chosen location.")
_DISCARDING = ("Choose and discard a card.", "Each opponent chooses and discards a card.")
_RECOVERING = ("Return a card from your discard to your hand.",)
#: The texts of Actions that bring an event about, or raise a stat.
_TOOLS = {
    "on_draw": ("Each player draws a card.",),
    "on_ink": ("Each player puts the top card of their deck into their inkwell facedown.",),
    "on_discard": _DISCARDING,
    "on_discard_any": _DISCARDING,
    "on_gain_lore": ("Each player gains 1 lore.",),
    "on_lose_lore": ("Each opponent loses 1 lore.",),
    "on_banished": _BANISHING,
    "on_leave_play": _BANISHING,
    "on_returned": ("Return chosen character or item to their player's hand.",),
    "on_ready": ("Ready chosen character.",),
    "on_exert": ("Exert chosen character.",),
    "on_damaged": ("Deal 1 damage to chosen character.",),
    "on_healed": ("Remove up to 2 damage from chosen character.",),
    "on_chosen": ("Exert chosen character.",),
    "on_card_under": ("Put the top card of your deck facedown under chosen character of yours.",),
    "on_leave_discard": _RECOVERING,
    "on_recovered": _RECOVERING,
    "on_milled": ("Each player puts the top card of their deck into their discard.",),
    "forbid_discard": _DISCARDING,
    "forbid_lore_loss": ("Each opponent loses 1 lore.",),
    "strength": ("Chosen character gets +10 {S} this turn.",),
    "lore": ("Chosen character gets +5 {L} this turn.",),
}
#: The cards without which an event cannot happen.
_NEEDED = {
    "on_sing": (_SONG,),
    "on_sung": (_SONG,),
    "on_move": (_LOCATION,),
    "on_move_on": (_LOCATION, _LOCATION),
    "move_discount": (_LOCATION,),
    "on_supported": (Filter(types=("character",), keyword="Support"),),
    "on_boost": (Filter(types=("character",), keyword="Boost"),),
    "on_card_under": (Filter(types=("character",), keyword="Boost"),),
    "on_shift": (_SHIFTER, _SHIFTER),
    "shift_discount": (_SHIFTER, _SHIFTER),
}
_ABOUT_DAMAGE = {"heal", "move_damage", "on_healed", "damage"}
_USEFUL = Ability("activated", (Effect("draw"),), cost=Cost(ink=1))
_tool = cache(lambda text: action(text, cost=0))


def topics(goal):
    """The events, verbs and stats that an ability speaks of."""
    fields = {Ability: "trigger", Count: "event", Filter: "did", Effect: "do", Limit: "stat"}
    found = {getattr(part, fields[type(part)]) for part in goal.parts() if type(part) in fields}
    found |= {part.of for part in goal.parts() if isinstance(part, Count)}
    found |= {"on_sing" for p in goal.parts() if isinstance(p, Target) and p.kind == "singers"}
    found |= {"on_challenge" for p in goal.parts() if isinstance(p, Filter) and p.role}
    return sorted(filter(None, found))


def _thresholds(goal):
    pairs = [(p.left, p.right) for p in goal.parts() if isinstance(p, Condition)]
    pairs += [(p.count,) for p in goal.parts() if isinstance(p, Target)]
    return [n for pair in pairs for n in pair if isinstance(n, int) and 1 < n < 20] or [1]


class Position:
    """The card belongs to seat 0."""

    def __init__(self, card, goal, rng, rules):
        self.card, self.rng, self.topics = card, rng, topics(goal)
        self.numbers = _thresholds(goal)
        self.filters = [p for p in goal.parts() if isinstance(p, Filter) and p.tests]
        self.own_filters = [
            p.filter for p in goal.parts() if isinstance(p, Target) and p.kind == "self"
        ]
        self.table = Table("core", ink=0, rules=rules)
        self.state = self.table.state
        self._place_card(goal)
        self._place_others(goal)
        self._fill_zones()
        refresh(self.state)
        is_played = getattr(goal, "trigger", "on_play") == "on_play" and not self._is_watcher(goal)
        if rng.random() < (0.05 if is_played else 0.3):
            self.state.active, self.state.turn = 1, 4
            self.state.ask("main", 1)
        self.state.first = rng.randrange(2) if rng.random() < 0.3 else 0
        self.state.turn -= 2 * (rng.random() < 0.3)

    @staticmethod
    def _is_watcher(goal):
        return getattr(goal, "subject", None) is not None

    def _some(self, *usual):
        """One of the usual numbers, or one that the ability mentions."""
        return self.rng.choice(self.numbers if self.rng.random() < 0.4 else usual)

    def _place_card(self, goal):
        card, rng = self.card, self.rng
        trigger = getattr(goal, "trigger", "in_hand")
        is_held = trigger in ("on_play", "on_shift", "on_enter", "in_hand", "on_discard", "on_sung")
        if getattr(goal, "zone", "") == "discard" and trigger != "on_discard":
            self._add(card, "discard" if rng.random() < 0.7 else "hand", 0)
        elif card.type == "action" or (is_held and not self._is_watcher(goal)):
            self._add(card, "hand", 0)
        else:
            self._put(card, 0, [f for f in self.own_filters if rng.random() < 0.7])
        if card.type != "action" and rng.random() < 0.2:
            self._put(card, 0, [])
        if card.type != "action" and rng.random() < 0.2:
            self._add(card, "hand", 0)
        named = Filter(types=("character",), names=(card.name,))
        if "Shift" in card.traits.values or {"on_shift", "grant"} & set(self.topics):
            self._put(self._invent([card.shift_onto or named]), 0, [])
        if "on_shifted_onto" in self.topics:
            self._add(self._invent([*self.filters, named, Filter(keyword="Shift")]), "hand", 0)

    def _place_others(self, goal):
        rng = self.rng
        needed = [wanted for topic in self.topics for wanted in _NEEDED.get(topic, ())]
        extras = [_CHARACTER, _CHARACTER, _LOCATION, Filter(types=(rng.choice(_KINDS),))]
        for wanted in self.filters + needed + [each for each in extras if rng.random() < 0.6]:
            sides = {"yours": [0], "opposing": [1]}.get(wanted.side, [0, 1])
            # Inside an effect that the opponent carries out, the sides are the other way round.
            for seat in sides if rng.random() < 0.7 else [0, 1]:
                self._place_some(wanted, seat)
        for topic in self.topics:
            for text in _TOOLS.get(topic, ()):
                for seat in (0, 1):
                    if rng.random() < 0.6:
                        self._add(_tool(text), "hand", seat)

    def _place_some(self, wanted, seat):
        rng = self.rng
        home = {"looked_at": "deck", "under": "discard"}.get(wanted.zone, wanted.zone)
        places = [home] * self._some(0, 1, 1, 1, 2)
        places += [zone for zone in ("deck", "discard", "inkwell") if rng.random() < 0.25]
        places += ["hand"] * self._some(1) * (rng.random() < 0.4)
        for zone in places:
            filters = [*rng.sample(self.filters, min(len(self.filters), rng.randrange(3))), wanted]
            filters += [rng.choice(each.any_of) for each in filters if each.any_of]
            definition = self._invent(filters)
            if zone == "play" and definition.type != "action":
                self._put(definition, seat, filters)
            else:
                self._add(definition, "hand" if zone == "play" else zone, seat)

    def _invent(self, filters):
        """A card that passes the last filter, and the earlier ones where they agree with it."""
        rng = self.rng
        fields = {
            "name": rng.choice([f"Prop {rng.randrange(20)}"] * 5 + [self.card.name]),
            "inks": (rng.choice(["Amber", "Ruby", "Steel", "Emerald"]),),
            "cost": self._some(0, 1, 2, 3, 6),
            "strength": self._some(0, 1, 2, 9),
            "willpower": self._some(1, 3, 4, 12),
            "lore": self._some(1, 2),
        }
        kind, classes, keywords = "character", [], set()
        for wanted in filters:
            kinds = [each for each in _KINDS if each not in wanted.not_types]
            kind = rng.choice(wanted.types or (kinds if wanted.not_types else [kind]))
            classes += rng.sample(wanted.classifications, len(wanted.classifications[:1]))
            keywords |= {wanted.keyword} - {None}
            fields |= {"name": rng.choice(wanted.names)} if wanted.names else {}
            fields |= {"inks": wanted.inks[:1]} if wanted.inks else {}
            for limit in wanted.limits:
                if isinstance(limit.amount, int) and limit.stat != "damage":
                    beyond = {"more_than": 1, "less_than": -1}.get(limit.op, 0)
                    fields[limit.stat] = max(limit.amount + beyond, limit.stat == "willpower")
        is_action = kind in ("action", "song")
        return LorcanaCard(
            id=f"prop-{next(_numbers)}",
            type="action" if is_action else kind,
            inkable=True,
            move_cost=1,
            classifications=(*classes, "Song") if kind == "song" else tuple(classes),
            keywords=tuple(
                word + _KEYWORDS.get(word, "") for word in sorted(keywords - {"Sing Together"})
            ),
            abilities=(_USEFUL,) if "on_activate" in self.topics and not is_action else (),
            **fields,
        )

    def _add(self, definition, zone, seat):
        self.state.defs[definition.id] = definition
        new = Card(self.state.new_id(), definition.id, seat)
        if zone == "discard":
            board.add_to_discard(self.state, new)
        else:
            self.state.zone(seat, zone).cards.append(new)

    def _put(self, definition, seat, filters):
        rng, state = self.rng, self.state
        state.defs[definition.id] = definition
        piece = state.new_piece(state.new_id(), definition.id, seat, "play")
        state.players[seat].play.append(piece)
        wish = {
            "exerted": rng.random() < (0.5 if seat else 0.2),
            "damaged": rng.random() < (0.8 if _ABOUT_DAMAGE & set(self.topics) else 0.2),
            "has_under": rng.random() < (0.5 if "under" in self.topics else 0.1),
            "at": "a_location" if rng.random() < 0.1 else None,
        }
        wish |= {name: value for f in filters for name, value in f.tests if name in wish}
        piece.exerted = wish["exerted"] and piece.type != "location"
        if wish["damaged"] and piece.type != "item":
            piece.damage = min(self._some(1, 2, 3), piece.willpower - 1)
        if wish["has_under"] or {"take_from_under"} & set(self.topics):
            piece.facedown = zones.new_pile("facedown", seat)
            for _ in range(self._some(1, 2)):
                zones.put(state, piece.facedown, Card("", FILLER.id, seat), known=NOBODY)
        is_guest = wish["at"] in ("a_location", "here") or (
            self.card.type == "location" and rng.random() < 0.5
        )
        if piece.type == "character" and is_guest:
            piece.at = self._location(seat).id

    def _location(self, seat):
        play = self.state.players[seat].play
        if not any(piece.type == "location" for piece in play):
            self._put(self._invent([*self.filters, _LOCATION]), seat, [])
        return next(piece for piece in play if piece.type == "location")

    def _fill_zones(self):
        rng = self.rng
        for seat, player in enumerate(self.state.players):
            if "hand" in self.topics and rng.random() < 0.4:
                player.hand.cards = [c for c in player.hand.cards if c.key == self.card.id]
            for _ in range(self._some(0, 0, 1, 2, 7) if "hand" in self.topics else 2 * seat):
                self._add(FILLER, "hand", seat)
            for _ in range(self._some(2, 5, 12) if "inkwell" in self.topics else 12):
                self._add(FILLER, "inkwell", seat)
            for _ in range(rng.randrange(4)):
                self._add(FILLER, "discard", seat)
            player.ready_ink = player.ink
            player.lore = 19 if "lore_to_win" in self.topics else self._some(0, 1, 4, 10)
