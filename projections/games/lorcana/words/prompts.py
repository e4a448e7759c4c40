"""The question put to a player, and a label for each answer."""

from collections.abc import Callable

from msgspec.structs import replace

from projections.games.kit.effects import Vocabulary
from projections.games.kit.facts import counted
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.lorcana.cards.vocabulary import EVERY, Amount, Effect
from projections.games.lorcana.effects import costs
from projections.games.lorcana.effects.locations import move_cost
from projections.games.lorcana.effects.queries import measure
from projections.games.lorcana.effects.tasks import amount_on_offer
from projections.games.lorcana.effects.triggers import abilities_of
from projections.games.lorcana.state import Scope, State, listed_card
from projections.games.lorcana.words.printer import effect_words, effects_words, named_ability_words

_PROMPTS = {
    "mulligan": "Set aside any cards that you want to replace, then keep your hand.",
    "ink": "Put a card into your inkwell, or skip this step.",
    "main": "Your turn: play, quest, challenge or end the turn.",
    "payment": "How do you pay for {held}?",
    "singers": "Who else sings {held}?",
    "second_base": "Which other character does {held} go on top of?",
    "enter": "Does {held} enter play ready or exerted?",
    "defender": "What does {held} challenge?",
    "location": "Where does {held} move?",
    "trigger": "Which of your abilities resolves next?",
    "may": "{source}: {effect}.",
    "option": "{source}: {effect}.",
    "player": "{source}: choose the player. {effect}.",
    "target": "{source}: {effect}. Choose {which}.",
    "card": "{source}: {effect}. Choose a card.",
    "name": "{source}: name a card.",
    "amount": "{source}: {effect}. How much for {target}?",
}
_ORDERING = {
    "put_on_bottom": "Choose the next card: each goes under the one before.",
    "put_on_top": "Choose the next card: each goes above the one before.",
}
_FIXED_LABELS = {
    "keep_hand": "Keep this hand",
    "skip_ink": "Ink nothing",
    "end_turn": "End the turn",
    "accept": "Yes",
    "decline": "Decline",
}
#: The verb of each action that names a card, and the field that does.
_CARD_LABELS = {
    "set_aside": ("Set aside", "card"),
    "ink": ("Ink", "card"),
    "play": ("Play", "card"),
    "shift_onto": ("Shift onto", "character"),
    "sing_with": ("Sing with", "character"),
    "quest": ("Quest with", "character"),
    "challenge": ("Challenge with", "character"),
    "choose_defender": ("Challenge", "card"),
    "move": ("Move", "character"),
    "choose_target": ("Choose", "card"),
    "choose_card": ("Choose", "card"),
}


def _name(state: State, seat: Seat, card_id: str) -> str:
    """Whose it is and its damage tell copies apart."""
    if card := state.players[seat].hand.find(card_id):
        return state.defs[card.key].full_name
    if piece := state.piece(card_id):
        whose = "" if piece.owner == seat else "opposing "
        damage = f" ({piece.damage} damage)" if piece.damage else ""
        return f"{whose}{state.defs[piece.key].full_name}{damage}"
    return state.defs[state.find(card_id).key].full_name


def _source(state: State, seat: Seat, card_id: str) -> str:
    """Where a card to play or ink is, unless that is the hand."""
    player = state.players[seat]
    if player.hand.find(card_id):
        return ""
    return " from your discard" if player.discard.find(card_id) else " from under a card"


def _is_open_count(amount: Amount) -> bool:
    """Whether it can be worked out before any choice, from what everyone sees."""
    if isinstance(amount, int):
        return True
    target = amount.target
    is_public = target.kind in ("self", "all") and target.filter.zone != "looked_at"
    return is_public and _is_open_count(amount.plus)


def _with_numbers(state: State, scope: Scope, effect: Effect) -> Effect:
    """The effect with what it would count now as plain numbers, so a player need not do sums."""
    if effect.do == "may":
        first, *rest = effect.effects
        return replace(effect, effects=(_with_numbers(state, scope, first), *rest))

    def worked_out(amount: Amount) -> Amount:
        if isinstance(amount, int) or not _is_open_count(amount):
            return amount
        number = measure(state, scope, amount)
        return number if 0 < number < EVERY else amount

    if effect.by != "you":
        return effect
    target = replace(effect.target, count=worked_out(effect.target.count))
    return replace(effect, amount=worked_out(effect.amount), target=target)


def prompt(state: State, seat: Seat) -> str:
    template = _PROMPTS[state.question]
    if "{held}" in template:
        return template.format(held=_name(state, seat, state.held))
    if "{source}" not in template:
        return template
    task = state.tasks[-1]
    step = task.steps[-1]
    # A step that has been handed to a player is put to them in the second person.
    effect = step.effect if step.phase == "new" else replace(step.effect, by="you")
    is_pick = state.question in ("card", "target")
    if is_pick and effect.do in _ORDERING and effect.target.kind == "all":
        template = f"{{source}}: {{effect}}. {_ORDERING[effect.do]}"
    return template.format(
        source=state.defs[task.scope.source.key].full_name,
        effect=effect_words(_with_numbers(state, task.scope, effect)),
        which="where it goes" if step.phase == "to" else "a target",
        target=state.question == "amount"
        and _name(state, seat, amount_on_offer(state, task, step)[0].id),
    )


def label(state: State, seat: Seat, action: Action) -> str:
    kind = action["type"]
    if kind in _CARD_LABELS:
        verb, field = _CARD_LABELS[kind]
        source = _source(state, seat, action[field]) if kind in ("play", "ink") else ""
        return f"{verb} {_name(state, seat, action[field])}{source}"
    return _FIXED_LABELS.get(kind) or _LABELS[kind](state, seat, action)


def _capital(words: str) -> str:
    return words[0].upper() + words[1:]


_LABELS: Vocabulary[Callable[[State, Seat, Action], str]] = Vocabulary()


@_LABELS.word("pay_ink")
@_LABELS.word("pay_instead")
def _payment(state: State, seat: Seat, action: Action) -> str:
    card = listed_card(state.players[seat].playing, state.held)
    if action["type"] == "pay_ink":
        return f"Pay {costs.ink_cost(state, seat, card)} ink"
    return f"{_capital(effects_words(costs.other_price(state, seat, card)))} instead"


@_LABELS.word("enter")
def _enter(state: State, seat: Seat, action: Action) -> str:
    return "Enter exerted" if action["exerted"] else "Enter ready"


@_LABELS.word("choose_location")
def _location(state: State, seat: Seat, action: Action) -> str:
    location = state.in_play(action["location"])
    cost = move_cost(state, state.in_play(state.held), location)
    return f"Move to {_name(state, seat, location.id)} for {cost} ink"


@_LABELS.word("activate")
def _activate(state: State, seat: Seat, action: Action) -> str:
    ability = abilities_of(state, state.in_play(action["card"]))[action["ability"]]
    return f"Use {_name(state, seat, action['card'])}: {named_ability_words(ability)}"


@_LABELS.word("boost")
def _boost(state: State, seat: Seat, action: Action) -> str:
    return (
        f"Boost {_name(state, seat, action['card'])} for {state.in_play(action['card']).boost} ink"
    )


@_LABELS.word("resolve_trigger")
def _trigger(state: State, seat: Seat, action: Action) -> str:
    task = next(task for task in state.bag if task.id == action["entry"])
    text = named_ability_words(task.ability) if task.ability else ""
    return f"{state.defs[task.scope.source.key].full_name}: {text}"


@_LABELS.word("choose_option")
def _option(state: State, seat: Seat, action: Action) -> str:
    return _capital(effect_words(state.tasks[-1].steps[-1].effect.effects[action["option"]]))


@_LABELS.word("name_card")
def _name_card(state: State, seat: Seat, action: Action) -> str:
    return f"Name {action['name']}"


@_LABELS.word("choose_player")
def _player(state: State, seat: Seat, action: Action) -> str:
    return "Yourself" if action["seat"] == seat else "Your opponent"


@_LABELS.word("choose_amount")
def _amount(state: State, seat: Seat, action: Action) -> str:
    if state.tasks[-1].steps[-1].effect.do == "take_from_under":
        return counted(action["amount"], "card")
    return f"{action['amount']} damage"
