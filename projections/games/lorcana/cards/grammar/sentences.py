"""Sentences: how clauses join, and how far "may", "if" and "to" reach."""

import re
from dataclasses import replace as changed
from itertools import combinations

from msgspec.structs import replace

from projections.games.lorcana.cards.grammar.amounts import read_measure
from projections.games.lorcana.cards.grammar.changes import (
    QuoteReader,
    open_conditions,
    read_duration,
    read_predicates,
)
from projections.games.lorcana.cards.grammar.conditions import read_condition
from projections.games.lorcana.cards.grammar.events import alternatives, read_cause
from projections.games.lorcana.cards.grammar.facts import all_of, read_state
from projections.games.lorcana.cards.grammar.orders import ORDERS, read_strike
from projections.games.lorcana.cards.grammar.permissions import read_player_rule
from projections.games.lorcana.cards.grammar.players import (
    as_card_player,
    begin_part_of,
    find_actor,
    is_optional,
)
from projections.games.lorcana.cards.grammar.prices import pay_for, read_unless
from projections.games.lorcana.cards.grammar.reading import (
    ANY_KIND,
    LOOKED_AT,
    NO_FIELDS,
    Block,
    Cards,
    Guard,
    Reading,
)
from projections.games.lorcana.cards.grammar.references import CHALLENGE_EVENTS
from projections.games.lorcana.cards.grammar.replacements import (
    read_escape,
    read_next_played,
    read_spared,
)
from projections.games.lorcana.cards.grammar.syntax import Node
from projections.games.lorcana.cards.vocabulary import (
    EVERY,
    IT,
    LASTING_VERBS,
    SELF,
    Ability,
    Effect,
    Target,
)

_CAN_LAST = ("predicate", "player_rule", "give", "trigger", "spared", "extra_ink", "fixed_rule")
_STATEMENTS = {"spared": read_spared, "strikes": read_strike, "would_be_banished": read_escape}
_OWN_FROM_DISCARD = r"play this \w+ from your discard"
_SEQUELS = ("OTHERWISE", "IF_DONE", "IF_NOT_DONE")


def parts_of(sentence: Node) -> list[Node]:
    """Its openers, clauses and links, without their wrappers."""
    wrapped = ([part] if part.name == "clause" else part.children for part in sentence.children)
    return [part for parts in wrapped for part in parts if part.name != "COMMA"]


def _closes_with_condition(clause: Node) -> bool:
    provisos = ("if_so", "unless_so", "unless_paid", "while_so", "during")
    return any(word.name in provisos for word in clause.walk())


def _is_and(link: Node | None) -> bool:
    return link is not None and link.name == "JOIN" and not link.says("then")


def plays_itself_free(order: Node) -> bool:
    return re.fullmatch(r"play this \w+ for free", order.words) is not None


def _reveals_to_take(clause: Node) -> bool:
    return "order" in clause and "reveal_and_put" in clause["order"]


def _is_about_them(condition: Node) -> bool:
    holders = (word.words for word in condition.walk() if word.name == "HOLDER")
    return next(holders, "") in ("they", "that player")


def _last_step(block: Block) -> tuple[Block, list[Guard]]:
    """The block that holds a sentence's last effect, and the guards on the way there."""
    guards = []
    while isinstance(last := block.items[-1], Guard) and last.verb in ("may", "if", "pay"):
        if not last.body.items:
            break
        guards.append(last)
        block = last.body
    return block, guards


class SentenceReader:
    """Reads sentences one after another into the block that the reading is at."""

    def __init__(self, reading: Reading, read_quote: QuoteReader) -> None:
        self.reading = reading
        self._read_quote = read_quote
        self._root = reading.block
        self._previous: Block | None = None
        self._unread: list[list[Node]] = []
        #: A card that was looked at may have been taken, and "otherwise" is about what is left.
        self._may_be_taken = False

    def read_all(self, sentences: list[list[Node]], *, leading_if_covers_all: bool = False) -> None:
        first, *self._unread = sentences
        self._read_sentence(first)
        if leading_if_covers_all and first[0].name == "if_so":
            following = {later[0].name for later in self._unread}
            if following.isdisjoint({"OTHERWISE", "if_so"}):
                self._root = self._open_guards("if")[0].body
        while self._unread:
            self._read_sentence(self._unread.pop(0))

    def _open_guards(self, *verbs: str) -> list[Guard]:
        return [g for g in self._root.tail() if isinstance(g, Guard) and g.verb in verbs]

    def _read_sentence(self, parts: list[Node]) -> None:
        reading = self.reading
        reading.leans_on, reading.duration, reading.player_is_plural = [], None, False
        if "predicate" in parts[-1] and not any(part.name == "trigger" for part in parts):
            # "A gets +1 and B gets -1 this turn": the closing duration covers both.
            closing = [
                t.first for t in parts[-1].all("predicate")[-1].all("tail") if "duration" in t
            ]
            if closing and "NEXT_TURN" not in closing[0]:
                reading.duration = read_duration(reading, closing[0])
        reading.replacing = any(
            word.name == "INSTEAD" for part in parts for word in part.walk() if "modes" not in part
        )
        if self._may_be_taken and parts[0].name == "OTHERWISE":
            parts, self._may_be_taken = parts[1:], False
        if parts[0].name in _SEQUELS:
            # "If you do, ... instead" would undo a sentence that has already happened.
            parts[0].require(not reading.replacing or parts[0].name != "IF_DONE")
            reading.block = self._sequel_block(parts[0])
            self._previous = None
            self._read_parts(parts[1:])
            return
        block = reading.block = self._root.child()
        if reading.replacing:
            self._read_replacement(block, parts)
            return
        look = reading.look
        is_looking = parts[0].name == "if_so" and look is not None and not look.is_over
        if look and is_looking and look.block.actor != "you":
            # "Each opponent reveals a card. If it's a song, they ...": their part goes on.
            parts[0].require(look.block in self._root.tail())
            reading.block, self._previous = look.block, None
            self._read_parts(parts)
            return
        if look and is_looking and not look.revealed and _reveals_to_take(parts[-1]):
            self._read_secret_test(parts)
        else:
            if (
                parts[0].name == "if_so"
                and reading.last_player == "that_player"
                and _is_about_them(parts[0])
            ):
                begin_part_of(reading, "that_player")
            self._read_parts(parts)
        self._attach(block, parts[0])

    def _read_secret_test(self, parts: list[Node]) -> None:
        """ "If it's a song card, you may reveal it and ..." picks such a card, or none."""
        reading, (test, *_, clause) = self.reading, parts
        look, facts = reading.looked_at(test), test["condition"].all("fact")
        test.require(len(parts) == 2 and len(facts) == 1 and look.count == 1 and "MAY" in clause)
        fact = facts[0]["is_in_state"]
        test.require(fact.words.startswith(("it 's a", "it is a")) and "ending" not in clause)
        clause.require(
            clause["player"].words == "you" and clause["order"].first["cards"].words == "it"
        )
        wanted = replace(read_state(reading, fact["state"]), zone="looked_at")
        reading.mention(Cards(Target("chosen", wanted, up_to=True), ANY_KIND, mine=True))
        self._read_order(clause["order"])
        reading.mention(Cards(LOOKED_AT, ANY_KIND, mine=True))
        self._may_be_taken = True

    def _attach(self, block: Block, opening: Node) -> None:
        """A sentence that refers to what was said under a "may" or an "if" goes there too."""
        earlier = [used for used in self.reading.leans_on if block not in used.lineage()]
        open_blocks = [item for item in self._root.tail() if isinstance(item, Block)]
        home = self._root
        for candidate in open_blocks:
            is_leaned_on = any(candidate in used.lineage() for used in earlier)
            if is_leaned_on and all(each.actor == "you" for each in candidate.lineage()):
                home = candidate
        # A "may" covers only its own sentence, but whether an "if" covers "Then ..." is not clear.
        undecided = [guard for guard in self._open_guards("if") if not guard.otherwise]
        opening.require(opening.name != "THEN" or earlier or not undecided)
        block.parent = home
        home.items.append(block)
        self._previous = block

    def _sequel_block(self, word: Node) -> Block:
        if word.name == "OTHERWISE":
            return self._otherwise(word)
        mays = self._open_guards("may")
        inside = mays[-1].body if mays else self._previous or word.refuse()
        word.require((inside.actor == "you") == word.says("you"))
        paid = next((g for g in inside.tail() if isinstance(g, Guard) and g.verb == "pay"), None)
        if paid is None:
            with self.reading.inside(inside):
                paid = pay_for(self.reading, inside, 0, word)
            # A price is paid in full or not at all, but an order is obeyed as far as it can be.
            word.require(mays or [effect.target.count for effect in paid.fields.cost] == [1])
        if word.name == "IF_DONE":
            return paid.body
        declined = mays[-1] if mays else paid
        word.require(declined.otherwise is None)
        declined.otherwise = inside.child()
        self.reading.forget(inside if mays else paid.body)
        return declined.otherwise

    def _otherwise(self, word: Node) -> Block:
        guards = self._open_guards("if", "may")
        word.require(guards)
        guard = next((g for g in reversed(guards) if g.verb == "if"), guards[-1])
        reading = self.reading
        actors = ("you", reading.look.block.actor) if reading.look else ("you",)
        word.require(guard.otherwise is None and guard.body.actor in actors)
        guard.otherwise = (guard.body.parent or self._root).child()
        reading.forget(guard.body)
        choice, inside = reading.last_choice, guard.body.effects()
        is_only_card = all(cards.target == SELF or not cards.target for cards in reading.mentions)
        if (
            choice
            and is_only_card
            and guard.verb == "if"
            and [e.target for e in inside] == [choice.target]
        ):
            # "If so, return a card to your hand. Otherwise, put it on your deck."
            reading.mentions.append(changed(choice, block=guard.otherwise))
        if reading.look is not None:
            # A revealed card that its player turns down goes the same way as one that did not fit.
            for inner in guards[guards.index(guard) + 1 :]:
                inner.otherwise = guard.otherwise
        return guard.otherwise

    def _read_replacement(self, block: Block, parts: list[Node]) -> None:
        """ "A. If so, B instead": a target of A that B speaks of is chosen before either."""
        opening, sentence = parts[0], self._previous or parts[0].refuse()
        opening.require(opening.name == "if_so" and sentence.items)
        previous, guards = _last_step(sentence)
        first, *more = Block(items=previous.items[-1:]).effects()
        opening.require(not more and first.do not in ("pay", "do", "repeat"))
        steps = [effect for effect, _ in self.reading.done if effect.do == first.do]
        if first.do in LASTING_VERBS:
            self.reading.duration = first.duration
        self._read_parts(parts)
        guard = block.items[0]
        if len(block.items) > 1 or not isinstance(guard, Guard):
            opening.refuse()
        is_priced = any(each.verb == "pay" for each in guards)
        if is_priced or any(len(b.items) > 1 for b in (sentence, *(g.body for g in guards))):
            # Of several steps, the one is replaced that alone has the same verb.
            opening.require(len(steps) == 1 and [e.do for e in guard.body.effects()] == [first.do])
        # A price is surely still due only if the condition asks how it was paid.
        asked = guard.fields.condition.parts() if guard.fields.condition else []
        kinds = {part.kind for part in asked if isinstance(part, Target)}
        opening.require(not is_priced or kinds & {"it", "affected", "earlier"})
        previous.items.pop()
        is_shared = any(previous in block.lineage() for block in self.reading.leans_on)
        if first.chooses_cards and is_shared:
            opening.require(first.target.filter.zone == "play" and first.by == "you")
            opening.require(not first.effects and not first.is_blanket)
            previous.items.append(Effect("choose", first.target))
            first = replace(first, target=IT)
        guard.otherwise = Block(parent=block, items=[first])
        block.parent = previous
        previous.items.append(block)
        self._previous = None

    def _read_parts(self, parts: list[Node]) -> None:
        reading = self.reading
        # Where the clauses that could be the A of "A to B" or "A or B" begin.
        start, link = len(reading.block.items), None
        for place, part in enumerate(parts):
            block = reading.block
            if part.name == "trigger":
                self._read_delayed(part, parts[place + 1 :])
                return
            if part.name == "clause":
                # How far a closing "if" reaches over its neighbours cannot be told.
                part.require(part is parts[-1] or not _closes_with_condition(part))
                part.require(not _is_and(link) or not _closes_with_condition(part))
                self._read_clause(part, link)
                start = start if reading.block is block else 0
            elif part.name == "TO_DO":
                # In "A and B to C", A is surely part of the price under a "may", or as a choice.
                is_choice = [e.do for e in Block(items=block.items[start:]).effects()][:1] == [
                    "choose"
                ]
                part.require(not _is_and(link) or is_optional(reading) or is_choice)
                pay_for(self.reading, block, start, part)
            elif part.name == "OR_DO":
                part.require(place + 2 == len(parts))
                self._read_alternative(start, parts[-1])
                return
            elif part.name != "JOIN":
                self._read_opener(part, parts[place + 1 :])
            if part.name != "clause":
                link = part
                if part.name != "JOIN" or part.says("then"):
                    start = len(reading.block.items)

    def _read_alternative(self, start: int, clause: Node) -> None:
        reading = self.reading
        block = reading.block
        first = Block(items=block.items[start:]).effects()
        del block.items[start:]
        reading.rebind_it(None)
        clause.require([part.name for part in clause.children] == ["order"] and len(first) == 1)
        with reading.inside(second := block.child()):
            self._read_order(clause["order"])
        reading.add(Effect("either", effects=(*first, _as_one(second.effects(), clause))))
        reading.rebind_it(Cards(None, ANY_KIND))

    def _read_opener(self, part: Node, rest: list[Node]) -> None:
        reading = self.reading
        state = next((word for word in part.walk() if word.name == "elliptical"), None)
        if state and not rest[-1].words.startswith("this character"):
            # "While being challenged, your characters ..." is said of each of them.
            part.require(reading.static and part.words == f"while {state.words}")
            part.require(len(rest) == 1 and "predicate" in rest[0])
            reading.only_while = read_state(reading, state.first)
        elif part.name in ("if_so", "and_if", "while_so", "during"):
            part.require(reading.static or part.name in ("if_so", "and_if"))
            reading.by_the_turn |= part.name == "during" or part.says("this turn")
            reading.guard("if", replace(NO_FIELDS, condition=read_condition(reading, part)))
        elif part.name == "EACH_RIVAL":
            reading.their_side, reading.last_player = "opposing", "opponent"
        elif part.name == "for_each":
            reading.guard("repeat", replace(NO_FIELDS, amount=read_measure(reading, part)))
        elif part.name == "duration":
            part.require(not reading.static and "NEXT_TURN" not in part)
            part.require(any(word.name in _CAN_LAST for each in rest for word in each.walk()))
            reading.duration = read_duration(reading, part)
        else:
            part.require(part.name == "THEN")

    def _read_delayed(self, trigger: Node, rest: list[Node]) -> None:
        """A trigger in the middle of an effect: "at the end of the turn, banish them"."""
        outer = self.reading
        options = alternatives(trigger)
        trigger.require(len(options) == 1 and not outer.static and outer.actor == "you")
        inner = Reading(outer.card_type)
        if picked := [cards for cards in outer.mentions if cards.target == IT]:
            inner.mentions.insert(0, changed(picked[-1], block=inner.block))
            outer.lean_on(picked[-1].block)
        cause = read_cause(inner, options[0])
        is_once = cause.event == "turn_end" or "NEXT_TIME" in trigger
        is_awaited = cause.event == "turn_end" and cause.player is None
        trigger.require(cause.subject or cause.event in ("turn_end", "on_draw", "on_ink"))
        trigger.require(cause.this_turn or outer.duration or is_awaited)
        later, self._unread = self._unread, []
        for parts in later:
            # A sentence that stands by itself could happen now, or each time.
            is_about_subject = not picked and parts[0].words.startswith("they ")
            parts[0].require(parts[0].name in ("THEN", *_SEQUELS) or is_about_subject)
        root = inner.block
        SentenceReader(inner, self._read_quote).read_all([rest, *later])
        ability = Ability(
            cause.event,
            root.effects(),
            cause.subject,
            cause.partner,
            cause.player,
            all_of(cause.conditions),
        )
        # An ability can resolve on the other player's turn, and then waits for your own.
        may_wait = is_awaited and outer.card_type != "action"
        duration = outer.duration or ("while_in_play" if may_wait else "this_turn")
        outer.add(Effect("whenever", ability=ability, once=is_once, duration=duration))
        outer.rebind_it(Cards(None, ANY_KIND))

    def _read_clause(self, clause: Node, link: Node | None) -> None:
        reading = self.reading
        is_sequel = link is None and reading.actor != "you"
        if clause.get("predicate", "fixed_rule", "next_played", *_STATEMENTS):
            as_card_player(reading, clause, is_sequel=is_sequel)
            self._read_statement(clause)
            return
        self._open_endings(clause)
        if "player_rule" in clause:
            # Its "while you have ..." is about the card's player, whomever the rule binds.
            if "player" in clause and "OPPONENT" in clause["player"]:
                reading.their_side = "opposing"
            open_conditions(reading, clause)
        find_actor(reading, clause, link, is_sequel=is_sequel)
        order = clause.get("order")
        if "player_rule" in clause:
            read_player_rule(reading, clause)
        elif reading.static and order and re.fullmatch(_OWN_FROM_DISCARD, order.words):
            clause.require("MAY" in clause and reading.actor == "you" and "ending" not in clause)
            reading.block.items.append(Ability("in_hand", (Effect("play_from"),)))
        elif reading.static and order and plays_itself_free(order):
            clause.require("MAY" in clause and reading.actor == "you")
            clause.require(all("unless_paid" not in ending for ending in clause.all("ending")))
            clause.require(order.says(reading.card_type, "card", "song"))
            reading.block.items.append(Ability("in_hand", (Effect("discount", amount=EVERY),)))
        else:
            if "MAY" in clause and not (order and "extra_ink" in order):
                reading.guard("may")
            self._read_instruction(clause, order)

    def _open_endings(self, clause: Node) -> None:
        reading = self.reading
        for ending in clause.all("ending"):
            if ending.first.name in ("if_so", "unless_so"):
                if any(word.name == "things" for word in clause["order"].walk()):
                    # Its pronouns may mean a target that is not chosen yet.
                    reading.mention(Cards(None, ANY_KIND))
                condition = read_condition(reading, ending.first)
                reading.guard("if", replace(NO_FIELDS, condition=condition))
            ending.require("ON_ENTERING" not in ending or reading.trigger == "on_play")

    def _read_statement(self, clause: Node) -> None:
        reading = self.reading
        if clause.first.name == "next_played":
            read_next_played(reading, clause.first, self._read_quote)
        elif clause.first.name in _STATEMENTS:
            _STATEMENTS[clause.first.name](reading, clause.first)
        elif "fixed_rule" in clause:
            open_conditions(reading, clause)
            read_player_rule(reading, clause)
        elif not reading.static and (price := _price_in(clause.all("predicate")[-1].all("tail"))):
            read_unless(reading, price, lambda: read_predicates(reading, clause, self._read_quote))
        else:
            read_predicates(reading, clause, self._read_quote)

    def _read_instruction(self, clause: Node, order: Node | None) -> None:
        reading, endings = self.reading, clause.all("ending")
        if order is None:
            self._read_modes(clause["modes"])
        elif price := _price_in(endings):
            read_unless(reading, price, lambda: self._read_order(order))
        elif any("AFTER_CHALLENGE" in ending for ending in endings):
            clause.require(reading.trigger in CHALLENGE_EVENTS and reading.actor == "you")
            with reading.inside(later := reading.block.child()):
                self._read_order(order)
            ability = Ability("challenge_end", later.effects(), player="anyone")
            reading.add(Effect("whenever", ability=ability, once=True))
            reading.rebind_it(None)
        else:
            self._read_order(order)

    def _read_order(self, order: Node) -> None:
        order.require(not self.reading.static or "extra_ink" in order)
        if "give" in order:
            order.require(_price_in(order.first.all("tail")) is None)
            read_predicates(self.reading, order.first, self._read_quote)
        else:
            ORDERS[order.first.name](self.reading, order.first)

    def _read_modes(self, modes: Node) -> None:
        reading = self.reading
        options = []
        for mode in modes.all("mode"):
            branch = changed(
                reading,
                block=reading.block.child(),
                mentions=[changed(c) for c in reading.mentions],
                done=list(reading.done),
            )
            root = branch.block
            sentences = [parts_of(each) for each in mode["sentences"].all("sentence")]
            SentenceReader(branch, self._read_quote).read_all(sentences)
            reading.leans_on += branch.leans_on
            options.append(_as_one(root.effects(), mode))
        modes.require(len(options) > 1)
        if modes.first.says("two", "two:"):
            modes.require(len(options) in (3, 4) and "all_modes" not in modes)
            options = [Effect("do", effects=pair) for pair in combinations(options, 2)]
        choice = Effect("choose_one", effects=tuple(options))
        for case in modes.all("all_modes"):
            modes.require(choice.do == "choose_one" and (len(options) == 2 or case.says("all")))
            condition = read_condition(reading, case["if_so"])
            choice = Effect("if", condition=condition, effects=choice.effects, otherwise=(choice,))
        reading.add(choice)
        reading.rebind_it(Cards(None, ANY_KIND))


def _price_in(endings: list[Node]) -> Node | None:
    return next((ending.first for ending in endings if "unless_paid" in ending), None)


def _as_one(effects: tuple[Effect, ...], node: Node) -> Effect:
    node.require(effects)
    return effects[0] if len(effects) == 1 else Effect("do", effects=effects)
