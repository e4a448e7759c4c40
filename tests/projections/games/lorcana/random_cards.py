"""Cards made of random words of the vocabulary, as strange as a user's file could be."""

from random import Random

import msgspec
from msgspec import inspect

from projections.games.lorcana.cards import LorcanaCard
from projections.games.lorcana.cards.vocabulary import Ability, Effect

_ABILITY, _EFFECT = inspect.multi_type_info([Ability, Effect])
_LIKELY_FIELDS = {"target", "filter", "effects", "amount", "zone"}


def _value(kind, rng, depth):
    match kind:
        case inspect.StructType():
            return {
                field.name: _value(field.type, rng, depth + 1)
                for field in kind.fields
                if field.required
                or rng.random() < (0.7 if field.name in _LIKELY_FIELDS else 0.3) / (1 + depth / 2)
            }
        case inspect.UnionType():
            return _value(rng.choice(kind.types), rng, depth)
        case inspect.LiteralType():
            return rng.choice(kind.values)
        case inspect.VarTupleType():
            return [_value(kind.item_type, rng, depth) for _ in range(rng.choice([1, 1, 2]))]
        case inspect.IntType():
            return rng.choice([0, 1, 1, 2, 3, -2, 99])
        case inspect.BoolType():
            return rng.random() < 0.7
        case inspect.StrType():
            return "Gadget"
    return None


def _accepted(make, as_type):
    while True:
        try:
            return msgspec.convert(make(), as_type)
        except msgspec.ValidationError:
            continue


def random_card(rng: Random, number: int) -> LorcanaCard:
    def ability():
        trigger = rng.choice(["on_play", "on_play", "on_quest", "static", "activated", None])
        chosen = {"trigger": trigger} if trigger else {}
        return _accepted(lambda: {**_value(_ABILITY, rng, 0), **chosen}, Ability)

    def fields():
        shift_cost = _accepted(lambda: _value(_EFFECT, rng, 1), Effect)
        return {
            "id": f"random-{number}",
            "name": "Gadget",
            "type": rng.choice(["character", "character", "action", "item", "location"]),
            "inks": ["Amber"],
            "cost": rng.randrange(3),
            "inkable": True,
            "classifications": rng.choice([["Gadget"], ["Song"]]),
            "strength": 1,
            "willpower": 3,
            "lore": 1,
            "keywords": rng.sample(["Bodyguard", "Rush", "Support", "Sing Together 2", "Ward"], 1),
            "abilities": msgspec.to_builtins([ability() for _ in range(rng.choice([1, 2]))]),
            "shift_cost": msgspec.to_builtins(shift_cost) if rng.random() < 0.1 else None,
        }

    return _accepted(fields, LorcanaCard)
