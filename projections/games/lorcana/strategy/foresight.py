"""What a run of effects would gain, judged on the table as it stands."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from projections.games.kit.viewers import Seat
from projections.games.lorcana.cards import EVENT_BITS
from projections.games.lorcana.cards.vocabulary import CARD_RULES, CARD_VERBS, PICKING_KINDS, Effect
from projections.games.lorcana.effects.board import lore_to_win
from projections.games.lorcana.effects.choices import choosable, is_possible
from projections.games.lorcana.effects.lasting import rules_on
from projections.games.lorcana.effects.queries import holds, measure, seats_searched
from projections.games.lorcana.effects.triggers import Occasion, effects_of, listeners
from projections.games.lorcana.state import Piece, Scope, State, Step
from projections.games.lorcana.strategy.appraisal import (
    CARD,
    GAME,
    deck_risk,
    income,
    ink_worth,
    ready_ink_worth,
)
from projections.games.lorcana.strategy.targets import gain_from

#: Imported cards can nest choices deeply. Past this many effects, the rest count for nothing.
_MOST_EFFECTS = 200
#: For the verbs whose worth to their player hardly depends on the table.
_FLAT = {
    "look": 0.3, "look_at_theirs": 0.2, "look_at_ink": 0.1, "name_card": 0.0, "again": 0.5,
    "lay_out_hand": -0.2, "reveal_hand": -0.1, "show_hand": -0.1, "show_top": -0.05,
    "put_back": 0.0, "bury_rest": 0.0, "shuffle_deck": 0.0, "top_face_up": -0.05,
    "shift_discount": 0.4, "move_discount": 0.2, "ink_anything": 0.3, "ink_from": 0.8,
    "play_from": 1.2, "ink_exerted": -0.4, "forbid_play": -0.8, "forbid_lore_loss": 0.3,
    "forbid_discard": 0.3, "forbid_draw": -1.0, "skip_draw": -CARD, "limit_readying": -2.0,
    "lore_to_win": -3.0, "whenever": 1.0,
}  # fmt: skip
#: For one of the cards that have yet to be looked at, to its player.
_UNSEEN = {"return_to_hand": CARD, "play_free": 4.0, "play": CARD, "put_in_inkwell": 1.5}


def effects_worth(state: State, scope: Scope, effects: Sequence[Effect]) -> float:
    """For the player `scope.seat`."""
    return _Foresight(state, scope).run(effects) if effects else 0.0


def steps_worth(state: State, scope: Scope, steps: Iterable[Step], seat: Seat) -> float:
    """For `seat`, the steps of a task that are still to come, the next first."""
    foresight, total = _Foresight(state, scope), 0.0
    for step in steps:
        foresight.scope.seat = step.seat
        if step.phase == "paid":
            worth = foresight.run(step.effect.effects)
        elif step.phase == "new":
            worth = foresight.run((step.effect,))
        else:
            worth = foresight.own(step.effect)
        total += worth if step.seat == seat else -worth
    return total


def triggered_worth(state: State, event: str, piece: Piece, partner: Piece | None = None) -> float:
    """For a card's player, the abilities that this event of that card would set off."""
    is_own = event in state.defs[piece.key].traits.own_events
    if not (is_own or piece.granted or state.watched & EVENT_BITS[event]):
        return 0.0
    seat, ref = piece.owner, piece.ref()
    template = Scope(seat, ref, ref, partner.ref() if partner else None, seat)
    return sum(
        effects_worth(state, scope, effects_of(ability)) * (1 if scope.seat == seat else -1)
        for ability, scope, _ in listeners(state, Occasion(event, template, piece, partner))
    )


class _Foresight:
    """Nothing on the table moves. Only the meanings of "it" and "this way" follow the effects."""

    def __init__(self, state: State, scope: Scope) -> None:
        self.state, self.scope = state, replace(scope)
        self._effects_left = _MOST_EFFECTS

    def run(self, effects: Sequence[Effect]) -> float:
        total = 0.0
        for place, effect in enumerate(effects):
            if effect.do == "choose" and effect.target.kind == "chosen" and effect.by == "you":
                return total + self._best_choice(effect, effects[place + 1 :])
            if effect.by == "you":
                total += self.own(effect)
            elif effect.by == "chosen_player":
                total += max(self._done_by(seat, effect) for seat in (0, 1))
            else:
                total += sum(self._done_by(seat, effect) for seat in self._doers(effect))
        return total

    def _best_choice(self, choice: Effect, rest: Sequence[Effect]) -> float:
        gains = []
        for piece in choosable(self.state, self.scope, choice.target):
            self.scope.it = (piece.ref(),)
            gains.append(gain_from(self.state, self.scope, choice, piece) + self.run(rest))
        return max(gains, default=0.0)

    def _doers(self, effect: Effect) -> Iterable[Seat]:
        scope = self.scope
        match effect.by:
            case "opponent":
                return (1 - scope.seat,)
            case "its_player":
                return {ref.owner for ref in scope.it}
            case "that_player":
                return (scope.player,)
            case "players_chosen":
                return scope.players
            case "card_player":
                return (scope.source.owner,)
        return (0, 1)

    def _done_by(self, seat: Seat, effect: Effect) -> float:
        you, self.scope.seat = self.scope.seat, seat
        worth = self.own(effect)
        self.scope.seat = you
        return worth if seat == you else -worth

    def own(self, effect: Effect) -> float:
        """One effect, carried out by `scope.seat`."""
        state, scope, verb = self.state, self.scope, effect.do
        self._effects_left -= 1
        if self._effects_left < 0:
            return 0.0
        if verb in CARD_VERBS or verb in CARD_RULES:
            return self._on_cards(effect)
        match verb:
            case "do":
                return self.run(effect.effects)
            case "if":
                is_met = holds(state, scope, effect.condition)
                return self.run(effect.effects if is_met else effect.otherwise)
            case "may":
                return max(self.run(effect.otherwise), self.run(effect.effects))
            case "pay":
                can_pay = is_possible(state, scope, replace(effect, by="you"))
                return self.run(effect.cost + effect.effects if can_pay else effect.otherwise)
            case "choose_one" | "either":
                must_do = verb == "either"
                offered = [o for o in effect.effects if not must_do or is_possible(state, scope, o)]
                return max((self.run((option,)) for option in offered), default=0.0)
            case "repeat":
                return max(measure(state, scope, effect.amount), 0) * self.run(effect.effects)
            case "choose_player":
                scope.players = (1 - scope.seat,)
                return 0.0
        scope.this_way = max(measure(state, scope, effect.amount), 0)
        return _player_worth(state, scope.seat, verb, scope.this_way)

    def _on_cards(self, effect: Effect) -> float:
        state, scope, target = self.state, self.scope, effect.target
        pieces = choosable(state, scope, target)
        if not pieces and target.filter.zone == "looked_at":
            return self._on_unseen(effect)
        gains = [(gain_from(state, scope, effect, piece), piece) for piece in pieces]
        if target.kind == "chosen":
            gains.sort(key=lambda pair: -pair[0])
        if target.kind in ("chosen", "random"):
            gains = gains[: max(measure(state, scope, target.count), 0)]
        if target.up_to:
            gains = [pair for pair in gains if pair[0] > 0]
        if target.kind in PICKING_KINDS:
            scope.it = tuple(piece.ref() for _, piece in gains)
        scope.this_way = len(gains)
        if effect.do == "heal":
            most = measure(state, scope, effect.amount)
            scope.this_way = sum(min(most, piece.damage) for _, piece in gains)
        return sum(gain for gain, _ in gains)

    def _on_unseen(self, effect: Effect) -> float:
        scope, wanted = self.scope, effect.target.filter
        odds = 0.65 if wanted.tests else 1.0
        if scope.seat not in seats_searched(scope, wanted):
            return odds * CARD * (effect.do == "discard")
        worth = _UNSEEN.get(effect.do, 0.0)
        return odds * (worth - deck_risk(self.state, scope.seat, 1)) if worth else 0.0


def _player_worth(state: State, seat: Seat, verb: str, amount: int) -> float:
    """A verb that takes no cards, to the player who carries it out or is bound by it."""
    player = state.players[seat]
    in_deck = min(amount, len(player.deck.cards))
    match verb:
        case "draw" if rules_on(state, seat, "forbid_draw"):
            return 0.0
        case "draw":
            return CARD * in_deck - deck_risk(state, seat, amount)
        case "mill":
            return -deck_risk(state, seat, in_deck)
        case "ink_top_of_deck":
            return ink_worth(player.ink) * in_deck - deck_risk(state, seat, in_deck)
        case "gain_lore":
            return lore_worth(state, seat, amount)
        case "lose_lore":
            return -0.8 * min(amount, player.lore)
        case "forbid_lore_gain":
            return -float(income(player))
    return _FLAT[verb] if verb in _FLAT else _ink_verb_worth(state, seat, verb, amount)


def _ink_verb_worth(state: State, seat: Seat, verb: str, amount: int) -> float:
    player = state.players[seat]
    match verb:
        case "pay_ink" | "exert_ink":
            spent = min(amount, player.ready_ink)
            return ready_ink_worth(state, seat, -spent) - 0.05 * spent
        case "ready_ink":
            return ready_ink_worth(state, seat, min(amount, player.ink - player.ready_ink))
        case "discount":
            return ready_ink_worth(state, seat, amount)
        case "extra_ink":
            return max(ink_worth(player.ink) - 1.0, 0.0) * (len(player.hand.cards) > 1)
        case "take_ink":
            sizes = range(max(player.ink - amount, 0), player.ink)
            return sum(1.0 - ink_worth(size) for size in sizes)
    return 0.0


def lore_worth(state: State, seat: Seat, amount: int) -> float:
    if rules_on(state, seat, "forbid_lore_gain"):
        return 0.0
    wins = state.players[seat].lore + amount >= lore_to_win(state, seat)
    return GAME if wins else float(amount)
