"""Lasting rules on players: "you pay 1 {I} less", "opponents can't play actions"."""

from collections.abc import Callable

from msgspec.structs import replace

from projections.games.kit.effects import Vocabulary
from projections.games.lorcana.cards.grammar.amounts import read_quantity
from projections.games.lorcana.cards.grammar.changes import Change, cheaper_to, finish, tails_of
from projections.games.lorcana.cards.grammar.nouns import read_things
from projections.games.lorcana.cards.grammar.placing import require_own
from projections.games.lorcana.cards.grammar.reading import NO_FIELDS, Reading
from projections.games.lorcana.cards.grammar.syntax import Node
from projections.games.lorcana.cards.grammar.targets import one_of, only_phrase
from projections.games.lorcana.cards.vocabulary import (
    EVERY,
    SELF,
    Ability,
    Condition,
    Count,
    Effect,
    Event,
    Filter,
    Target,
    Verb,
)
from projections.games.lorcana.state import WINNING_LORE

_RULES: Vocabulary[Callable[[Reading, Node], list[Change]]] = Vocabulary()
#: On the card itself, these hold while it is in the hand.
_ON_PLAYING_IT = ("discount", "shift_discount", "forbid_play")


def _cards_played(reading: Reading, phrase: Node) -> Target:
    if "reference" in phrase:
        phrase.require(reading.static and phrase.says("this"))
        phrase.require(phrase.says(reading.card_type, "card", "song"))
        return SELF
    things = read_things(reading, phrase["things"])
    phrase.require(things.is_bare and things.zone is None and "other" not in things.fields)
    return Target("all", things.filter())


def _for_next(reading: Reading, use: Node, effect: Effect) -> Effect:
    target = _cards_played(reading, use)
    effect = replace(effect, do="shift_discount") if "YOU_SHIFT" in use else effect
    if use.says("next"):
        use.require("EACH_TURN" not in use and (not reading.static or reading.is_rationed))
        return replace(effect, target=target, once=not reading.static)
    use.require(
        reading.static and "YOU_PLAY" in use and "EACH_TURN" in use and reading.actor == "you"
    )
    own = Target("all", replace(target.filter, side="yours"))
    is_first = Condition("exactly", Count("events", own, event="on_play"), 0)
    reading.guard("if", replace(NO_FIELDS, condition=is_first))
    return replace(effect, target=target)


def _for_move(reading: Reading, use: Node, effect: Effect) -> Effect:
    use.require(reading.static)
    phrase = only_phrase(use["cards"])
    if "things" in phrase:
        things = read_things(reading, phrase["things"])
        use.require(not things.chosen and things.count in (None, 1))
        use.require(things.zone is None and not things.random and not things.bound)
        target = Target("all", things.filter())
    else:
        target = _cards_played(reading, phrase)
    return replace(
        effect, do="move_discount", target=target, to=cheaper_to(reading, use["destination"])
    )


@_RULES.word("discount")
def _discount(reading: Reading, node: Node) -> list[Change]:
    amount = read_quantity(reading, node["quantity"])
    if "MORE" in node:
        amount = -amount if isinstance(amount, int) else node.refuse()
    effect = Effect("discount", amount=amount)
    if use := node.get("for_next"):
        return [Change(_for_next(reading, use, effect))]
    if use := node.get("for_move"):
        return [Change(_for_move(reading, use, effect))]
    use = node["for_play"]
    verb: Verb = "shift_discount" if use.first.says("shift") or "USING_SHIFT" in use else "discount"
    return [
        Change(replace(effect, do=verb, target=_cards_played(reading, only_phrase(use["cards"]))))
    ]


@_RULES.word("cannot_play")
def _cannot_play(reading: Reading, node: Node) -> list[Change]:
    phrases = node["cards"].all("card_phrase") or node.refuse()
    return [Change(Effect("forbid_play", _cards_played(reading, phrase))) for phrase in phrases]


@_RULES.word("may_use")
def _may_use(reading: Reading, node: Node) -> list[Change]:
    """A standing leave for cards of a kind, where "you may play a card" is one chance."""
    things = read_things(reading, node["things"])
    node.require(things.is_bare and things.plural)
    if "FOR_FREE" in node:
        return [Change(Effect("discount", _cards_played(reading, node), EVERY))]
    node.require(
        things.zone == "under" or (things.zone, things.fields.get("side")) == ("discard", "yours")
    )
    verb: Verb = "play_from" if "MAY_PLAY" in node else "ink_from"
    return [Change(Effect(verb, Target("all", things.filter(str(things.zone)))))]


@_RULES.word("CANNOT")
def _cannot_score(reading: Reading, node: Node) -> list[Change]:
    return [Change(Effect("forbid_lore_gain" if "GAIN" in node else "forbid_lore_loss"))]


@_RULES.word("READY_LIMIT")
def _ready_limit(reading: Reading, node: Node) -> list[Change]:
    require_own(reading, node)
    node.require(node.says("next") != reading.static)
    effect = Effect("limit_readying", amount=node.number)
    return [Change(effect, None if reading.static else "their_next_turn")]


@_RULES.word("LORE_TO_WIN")
def _lore_to_win(reading: Reading, node: Node) -> list[Change]:
    node.require(node.number >= WINNING_LORE)
    return [Change(Effect("lore_to_win", amount=node.number))]


_PLAIN_RULES: dict[str, Verb] = {
    "NO_DRAWING": "forbid_draw",
    "SKIP_DRAW": "skip_draw",
    "TOP_FACE_UP": "top_face_up",
    "ALL_INKABLE": "ink_anything",
    "NO_DISCARDING": "forbid_discard",
}


def _plain_rule(reading: Reading, node: Node) -> list[Change]:
    require_own(reading, node)
    return [Change(Effect(_PLAIN_RULES[node.name]))]


_RULES.update(dict.fromkeys(_PLAIN_RULES, _plain_rule))


@_RULES.word("NO_HEALING")
def _no_healing(reading: Reading, node: Node) -> list[Change]:
    return [Change(Effect("forbid", Target("all"), action="be_healed"))]


@_RULES.word("INK_ENTERS_EXERTED")
def _ink_enters_exerted(reading: Reading, node: Node) -> list[Change]:
    return [Change(Effect("ink_exerted", by="opponent" if "oppon" in node.words else "you"))]


@_RULES.word("ONLY_ONE")
def _only_one(reading: Reading, node: Node) -> list[Change]:
    """Once one character has done it in a turn, no other can."""
    node.require(reading.static)
    event: Event = "on_quest" if node.says("quest") else "on_challenge"
    has_happened = Condition("at_least", Count("events", Target("all"), event=event))
    reading.guard("if", replace(NO_FIELDS, condition=has_happened))
    others = Filter(types=("character",), none_of=(replace(Filter(), did=event),))
    forbid = Effect("forbid", Target("all", others), action="quest")
    return [Change(replace(forbid, action=event.removeprefix("on_")))]


def _about_choosing(reading: Reading, clause: Node, rule: Node) -> None:
    """What opponents can't or must choose is a change to those cards: the first is Ward."""
    clause.require(clause["player"].words == "opponents" and reading.block.parent)
    guard_block = reading.block.parent or clause.refuse()
    guard_block.items.pop()
    reading.block = guard_block
    cards = one_of(reading, rule["cards"])
    clause.require(cards.mine)
    effect = Effect("grant", keyword="Ward")
    if rule.name == "must_choose":
        effect = Effect("forbid", action="be_passed_over")
    reading.add_on(
        cards, finish(reading, Change(effect, tails=tails_of(clause)), clause, cards), clause
    )


def read_player_rule(reading: Reading, clause: Node) -> None:
    node = clause.get("player_rule") or clause["fixed_rule"]
    rule = node.first
    # A discount is the only rule that a player would never turn down.
    clause.require("MAY" not in clause or (rule.name == "discount" and "LESS" in rule))
    clause.require(all(tail.name != "unless_paid" for tail in tails_of(clause)))
    if rule.name in ("cannot_choose", "must_choose"):
        _about_choosing(reading, clause, rule)
        return
    for change in _RULES[rule.name](reading, node if rule.name == "CANNOT" else rule):
        change.tails = tails_of(clause)
        effect = finish(reading, change, clause, None)
        if effect.do in _ON_PLAYING_IT and effect.target == SELF:
            clause.require(reading.actor == "you")
            reading.block.items.append(Ability("in_hand", (effect,)))
        else:
            reading.add(effect)
