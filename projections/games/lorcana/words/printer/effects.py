"""Effects and abilities in plain words."""

from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from projections.games.lorcana.cards.vocabulary import (
    CARD_RULES,
    EVERY,
    LASTING_VERBS,
    PLAYER_EVENTS,
    SELF,
    Ability,
    Amount,
    Cost,
    Effect,
)
from projections.games.lorcana.words.printer.nouns import (
    EVENTS,
    STATS,
    a,
    amount_words,
    condition_words,
    noun,
    quality,
    target_words,
)
from projections.games.lorcana.words.printer.persons import said_of

_DURATIONS = {
    "this_turn": "this turn",
    "until_your_next_turn": "until your next turn",
    "their_next_turn": "during their next turn",
    "this_challenge": "in this challenge",
    "while_in_play": "from now on",
    "while_source_in_play": "while this card is in play",
}
_PLAYERS_OWN = ("discard", "draw", "gain_lore", "lose_lore")
_FORBIDDEN = {
    "be_challenged": "be challenged",
    "ready": "ready at the start of the turn",
    "be_healed": "have damage removed",
    "skip_questing": "end the turn able to quest",
    "take_damage": "be dealt damage",
    "take_challenge_damage": "be dealt challenge damage",
    "be_readied": "be readied",
    "be_passed_over": "be passed over when an opponent can choose it",
    "take_next_damage": "take the next damage dealt to it",
    "take_first_damage": "take its first damage of a turn",
    "activate": "use its abilities",
    "skip_challenging": "end the turn able to challenge",
}
#: `{n}` is the amount, `{cards}` that many cards, `{target}` and `{to}` the targets.
_SENTENCES = {
    "draw": "draw {cards}",
    "gain_lore": "gain {n} lore",
    "lose_lore": "lose {n} lore",
    "pay_ink": "pay {n} ink",
    "ink_top_of_deck": "put the top {cards} of your deck into your inkwell{exerted}",
    "mill": "put the top {cards} of your deck into your discard",
    "look": "{look} {top}",
    "look_at_theirs": "look at the top {cards} of {whose} deck",
    "look_at_ink": "look at the cards in your inkwell",
    "take_ink": "put {cards} at random from your inkwell into your hand",
    "choose_player": "choose {players}",
    "again": "do all this again",
    "play": "pay for and play {target}{exerted}",
    "put_under": "put {target} {face} under {to}",
    "put_top_under": "put the top {cards} of your deck facedown under {target}",
    "take_from_under": "put {n} of the cards under {target} {place}{exerted}",
    "unshift": "remove all damage from {target} and put its top card into its owner's hand",
    "classify": "is also classified as {name}",
    "lose_ability": "loses the ability {name}",
    "keep_printed": "keeps at least its printed {stat}",
    "play_from": "you may play {target}",
    "ink_from": "you may ink {target}",
    "ink_exerted": "cards enter your inkwell exerted",
    "forbid_discard": "you cannot be made to discard by an effect",
    "forbid_draw": "you cannot draw",
    "skip_draw": "you skip your Draw step",
    "limit_readying": "you cannot ready more than {n} of your characters as your turn starts",
    "lore_to_win": "you need {n} lore to win",
    "top_face_up": "you play with the top card of your deck face up",
    "lay_out_hand": "lay out your hand face up",
    "put_back": "put back the cards shown",
    "reveal_hand": "reveal your hand",
    "shuffle_deck": "shuffle your deck",
    "show_hand": "show your hand to your opponent",
    "show_top": "show the top {cards} of your deck to your opponent alone",
    "bury_rest": "put what is left of the cards looked at under your deck in a random order",
    "ready_ink": "ready {cards} in your inkwell",
    "exert_ink": "exert {cards} in your inkwell",
    "name_card": "name a card",
    "ink_anything": "you may ink any card",
    "choose": "pick {target}",
    "damage": "deal {n} damage to {target}",
    "put_damage": "put {n} damage on {target}",
    "heal": "remove {n} damage from {target}",
    "move_damage": "move {n} damage from {target} to {to}",
    "banish": "banish {target}",
    "exert": "exert {target}",
    "ready": "ready {target}",
    "move": "move {target} to {to} for free",
    "discard": "discard {target}",
    "reveal": "reveal {target}",
    "return_to_hand": "{reveal}put {target} into its owner's hand",
    "put_in_inkwell": "{reveal}put {target} into its owner's inkwell{exerted}",
    "put_on_top": "{reveal}put {target} on top of its owner's deck{order}",
    "put_on_bottom": "{reveal}put {target} on the bottom of its owner's deck{order}",
    "put_in_discard": "put {target} into its owner's discard",
    "shuffle_into_deck": "{reveal}shuffle {target} into its owner's deck",
    "play_free": "play {target} for free{exerted}",
    "lose_keyword": "loses {keyword}",
    "absorb_damage": "has damage dealt to it put on this card instead",
    "discount": "pay {cut} to play {which}",
    "shift_discount": "pay {cut} to Shift {which}",
    "move_discount": "pay {cut} to move {target} to {to}",
    "forbid_play": "you cannot play {which}",
    "forbid_lore_gain": "you cannot gain lore",
    "forbid_lore_loss": "you cannot lose lore",
    "extra_ink": "you may ink {n} more each turn",
}
_PERMISSIONS = {
    "quest_drying": "can quest while drying",
    "sing_drying": "can sing while drying",
    "fight_with_willpower": "deals challenge damage by its Willpower",
}
_PLACES = {
    "hand": "into its owner's hand",
    "inkwell": "into its owner's inkwell",
    "discard": "into its owner's discard",
    "deck_bottom": "on the bottom of its owner's deck in a random order",
}


def _signed(amount: Amount) -> str:
    return f"{amount:+}" if isinstance(amount, int) else f"+{amount_words(amount)}"


def _grant(effect: Effect) -> str:
    if effect.keyword in ("Challenger", "Resist"):
        return f"gains {effect.keyword} {_signed(effect.amount)}"
    value = (
        f" {amount_words(effect.amount)}" if effect.keyword in ("Singer", "Shift", "Boost") else ""
    )
    return f"gains {effect.keyword}{value}"


def _forbid(effect: Effect) -> str:
    whom = f" {target_words(effect.to)}" if effect.to and effect.action == "challenge" else ""
    return f"cannot {_FORBIDDEN.get(str(effect.action), effect.action)}{whom}"


def _quoted(effect: Effect) -> str:
    assert effect.ability is not None
    return f'"{ability_words(effect.ability)}"'


def _group(effects: tuple[Effect, ...]) -> str:
    words = effects_words(effects)
    return f"({words})" if len(effects) > 1 or (effects and effects[0].otherwise) else words


def _is_order(effect: Effect) -> bool:
    """Whether its words start with a verb, so that "may" or "must" can go before them."""
    if effect.do in ("do", "pay"):
        first = (effect.cost or effect.effects)[0]
        return first.by == "you" and _is_order(first)
    return effect.do not in (*LASTING_VERBS, "if", "repeat", "may")


def _may(effects: tuple[Effect, ...]) -> str:
    is_order = effects[0].by == "you" and _is_order(effects[0])
    return f"{'you may' if is_order else 'if you wish,'} {_group(effects)}"


def _options(effect: Effect) -> str:
    return " OR ".join(effect_words(option) for option in effect.effects)


def _if(effect: Effect) -> str:
    assert effect.condition is not None
    return f"if {condition_words(effect.condition)}, {_group(effect.effects) or 'do nothing'}"


_BUILT: dict[str, Callable[[Effect], str]] = {
    "modify": lambda effect: f"gets {_signed(effect.amount)} {STATS[effect.stat]}",
    "grant": _grant,
    "grant_ability": lambda effect: f"gains {_quoted(effect)}",
    "permit": lambda effect: _PERMISSIONS[str(effect.permission)],
    "toll": lambda effect: f"takes {amount_words(effect.amount)} ink to {effect.action}",
    "escape_banish": lambda effect: f"goes {_PLACES[effect.place]} in place of being banished",
    "forbid": _forbid,
    "challenge_ready": lambda effect: (
        f"can challenge {target_words(effect.to) if effect.to else 'characters'} even if ready"
    ),
    "whenever": lambda effect: f"{'once' if effect.once else 'each time'}: {_quoted(effect)}",
    "do": lambda effect: _group(effect.effects),
    "may": lambda effect: _may(effect.effects),
    "if": _if,
    "pay": lambda effect: " and if that is done, ".join(
        map(_group, filter(None, (effect.cost, effect.effects)))
    ),
    "choose_one": lambda effect: f"choose one: {_options(effect)}",
    "either": lambda effect: f"do one that you can: {_options(effect)}",
    "repeat": lambda effect: f"{amount_words(effect.amount)} times, {_group(effect.effects)}",
}


def _cut(amount: Amount) -> str:
    if isinstance(amount, int) and amount < 0:
        return f"{-amount} more"
    return "nothing" if amount == EVERY else f"{amount_words(amount)} less"


def _top(effect: Effect, cards: str) -> str:
    if effect.until is not None:
        return f"cards from the top of your deck down to {a(noun(effect.until))}"
    return "your whole deck" if effect.amount == EVERY else f"the top {cards} of your deck"


def _core(effect: Effect) -> str:
    if effect.do in _BUILT:
        return _BUILT[effect.do](effect)
    amount = "all" if effect.amount == EVERY else amount_words(effect.amount)
    cards = f"{amount} card" if effect.amount == 1 else f"{amount} cards"
    wanted = effect.target.filter
    return _SENTENCES[effect.do].format(
        n=f"up to {amount}" if effect.up_to else amount,
        cut=_cut(effect.amount),
        cards=cards,
        target=target_words(effect.target),
        to=target_words(effect.to) if effect.to else "a location",
        which=f"the next {noun(wanted)}" if effect.once else noun(wanted, plural=True),
        top=_top(effect, cards),
        whose="the chosen player's" if wanted.side == "chosen" else "the opponent's",
        players="any number of players" if effect.up_to else "a player",
        face="face up" if effect.reveal else "facedown",
        place=_PLACES[effect.place],
        name=effect.name,
        stat=STATS[effect.stat],
        order=", in any order" if effect.target.kind == "all" else "",
        keyword=effect.keyword,
        exerted=", exerted" if effect.exerted else "",
        reveal="reveal and " if effect.reveal else "",
        look="reveal" if effect.reveal else "look at",
    )


def _proviso(effect: Effect) -> str:
    return f" while {quality(effect.only_while)}" if effect.only_while else ""


def describe_change(effect: Effect, amount: int) -> str:
    """A lasting effect whose amount is now fixed: `gets +2 Strength this turn`."""
    whom = f"{target_words(effect.target)} " if effect.is_blanket else ""
    core = _core(replace(effect, amount=amount))
    return f"{whom}{core}{_proviso(effect)} {_DURATIONS[effect.duration]}"


def effect_words(effect: Effect, *, standing: bool = False) -> str:
    words = _core(effect)
    if effect.do in CARD_RULES:
        words = f"{target_words(effect.target)} {words}{_proviso(effect)}"
    if effect.do == "lose_keyword" and standing:
        words += " and cannot gain it"
    if effect.do in LASTING_VERBS and not standing:
        words += f" {_DURATIONS[effect.duration]}"
    if effect.otherwise:
        words += f"; otherwise {_group(effect.otherwise)}"
    words = words.replace("the top 1 card", "the top card")
    return words if effect.by == "you" else said_of(effect.by, words, is_order=_is_order(effect))


def effects_words(effects: tuple[Effect, ...]) -> str:
    """Brackets show where a "may" or an "if" ends when more follows it."""
    words = [effect_words(effect) for effect in effects]
    for place, effect in enumerate(effects[:-1]):
        if effect.effects and effect.do != "do" and effect.by == "you":
            words[place] = f"({words[place]})"
        following = effects[place + 1]
        if effect.by != "you" and following.by == "you" and following.do in _PLAYERS_OWN:
            words[place + 1] = f"you {words[place + 1]}"
    return ", then ".join(words)


def _cost(cost: Cost) -> str:
    parts = [
        "exert this card" if cost.exert else "",
        f"pay {cost.ink} ink" if cost.ink else "",
        "banish this card" if cost.banish_self else "",
        *(effect_words(effect) for effect in cost.also),
    ]
    return ", ".join(part for part in parts if part)


def _event(ability: Ability) -> str:
    happens = EVENTS[ability.trigger][0]
    if ability.trigger == "challenge_end":
        return "after the challenge"
    if ability.trigger in PLAYER_EVENTS:
        if ability.trigger in ("turn_start", "turn_end"):
            whose = {"opponent": "the opponent's", "anyone": "each"}.get(
                ability.player or "", "your"
            )
            return f"at the {ability.trigger.removeprefix('turn_')} of {whose} turn"
        who = {"opponent": "the opponent has", "anyone": "a player has"}
        return f"whenever {who.get(ability.player or '', 'you have')} {happens}"
    subject = a(noun(ability.subject)) if ability.subject else "this card"
    partner = f" (the other card being {a(noun(ability.partner))})" if ability.partner else ""
    cause = {"you": " by you", "opponent": " by the opponent"}.get(ability.player or "", "")
    return f"whenever {subject} {happens}{cause}{partner}"


def _opening(ability: Ability) -> list[str]:
    condition = ability.condition and f"while {condition_words(ability.condition)}"
    match ability.trigger:
        case "static" | "in_hand":
            cause = ""
        case "activated":
            cause = f"[{_cost(ability.cost) or 'for free'}]"
        case _:
            cause = _event(ability)
    uses = ability.uses_per_turn
    limit = {0: "", 1: "once a turn", 2: "twice a turn"}.get(uses, f"{uses} times a turn")
    limit = limit or ("once for all at one moment" if ability.once_per_batch else "")
    parts = [limit, "from your discard" if ability.zone == "discard" else "", condition, cause]
    return [part for part in parts if part]


def _about_playing_it(effect: Effect) -> str:
    if effect.do == "pay":
        return f"you may {_group(effect.cost)} to play this card for free"
    if effect.do == "play_from":
        return "you may play this card from your discard"
    if effect.do == "grant":
        return f"this card {_core(effect)}"
    return f"{_core(effect).removesuffix(' cards')} this card"


def _body(ability: Ability) -> str:
    if ability.trigger == "in_hand":
        return " and ".join(map(_about_playing_it, ability.effects))
    if ability.trigger == "static":
        return " and ".join(effect_words(effect, standing=True) for effect in ability.effects)
    effects = ability.effects
    if ability.trigger == "on_enter":
        words = effects_words(tuple(replace(effect, target=SELF) for effect in effects))
        return f"at once {words.replace('this card', 'it')}"
    return _may(effects) if ability.optional else effects_words(effects)


_SEVERAL = ("all", "characters_here", "singers", "were_under", "affected")


def _picks_several(ability: Ability) -> bool:
    targets = [part.target for part in ability.parts() if isinstance(part, Effect)]
    return any(target.kind in _SEVERAL or target.count != 1 for target in targets)


# Labels repeat these words on every move.
@lru_cache(maxsize=2048)
def ability_words(ability: Ability, *, on_action: bool = False) -> str:
    is_plain = on_action and ability.trigger == "on_play" and ability.condition is None
    words = ", ".join([*([] if is_plain else _opening(ability)), _body(ability)])
    if not _picks_several(ability):
        words = words.replace("each such card", "that card").replace(
            "each card that", "the card that"
        )
    start = 1 + words.startswith(("[", "("))
    return f"{words[:start].upper()}{words[start:]}."


def named_ability_words(ability: Ability) -> str:
    words = ability_words(ability)
    return f"{ability.name} - {words}" if ability.name else words
