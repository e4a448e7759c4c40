"""Giving a card in play a stat, a keyword or a prohibition for a time, and ending such effects."""

from msgspec.structs import replace

from projections.games.kit.edits import CARD, Edit, Editing, Op, Param, require
from projections.games.kit.edits.words import spaced, whose_card
from projections.games.kit.facts import Names
from projections.games.kit.state import Fact
from projections.games.lorcana.cards.vocabulary import EVERY, Duration, Effect, Forbidden, Keyword
from projections.games.lorcana.effects import lasting
from projections.games.lorcana.state import MOST_LASTING, Scope, State

_PLAIN: tuple[Keyword, ...] = (
    "Rush", "Evasive", "Bodyguard", "Ward", "Reckless", "Support", "Alert", "Vanish",
)  # fmt: skip
_NUMBERED: tuple[Keyword, ...] = ("Challenger", "Resist", "Singer", "Boost")
_FORBIDDEN: tuple[Forbidden, ...] = (
    "quest", "challenge", "sing", "move", "ready", "be_challenged", "take_damage", "activate",
)  # fmt: skip
_GIFTS = {
    "strength": Effect("modify", stat="strength"),
    "willpower": Effect("modify", stat="willpower"),
    "lore": Effect("modify", stat="lore"),
    **{word: Effect("grant", keyword=word) for word in _PLAIN + _NUMBERED},
    **{f"no {word}": Effect("lose_keyword", keyword=word) for word in _PLAIN + _NUMBERED},
    **{f"cannot {spaced(deed)}": Effect("forbid", action=deed) for deed in _FORBIDDEN},
}
#: Each with the duration that means it when the active player says it, and its words.
_UNTIL: dict[str, tuple[Duration, str]] = {
    "end_of_turn": ("this_turn", "this turn"),
    "end_of_next_turn": ("until_your_next_turn", "this turn and the next"),
    "during_its_next_turn": ("their_next_turn", "during its player's next turn"),
    "leaves_play": ("while_in_play", "while it is in play"),
}


def _give(editing: Editing[State], edit: Edit) -> None:
    state, what, amount = editing.state, edit["what"], edit.get("amount")
    card = editing.named(edit["card"], ["play"]).card
    piece, effect = state.in_play(card.id), _GIFTS[what]
    if effect.do == "modify":
        require(amount, f"Give the `amount` of {what} to add.")
        has_it = piece.type == "character" or (piece.type == "location" and what != "strength")
        require(has_it, f"That card has no {what}.")
    elif what in _NUMBERED:
        require(amount and amount > 0, f"{what} needs an `amount` above 0.")
    else:
        require(amount is None, f"`{what}` takes no `amount`.")
    require(len(state.lasting) < MOST_LASTING, f"At most {MOST_LASTING} effects last at once.")
    editing.report_on("give", card, what=what, amount=amount, until=edit["until"])
    effect = replace(effect, amount=amount or 1, duration=_UNTIL[edit["until"]][0])
    begun = lasting.begin(state, Scope(state.active, piece.ref()), effect, piece)
    if edit["until"] == "end_of_next_turn":
        begun.last_turn = state.turn + 1
    lasting.refresh(state)


def _given(fact: Fact, names: Names) -> str:
    what, amount = fact["what"], fact["amount"]
    if what.startswith("cannot"):
        change = what
    elif what.startswith("no "):
        change = f"loses {what.removeprefix('no ')}"
    elif what.islower():
        change = f"gets {amount:+} {what.title() if what != 'lore' else what}"
    else:
        sign = "+" if what in ("Challenger", "Resist") else ""
        change = f"gains {what} {sign}{amount}" if amount else f"gains {what}"
    return f"{whose_card(fact, names)} {change} {_UNTIL[fact['until']][1]}"


def _end_effects(editing: Editing[State], edit: Edit) -> None:
    state, card = editing.state, editing.named(edit["card"], ["play"]).card
    require(any(each.piece == card.id for each in state.lasting), "No effect lasts on that card.")
    editing.report_on("end_effects", card)
    lasting.end(state, lambda each: each.piece == card.id)


OPS: list[Op[State]] = [
    Op(
        "give",
        "Give a stat or keyword",
        (
            CARD,
            Param("what", "choice", choices=list(_GIFTS)),
            Param("amount", "integer", optional=True, least=-EVERY, most=EVERY),
            Param("until", "choice", choices=list(_UNTIL)),
        ),
        _give,
        _given,
    ),
    Op(
        "end_effects",
        "End the effects that last on a card",
        (CARD,),
        _end_effects,
        lambda fact, names: f"the effects that last on {whose_card(fact, names)} end",
    ),
]
