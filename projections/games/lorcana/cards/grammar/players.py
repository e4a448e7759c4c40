"""Who acts: "each opponent", "its player", "the challenging player"."""

from msgspec.structs import replace

from projections.games.lorcana.cards.grammar.facts import exist, passes
from projections.games.lorcana.cards.grammar.nouns import read_things
from projections.games.lorcana.cards.grammar.reading import (
    LOOKED_AT,
    NO_FIELDS,
    Actor,
    Cards,
    Guard,
    Reading,
)
from projections.games.lorcana.cards.grammar.syntax import Node
from projections.games.lorcana.cards.grammar.targets import one_of
from projections.games.lorcana.cards.vocabulary import IT, SELF, Condition, Count, Target, Who

_NAMED: dict[str, Who] = {
    "YOU": "you",
    "OPPONENT": "opponent",
    "EACH_PLAYER": "each_player",
    "CHOSEN_PLAYER": "chosen_player",
}
#: In every other event of a card, the event's player is that card's.
_CAUSED_BY_ANYONE = ("on_damaged", "on_healed", "on_ready", "on_chosen")
_ACTORS: dict[Who, Actor] = {"you": "you", "opponent": "opponent"}


def _player_of(reading: Reading, cards: Cards | None, node: Node) -> Who:
    if cards is None or cards.plural:
        node.refuse()
    reading.lean_on(cards.block)
    if cards.target == IT:
        return "its_player"
    if cards.target == SELF or (cards.target and cards.mine):
        return "you"
    if cards.target == Target("subject") and reading.trigger not in _CAUSED_BY_ANYONE:
        return "that_player"
    rivals = [other for other in reading.roles.values() if other is not cards]
    node.require(len(rivals) == 1 and rivals[0].mine)
    return "opponent"


def _who(reading: Reading, node: Node) -> Who:
    word = node.first
    if word.name in _NAMED:
        return _NAMED[word.name]
    if word.name == "cards":
        return _player_of(reading, one_of(reading, word), node)
    if word.name == "CHALLENGING_PLAYER":
        return _player_of(reading, reading.roles.get("challenging"), node)
    latest = reading.mentions[-1] if reading.mentions else None
    if word.name == "ITS_PLAYER":
        return _player_of(reading, latest, node)
    if reading.last_player is not None:
        node.require(reading.last_player != "each_player")
        return "players_chosen" if reading.last_player == "chosen_player" else reading.last_player
    # "... into their player's deck. That player draws"
    node.require(word.words == "that player" and latest and latest.verb)
    return _player_of(reading, latest, node)


def act_as(reading: Reading, node: Node) -> None:
    """Go on reading in a block where the named player is the one who acts."""
    who = _who(reading, node)
    if reading.actor != "you":
        # In the opponent's block, their opponent is the card's player.
        node.require(reading.actor == "opponent" and who in _ACTORS)
        if who == "you":
            reading.guard("do", replace(NO_FIELDS, by="opponent"), "you")
        return
    if "WITH_MORE" in node:
        mine = Count("score" if node.says("lore") else "hand")
        condition = Condition("more_than", replace(mine, player="opponent"), mine)
        # The test is part of naming the player, so it ends where their part of the sentence does.
        reading.guard("if", replace(NO_FIELDS, condition=condition), "opponent")
    if who != "you":
        reading.last_player = None if node.get("WITH_MORE", "things") else who
        begin_part_of(reading, who)
    if "things" in node:
        reading.guard("if", replace(NO_FIELDS, condition=_qualifies(reading, node)))


def begin_part_of(reading: Reading, who: Who) -> None:
    reading.guard("do", replace(NO_FIELDS, by=who), _ACTORS.get(who, "someone"))


def _qualifies(reading: Reading, node: Node) -> Condition:
    """ "Each player with fewer than 3 cards in their hand", asked of each in turn."""
    things = read_things(reading, node["things"])
    if "WHO_HAS" in node:
        things.set("side", "yours")
        return exist(reading, things)
    look = reading.looked_at(node)
    node.require(look.revealed and look.count == 1 and things.count == 1 and things.zone is None)
    return passes(LOOKED_AT, things.filter())


def _act_as_fullest_hand(reading: Reading) -> None:
    """Hands are compared once, before anyone acts; level hands both act."""
    own, other = Count("hand"), Count("hand", player="opponent")
    outer = reading.block
    shared = outer.child("someone")
    cases: tuple[tuple[Condition, Who], ...] = (
        (Condition("more_than", own, other), "you"),
        (Condition("less_than", own, other), "opponent"),
    )
    for condition, who in cases:
        guard = reading.guard("if", replace(NO_FIELDS, condition=condition))
        reading.guard("do", replace(NO_FIELDS, by=who)).body.items.append(shared)
        reading.block = guard.otherwise = outer.child()
    reading.guard("do", replace(NO_FIELDS, by="each_player")).body.items.append(shared)
    reading.block = shared


def _is_third_person(order: Node) -> bool:
    return order.words.split()[0].endswith("s")


def is_optional(reading: Reading) -> bool:
    block = reading.block
    last = block.parent.items[-1] if block.parent and block.parent.items else None
    return isinstance(last, Guard) and last.verb == "may"


def _leave_other_player(reading: Reading, clause: Node) -> None:
    """Back out to where the card's player acts, unless that would leave a "may" behind."""
    clause.require(reading.actor == "you" or not is_optional(reading))
    reading.block = next(b for b in reading.block.lineage() if b.actor == "you")


def as_card_player(reading: Reading, clause: Node, *, is_sequel: bool) -> None:
    if is_sequel:
        clause.require(reading.actor == "opponent")
        reading.guard("do", replace(NO_FIELDS, by="opponent"), "you")
    else:
        _leave_other_player(reading, clause)


def _is_under_may(reading: Reading) -> bool:
    """Under "each opponent may", a bare verb is still theirs."""
    lineage = list(reading.block.lineage())
    guards = [g for b in lineage for g in b.items if isinstance(g, Guard) and g.body in lineage]
    return any(guard.verb == "may" and guard.body.actor != "you" for guard in guards)


def _stays_with_player(reading: Reading, link: Node | None) -> bool:
    """Whether a bare verb is still about the other player who was last named."""
    if reading.actor == "you":
        return False
    if link is None:
        # "Each player may play it. Otherwise, put the revealed cards ..."
        return reading.actor == "someone" and reading.look is not None
    is_joined = link.name == "JOIN" and not link.says("then")
    return _is_under_may(reading) or (is_joined and reading.player_is_plural)


def find_actor(reading: Reading, clause: Node, link: Node | None, *, is_sequel: bool) -> None:
    if player := clause.get("player"):
        reading.player_is_plural = player.words == "they"
        if "THAT_PLAYER" in player and reading.actor != "you":
            return
        if not is_sequel:
            _leave_other_player(reading, clause)
        if "FULLEST_HAND" in player:
            _act_as_fullest_hand(reading)
        else:
            act_as(reading, player)
    elif "MAY" in clause or _is_third_person(clause):
        clause.require(reading.actor != "you" and link is not None)
    elif not _stays_with_player(reading, link):
        as_card_player(reading, clause, is_sequel=is_sequel)
