"""Why an action is illegal. Answers read only the public table and the player's own hand."""

from collections import Counter
from collections.abc import Callable
from typing import Final, NamedTuple

from projections.games.contract import Refusal
from projections.games.dolven.combos import COMBOS, open_kinds, pickable_cards
from projections.games.dolven.state import MARKED, PICKED, Player, State, Step
from projections.games.kit.facts import listed
from projections.games.kit.state import Action

#: Given the value of an action's one field. None if that value is a legal choice.
_Explain = Callable[[State, Player, object], Refusal | None]


def _discard(state: State, player: Player, card_id: object) -> Refusal | None:
    if player.hand.find(card_id):
        return None
    return Refusal(_discard_rule(state), "That card is not in your hand.")


def _discard_rule(state: State) -> str:
    return "DV-15" if state.phase == "draw" else "DV-G6"


def _play(wanted_type: str) -> _Explain:
    def explain(state: State, player: Player, card_id: object) -> Refusal | None:
        card = player.hand.find(card_id)
        if card is None:
            return Refusal("DV-18", "That card is not in your hand.")
        definition = state.defs[card.key]
        name = definition.name
        if definition.type != wanted_type:
            if definition.type == "spell":
                return Refusal("DV-23", f"{name} is a spell: cast it on a mercenary.")
            return Refusal("DV-21", f"{name} is a mercenary: deploy it.")
        if definition.cost > player.available:
            message = f"{name} costs {definition.cost} mana; you have {player.available} available."
            return Refusal("DV-19", message)
        if definition.type == "spell" and not player.battlefield:
            return Refusal("DV-G9", f"{name} needs a host, and you have no mercenary in play.")
        return None

    return explain


def _host(state: State, player: Player, card_id: object) -> Refusal | None:
    if player.mercenary(card_id):
        return None
    return Refusal("DV-G9", "The host must be one of your own mercenaries on the battlefield.")


def _announce(state: State, player: Player, kind: object) -> Refusal | None:
    if not isinstance(kind, str) or kind not in COMBOS:
        return Refusal("DV-25", f"A combo's kind is {listed(list(COMBOS), 'or')}.")
    combo = COMBOS[kind]
    if kind in state.combos:
        return Refusal("DV-G16", f"A {combo.name} pays once a turn, and you have had yours.")
    if kind in open_kinds(state, player):
        return None
    runes = [state.defs[card.key].runes for card in player.hand.cards + player.cards_in_play()]
    if max(Counter(rune & combo.runes for rune in runes).values(), default=0) < combo.size:
        message = f"A {combo.name} takes {combo.size} cards of one {combo.shared}; you have fewer."
        return Refusal(combo.rule, message)
    message = "A combo needs an unmarked card, and may use marked ones only from the battlefield."
    return Refusal("DV-G16", message)


def _pick(state: State, player: Player, card_id: object) -> Refusal | None:
    combo = COMBOS[state.combos[-1]]
    card = player.card(card_id)
    if card is None:
        return Refusal("DV-27", "That card is not in your hand or on your battlefield.")
    pickable = pickable_cards(state, player)
    if card in pickable:
        return None
    name = state.defs[card.key].name
    if card.marks & PICKED:
        return Refusal("DV-27", f"That {name} is already in this combo.")
    if card.marks & MARKED and card in player.hand.cards:
        return Refusal("DV-G16", f"That {name} is marked, so it serves again only once played.")
    rune = state.defs[card.key].runes & combo.runes
    if any(state.defs[other.key].runes & rune for other in pickable):
        return Refusal("DV-G16", "A combo needs an unmarked card, so the last pick must be one.")
    message = (
        f"{name} cannot complete this {combo.name} of {combo.size} cards of one {combo.shared}."
    )
    return Refusal(combo.rule, message)


def _attack(rule: str, *, direct: bool) -> _Explain:
    def explain(state: State, player: Player, card_id: object) -> Refusal | None:
        guarded = bool(state.players[1 - state.active].battlefield)
        if direct and guarded:
            return Refusal(
                "DV-38", "You cannot attack directly while the opponent has a mercenary."
            )
        if not direct and not guarded:
            return Refusal("DV-33", "The opponent has no mercenary to challenge: attack directly.")
        mercenary = player.mercenary(card_id)
        if mercenary is None:
            return Refusal(rule, "The attacker must be one of your mercenaries on the battlefield.")
        name = state.defs[mercenary.card.key].name
        if mercenary.played_on == state.turn:
            return Refusal("DV-22", f"{name} was played this turn, so it cannot attack yet.")
        if mercenary.attacked_on == state.turn:
            return Refusal("DV-G10", f"{name} has already attacked this turn.")
        return None

    return explain


def _defender(state: State, player: Player, card_id: object) -> Refusal | None:
    if state.players[1 - state.active].mercenary(card_id):
        return None
    return Refusal("DV-33", "The defender must be an opposing mercenary on the battlefield.")


class _Form(NamedTuple):
    step: Step
    #: The rule to cite at another step, and when the action belongs.
    rule: str
    moment: str
    field: str | None = None
    explain: _Explain | None = None


_DEPLOYING = "in your Deployment phase"
_FIGHTING = "after you end Deployment"
_FORMS: Final = {
    "discard": _Form("discard", "DV-15", "when a draw finds your hand full", "card", _discard),
    "deploy": _Form("deployment", "DV-18", _DEPLOYING, "card", _play("mercenary")),
    "cast": _Form("deployment", "DV-18", _DEPLOYING, "card", _play("spell")),
    "choose_host": _Form("choose_host", "DV-23", "straight after cast", "mercenary", _host),
    "announce_combo": _Form("deployment", "DV-25", _DEPLOYING, "kind", _announce),
    "pick_combo_card": _Form("pick_combo_card", "DV-26", "after announce_combo", "card", _pick),
    "end_deployment": _Form("deployment", "DV-13", _DEPLOYING),
    "choose_attacker": _Form(
        "combat", "DV-13", _FIGHTING, "mercenary", _attack("DV-33", direct=False)
    ),
    "choose_defender": _Form(
        "choose_defender", "DV-33", "straight after choose_attacker", "mercenary", _defender
    ),
    "attack_life": _Form("combat", "DV-13", _FIGHTING, "mercenary", _attack("DV-39", direct=True)),
    "end_turn": _Form("combat", "DV-13", _FIGHTING),
}
_UNFINISHED: Final[dict[Step, Refusal]] = {
    "choose_host": Refusal("DV-23", "First choose a host for the spell that you cast."),
    "pick_combo_card": Refusal("DV-27", "First pick the rest of the combo that you announced."),
    "choose_defender": Refusal("DV-33", "First choose the mercenary that you challenge."),
}


def refuse(state: State, action: Action) -> Refusal:
    kind = action["type"]
    form = _FORMS.get(kind)
    if form is None:
        offered = [name for name, other in _FORMS.items() if other.step == state.step]
        return Refusal(
            "DV-13", f"There is no such action; this step takes {listed(offered, 'or')}."
        )
    if form.step != state.step:
        if state.step == "discard":
            return Refusal(_discard_rule(state), "Your hand is full: first discard, then draw.")
        mistimed = Refusal(form.rule, f"You can use {kind} only {form.moment}.")
        return _UNFINISHED.get(state.step, mistimed)
    if form.field is None or form.explain is None:
        return Refusal(form.rule, f"The action {kind} takes no fields.")
    misshapen = Refusal(form.rule, f"The action {kind} takes one field, {form.field}.")
    if form.field not in action:
        return misshapen
    return form.explain(state, state.players[state.active], action[form.field]) or misshapen
