"""The question put to a player, and a label for each answer."""

from msgspec.structs import replace

from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.lorcana.engine import legal, playing
from projections.games.lorcana.engine.triggers import abilities_of
from projections.games.lorcana.printer import ability_words, effect_words
from projections.games.lorcana.state import State, listed_card

_PROMPTS = {
    "mulligan": "Set aside any cards that you want to replace, then keep your hand.",
    "ink": "Put a card into your inkwell, or skip this step.",
    "main": "Your turn: play, quest, challenge or end the turn.",
    "payment": "How do you pay for {held}?",
    "singers": "Who else sings {held}?",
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
    "amount": "{source}: {effect}. How much?",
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
    elsewhere = (zone for p in state.players for zone in (p.playing, p.looked_at, p.discard))
    card = next(card for zone in elsewhere for card in zone.cards if card.id == card_id)
    return state.defs[card.key].full_name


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
    return template.format(
        source=state.defs[task.scope.source.key].full_name,
        effect=effect_words(effect),
        which="where it goes" if step.phase == "to" else "a target",
    )


def label(state: State, seat: Seat, action: Action) -> str:
    kind = action["type"]
    if kind in _CARD_LABELS:
        verb, field = _CARD_LABELS[kind]
        return f"{verb} {_name(state, seat, action[field])}"
    return _FIXED_LABELS.get(kind) or _detailed_label(state, seat, action)


def _detailed_label(state: State, seat: Seat, action: Action) -> str:
    match action["type"]:
        case "pay_ink":
            card = listed_card(state.players[seat].playing, state.held)
            return f"Pay {playing.ink_cost(state, seat, card)} ink"
        case "enter":
            return "Enter exerted" if action["exerted"] else "Enter ready"
        case "choose_location":
            location = state.in_play(action["location"])
            cost = legal.move_cost(state, state.in_play(state.held), location)
            return f"Move to {_name(state, seat, location.id)} for {cost} ink"
        case "activate":
            ability = abilities_of(state, state.in_play(action["card"]))[action["ability"]]
            return f"Use {_name(state, seat, action['card'])}: {ability_words(ability)}"
        case "resolve_trigger":
            task = next(task for task in state.bag if task.id == action["entry"])
            text = ability_words(task.ability) if task.ability else ""
            return f"{state.defs[task.scope.source.key].full_name}: {text}"
        case "choose_option":
            words = effect_words(state.tasks[-1].steps[-1].effect.effects[action["option"]])
            return words[0].upper() + words[1:]
        case "name_card":
            return f"Name {action['name']}"
        case "choose_player":
            return "Yourself" if action["seat"] == seat else "Your opponent"
    return f"{action['amount']} damage"
