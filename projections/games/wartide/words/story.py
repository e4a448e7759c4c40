"""Facts as sentences."""

from collections.abc import Callable

from projections.games.kit.effects import Vocabulary
from projections.games.kit.facts import Names, counted, listed
from projections.games.kit.state import Fact
from projections.games.wartide.effects.endings import HOME_CAPTURED

#: `{who}` is the fact's seat, `{what}` its card or cards, and `{unit}` the two together.
_PLAIN = {
    "first_player": "{who} goes first.",
    "fields_dealt": "{who} lays out eight face-down fields, with {what} as the home on {space}.",
    "drew": "{who} draws {what}.",
    "set_aside": "{who} sets aside {what}.",
    "turn_began": "Turn {turn}: {who}.",
    "income": "{who} collects {amount} income and has {total}.",
    "gained": "{who} gains {amount} and has {total}.",
    "triggered": "{unit} takes effect.",
    "unit_targeted": "The target is {unit} on {space}.",
    "space_targeted": "{who} chooses {space}.",
    "passed": "{who} passes.",
    "resolved": "{unit} resolves.",
    "cancelled": "{unit} is cancelled.",
    "deployed": "{unit} enters on {space}.",
    "laid_loose": "{unit} lies loose on {space}.",
    "covered": "{unit} covers the field on {space}.",
    "field_returned": "{who} takes {what} from {space} back into their hand.",
    "field_taken": "{who} takes {what} from {space} into their hand.",
    "activated": "{who} activates {what} on {space}.",
    "move_announced": "{unit} sets out from {space} for {to}.",
    "moved": "{unit} moves from {start} to {space}.",
    "stayed": "{unit} stays on {space}.",
    "attack_announced": "The attack is aimed at {unit} on {space}.",
    "activation_ended": "{unit} ends its activation.",
    "pick_up_begun": "{unit} reaches for the equipment on {space}.",
    "damaged": "{unit} takes {amount} damage.",
    "healed": "{unit} heals {amount} damage.",
    "readied": "{unit} may be activated again.",
    "recovered": "{who} takes {what} from their discard pile into their hand.",
    "milled": "{who} discards {what} from the top of their deck.",
    "end_step": "{who} begins the end step.",
    "capture_announced": "{who} is about to capture {space}.",
    "field_revealed": "The face-down field on {space} was {unit}, which is discarded.",
    "discarded": "{who} discards {what}.",
    "hand_discarded": "{who} discards their hand: {what}.",
}
DETAILS = frozenset(
    {"fields_dealt", "shuffled", "income", "triggered", "unit_targeted", "passed"}
    | {"space_targeted", "resolved", "activated", "move_announced", "stayed", "attack_announced"}
    | {"activation_ended", "pick_up_begun", "end_step", "capture_announced", "deployed"}
    | {"laid_loose", "covered", "field_taken", "field_returned"}
)
_WORDED: Vocabulary[Callable[[Fact, Names], str]] = Vocabulary()


def tell(fact: Fact, names: Names) -> str:
    kind = fact["type"]
    return _WORDED[kind](fact, names) if kind in _WORDED else _fill(_PLAIN[kind], fact, names)


def _fill(template: str, fact: Fact, names: Names, **more: object) -> str:
    who = names.seat(fact["seat"])
    if "cards" in fact:
        what = names.cards(fact["cards"])
    elif "card" in fact:
        what = names.card(fact["card"])
    else:
        what = counted(fact["count"], "card") if "count" in fact else "a card"
    return template.format_map(
        {**fact, "who": who, "what": what, "unit": f"{who}'s {what}", **more}
    )


@_WORDED.word("kept")
def _kept(fact: Fact, names: Names) -> str:
    return _fill("{who} keeps {what}." if fact["count"] else "{who} keeps no cards.", fact, names)


@_WORDED.word("shuffled")
def _shuffled(fact: Fact, names: Names) -> str:
    back = f"{counted(fact['returned'], 'card')} back into " if fact["returned"] else ""
    return _fill("{who} shuffles {back}their deck.", fact, names, back=back)


@_WORDED.word("played")
def _played(fact: Fact, names: Names) -> str:
    verb = "reacts with" if fact["reaction"] else "plays"
    return _fill("{who} {verb} {what} for {cost}.", fact, names, verb=verb)


@_WORDED.word("foiled")
def _foiled(fact: Fact, names: Names) -> str:
    if "card" in fact:
        return _fill("{unit} has lost a target and is discarded.", fact, names)
    return _fill("{who}'s {action} is foiled.", fact, names)


@_WORDED.word("attack_begun")
def _attack_begun(fact: Fact, names: Names) -> str:
    using = f" with {names.card(fact['weapon']['card'])}" if fact["weapon"] else ""
    return _fill("{unit} attacks{using}.", fact, names, using=using)


@_WORDED.word("equipped")
def _equipped(fact: Fact, names: Names) -> str:
    template = "{unit} picks up {item} for {cost}." if fact["cost"] else "{unit} is given {item}."
    return _fill(template, fact, names, item=names.card(fact["item"]["card"]))


@_WORDED.word("modified")
def _modified(fact: Fact, names: Names) -> str:
    until = "this turn" if fact["duration"] == "turn" else "from now on"
    return _fill("{unit} has {amount:+} {stat} {until}.", fact, names, until=until)


@_WORDED.word("recalled")
@_WORDED.word("unit_destroyed")
def _unit_left(fact: Fact, names: Names) -> str:
    items = names.cards([item["card"] for item in fact["dropped"]])
    dropping = f" and drops {items}" if items else ""
    left = "returns to their hand from" if fact["type"] == "recalled" else "is destroyed on"
    return _fill("{unit} {left} {space}{dropping}.", fact, names, left=left, dropping=dropping)


@_WORDED.word("captured")
def _captured(fact: Fact, names: Names) -> str:
    prize = "the home on " if fact["home"] else ""
    laid = "a blank token" if fact["token"] else "a face-down card"
    template = "{who} captures {prize}{space} and lays {laid} there."
    return _fill(template, fact, names, prize=prize, laid=laid)


@_WORDED.word("field_destroyed")
def _field_destroyed(fact: Fact, names: Names) -> str:
    if fact["home"]:
        return _fill("{who} destroys all that is on the home on {space}.", fact, names)
    return _fill("{who} destroys the field on {space}.", fact, names)


@_WORDED.word("fields_shifted")
def _fields_shifted(fact: Fact, names: Names) -> str:
    moves = [f"{old} to {new}" for old, new in fact["moves"].items()]
    return f"The board closes up: {listed(moves)}."


@_WORDED.word("eliminated")
def _eliminated(fact: Fact, names: Names) -> str:
    why = "their home is captured" if fact["reason"] == HOME_CAPTURED else "their deck is empty"
    return _fill("{who} is eliminated: {why}.", fact, names, why=why)
