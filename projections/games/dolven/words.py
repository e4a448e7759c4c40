"""Prompts, labels, facts as sentences, and card text."""

from typing import Any, Final

from projections.games.dolven.cards import MOST_PER, WOUNDED_AT, DolvenCard, Effect
from projections.games.dolven.effects.combat import powers
from projections.games.dolven.effects.combos import COMBOS, marked_for
from projections.games.dolven.effects.triggers import Role, power_of
from projections.games.dolven.state import MARKED, State
from projections.games.kit.facts import Brief, Names, counted, listed
from projections.games.kit.state import Action, Fact
from projections.games.kit.viewers import Seat


def prompt(state: State, seat: Seat) -> str:
    player = state.players[seat]
    if state.casting is not None:
        return f"Choose a host for {state.defs[state.casting.key].name}."
    if state.attacker is not None:
        name = state.defs[player.card(state.attacker).key].name
        return f"Choose the mercenary that {name} challenges."
    if state.step == "pick_combo_card":
        combo = COMBOS[state.combos[-1]]
        return f"Pick card {state.picked + 1} of {combo.size} for your {combo.name}."
    if state.step == "discard":
        return "Your hand is full. Discard a card to make room for a draw."
    if state.step == "combat":
        return "Combat: attack with a mercenary, or end your turn."
    return f"Deployment: play cards or announce a combo. You have {player.available} mana."


_WITH_MERCENARY: Final[dict[str, tuple[str, Role]]] = {
    "choose_host": ("Attach to", None),
    "choose_attacker": ("Challenge with", "attacking"),
    "attack_life": ("Attack directly with", "direct_attack"),
}


def label(state: State, seat: Seat, action: Action) -> str:
    player, kind = state.players[seat], action["type"]
    if "card" in action:
        return _card_label(state, seat, action)
    if kind == "choose_defender":
        defender = state.players[1 - seat].mercenary(action["mercenary"])
        attack, defence = powers(state, player.mercenary(state.attacker), defender)
        return f"Challenge {state.defs[defender.card.key].name} (your {attack} against {defence})"
    if kind in _WITH_MERCENARY:
        (verb, role), mercenary = _WITH_MERCENARY[kind], player.mercenary(action["mercenary"])
        power = power_of(state, seat, mercenary, role)
        return f"{verb} {state.defs[mercenary.card.key].name} (power {power})"
    if kind == "announce_combo":
        combo = COMBOS[action["kind"]]
        draws = f" and draw {counted(combo.draws, 'card')}" if combo.draws else ""
        return f"Announce a {combo.name}: gain {combo.mana} mana{draws}"
    return "End turn" if kind == "end_turn" else "End Deployment"


def _card_label(state: State, seat: Seat, action: Action) -> str:
    hand, card = state.players[seat].hand, state.players[seat].card(action["card"])
    name, cost = state.defs[card.key].name, state.defs[card.key].cost
    if action["type"] == "pick_combo_card":
        mark = " (marked)" if state.combos[-1] in marked_for(card) else ""
        return f"Pick {name}{mark} from your {'hand' if card in hand.cards else 'battlefield'}"
    words = f"{action['type'].capitalize()} {name}{' (marked)' if card.marks & MARKED else ''}"
    return words if action["type"] == "discard" else f"{words} for {cost} mana"


#: Besides a fact's own fields: `who` for its seat, `name` for its card and `combo` for its kind.
_SENTENCES: Final = {
    "rolled_for_first": "For the first turn, {detail}.",
    "goes_first": "{who} goes first.",
    "evened_start": "{who} goes second, with extra mana for an even start.",
    "turn_began": "Turn {turn}: {who}.",
    "drew": "{who} draws {name}.",
    "draw_skipped": "{who} has no card left to draw.",
    "discarded": "{who} discards {name} to make room.",
    "deployed": "{who} deploys {name} for {cost} mana.",
    "cast": "{who} casts {name} for {cost} mana.",
    "attached": "{who} attaches {name} to {detail}.",
    "combo_announced": "{who} announces a {combo}.",
    "combo_card_picked": "{who} picks {name} for the combo.",
    "combo_completed": "{who} shows a {combo}: {detail}.",
    "effect": "{name} takes effect.",
    "gained_mana": "{who} gains {detail}.",
    "gained_life": "{who} gains {amount} life and is at {life}.",
    "lost_life": "{who} loses {amount} life and is at {life}.",
    "grew": "{who}'s {name} gains {amount} power.",
    "weakened": "{who}'s {name} loses {amount} power.",
    "dispelled": "{who}'s {name} is dispelled.",
    "milled": "{who} discards {name} from the top of the deck.",
    "deployment_ended": "{who} ends Deployment.",
    "attacker_chosen": "{who} sends {name} to challenge.",
    "challenged": "{who}'s {detail}.",
    "challenge_tied": "The totals are equal, so both mercenaries stay.",
    "attacked_life": "{who}'s {detail} damage.",
    "defeated": "{who}'s {name} is defeated{detail}.",
    "turn_ended": "{who} ends the turn.",
}
DETAILS: Final = frozenset(
    {"rolled_for_first", "draw_skipped", "cast", "combo_announced", "combo_card_picked", "effect"}
    | {"gained_mana", "deployment_ended", "attacker_chosen", "turn_ended"}
)


def tell(fact: Fact, names: Names) -> str:
    return _SENTENCES[fact["type"]].format(
        who=names.seat(fact.get("seat", 0)),
        name=names.card(fact["card"]) if "card" in fact else "a card",
        combo=COMBOS[fact["kind"]].name if "kind" in fact else "",
        detail=_detail(fact, names),
        **fact,
    )


def in_brief(fact: Fact, names: Names) -> Brief | None:
    if fact["type"] != "combo_completed":
        return None
    return Brief(f"{names.seat(fact['seat'])} shows ", f"a {COMBOS[fact['kind']].name}")


def _detail(fact: Fact, names: Names) -> str:
    match fact:
        case {"rolls": rolls}:
            return listed([f"{names.seat(seat)} rolls {roll}" for seat, roll in enumerate(rolls)])
        case {"host": host}:
            return names.card(host["card"])
        case {"shown": shown}:
            return "; ".join(
                f"{names.cards(keys)} {place}"
                for zone, place in (("hand", "in hand"), ("battlefield", "on the battlefield"))
                if (keys := [card["card"] for card in shown if card["zone"] == zone])
            )
        case {"available": mana, "amount": gain}:
            return f"{gain} mana and has {mana} available" if gain else "no mana: the pool is empty"
        case {"attacker": attacker, "defender": defender}:
            return f"{_side(attacker, names)} challenges {_side(defender, names)}"
        case {"attacker": attacker, "defence": roll, "damage": damage}:
            outcome = f"against a roll of {roll}, for {damage or 'no'}"
            return f"{_side(attacker, names)} attacks directly {outcome}"
        case {"cards": spells} if spells:
            return f", and discarded with {names.cards(spells)}"
    return ""


def _side(side: dict[str, Any], names: Names) -> str:
    power, roll = side["power"], side["roll"]
    return f"{names.card(side['card'])} (power {power} + roll {roll} = {power + roll})"


#: The card vocabulary, word by word.
_WORDS: Final = {
    "swift": "{bearer} can attack in the turn that it arrives",
    "guard": "{bearer} is a guard: your opponent can challenge only guards",
    "steadfast": "{bearer} wins tied challenges",
    "warded": "{bearer} cannot be weakened or lose spells",
    "on_play": "when you play this",
    "on_turn_start": "at the start of your turn",
    "on_combo": "when you complete a {combo}",
    "on_spell": "when you attach a spell to {bearer}",
    "on_recruit": "when you deploy another mercenary",
    "on_direct_hit": "when {bearer} deals damage in a direct attack",
    "on_win_challenge": "when {bearer} wins a challenge",
    "on_defeated": "when {bearer} is defeated",
    "on_ally_defeated": "when another of your mercenaries is defeated",
    "attacking": " while attacking",
    "defending": " while defending",
    "direct_attack": " in a direct attack",
    "host_suit": " if the host's suit is {suit}",
    "versus_suit": " against a mercenary of {suit}",
    "versus_stronger": " against a mercenary of higher Rune Power",
    "versus_enchanted": " against a mercenary with a spell",
    "alone": " if you have no other mercenary",
    "outnumbered": " if your opponent has more mercenaries",
    "wounded": f" if you have {WOUNDED_AT} life or less",
    "empty_deck": " if your deck is empty",
    "allies": "each of your other mercenaries",
    "rival": "the winner",
    "strongest": "the strongest opposing mercenary{having}",
    "rivals": "each opposing mercenary",
    "owner": "you",
    "opponent": "your opponent",
    "power": "has +{amount} power",
    "grow": "gains {amount} power",
    "weaken": "loses {amount} power",
    "dispel": "loses its newest {spells}",
    "draw": "draw{s} {cards}",
    "mill": "discard{s} {cards} from the top of the deck",
    "gain_mana": "gain{s} {amount} mana",
    "gain_life": "gain{s} {amount} life",
    "lose_life": "lose{s} {amount} life",
    "per ally": "of your other mercenaries",
    "per rival": "opposing mercenary",
    "per spell": "spell on {bearer}",
}


def card_text(card: DolvenCard) -> str:
    bearer = "the host" if card.type == "spell" else "this mercenary"
    parts = [_WORDS[keyword].format(bearer=bearer) for keyword in card.keywords]
    parts += [_effect_text(effect, bearer) for effect in card.effects]
    return " ".join(f"{part[0].upper()}{part[1:]}." for part in parts)


def _effect_text(effect: Effect, bearer: str) -> str:
    text = f"{_WORDS.get(effect.target, '{bearer}')} {_WORDS[effect.effect]}"
    if effect.per:
        text += f" for each {_WORDS['per ' + effect.per]} (up to {MOST_PER})"
    condition, trigger = _WORDS.get(effect.condition or "", ""), _WORDS.get(effect.trigger)
    return (f"{trigger}{condition}, {text}" if trigger else text + condition).format(
        bearer=bearer,
        amount=effect.amount,
        cards=counted(effect.amount, "card"),
        spells=counted(effect.amount, "spell").removeprefix("1 "),
        suit=(effect.suit or "").capitalize(),
        combo=COMBOS[effect.condition].name if effect.condition in COMBOS else "combo",
        having=" with a spell" if effect.effect == "dispel" else "",
        s="" if effect.target == "owner" else "s",
    )
