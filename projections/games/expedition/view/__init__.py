"""The table as one viewer sees it."""

from typing import Any

from msgspec.structs import asdict

from projections.games.expedition.cards import Combat
from projections.games.expedition.cards.catalog import kind_name
from projections.games.expedition.state import MODERATOR, Foe, Hero, Roll, State, is_opposition
from projections.games.expedition.view import schema
from projections.games.expedition.view.schema import Table
from projections.games.expedition.words.cards import foe_name, opposition_text
from projections.games.kit.viewers import ALL, Viewer, sees
from projections.games.kit.views import open_zone_view
from projections.games.kit.zones import Card

__all__ = ["Table", "table"]


def table(state: State, viewer: Viewer) -> dict[str, Any]:
    enemies = [_enemy(state, foe) for foe in state.foes]
    turned = [_card(state, card) for card in reversed(state.turned.cards)]
    roll = state.roll or state.last_roll
    return {
        "turn": state.turn,
        "active": state.active,
        "phase": state.phase,
        "counters": [
            {"wounds": sum([foe.wounds for foe in state.foes])},
            *({"wounds": hero.wounds} for hero in state.heroes),
        ],
        "zones": [
            _deck(state, viewer),
            open_zone_view("turned", None, turned),
            {"name": "enemies", "seat": None, "count": len(enemies), "cards": enemies},
        ],
        "scenario": state.title,
        "combat": state.combats_begun,
        "combats": state.combats_begun + len(state.ahead),
        "scene": _scene(state),
        "reserve": state.reserve,
        "characters": [_character(state, hero, viewer) for hero in state.heroes],
        "approaches": [_approach(state, key) for key in state.approaches],
        "committed": state.committed,
        "acting": _turn(state),
        "pending": _pending(state),
        "roll": _roll(roll, final=state.roll is None) if roll else None,
        "throws": _throws(state, viewer),
        "ahead": [_plan(state, c) for c in state.ahead] if viewer in (MODERATOR, ALL) else None,
    }


def _card(state: State, card: Card, *, with_id: bool = True) -> dict[str, Any]:
    shown: dict[str, Any] = {"card": card.key, "name": state.defs[card.key].name, "kind": "edge"}
    if with_id:
        shown["id"] = card.id
    if is_opposition(card):
        foe, printed = state.opposition(card)
        shown.update(kind="opposition", enemy=foe.id, title=printed.name)
    elif card.marks:
        shown.update(kind="significator", seat=card.marks)
    return shown


def _deck(state: State, viewer: Viewer) -> dict[str, Any]:
    cards = state.deck.cards
    zone: dict[str, Any] = {"name": "deck", "seat": None, "count": len(cards), "cards": None}
    if viewer == ALL:
        zone["cards"] = [_card(state, card) for card in reversed(cards)]
    else:
        places = {
            card: place
            for place, card in enumerate(reversed(cards), start=1)
            if sees(card.known, viewer)
        }
        contents = sorted(cards, key=lambda card: (card.marks, places.get(card, 0)))
        zone["known"] = [
            _card(state, card, with_id=False)
            | ({"from_top": [places[card]] * 2} if card in places else {})
            for card in contents
        ]
    return zone


def _enemy(state: State, foe: Foe) -> schema.TableCard:
    enemy = state.enemy(foe.card)
    return {
        "kind": "enemy",
        "id": foe.id,
        "card": foe.card,
        "name": foe_name(enemy.name, foe.number),
        "rank": enemy.rank,
        "wounds": foe.wounds,
        "max_wounds": enemy.wounds,
        "difficulty": foe.difficulty,
    }


def _character(state: State, hero: Hero, viewer: Viewer) -> dict[str, Any]:
    sheet, defs = state.sheet(hero), state.defs
    shown = {
        "seat": hero.seat,
        "card": hero.card,
        "name": sheet.name,
        "symbol": defs[hero.significator].name,
        "wounds": hero.wounds,
        "max_wounds": hero.max_wounds,
        "melee": sheet.melee,
        "ranged": sheet.ranged,
        "defense": sheet.defense,
        "skills": asdict(sheet.skills),
        "abilities": [
            {
                "card": key,
                "name": defs[key].name,
                "kind": kind_name(type(defs[key])),
                "charges": hero.charges.get(key),
            }
            for key in hero.abilities
        ],
        "status": hero.status,
        "shadowed": hero.shadowed,
        "weapon": hero.weapon,
        "improvised_penalty": hero.improvised,
        "voted_to_abandon": hero.voted,
    }
    if hero.last_words and viewer in (hero.seat, ALL):
        shown["last_words"] = hero.last_words
    return shown


def _approach(state: State, key: str) -> schema.ApproachView:
    approach = state.approach(key)
    return {
        "card": key,
        "name": approach.name,
        "skills": list(approach.skills),
        "difficulty": approach.difficulty,
    }


def _scene(state: State) -> schema.SceneView | None:
    scene = state.scene
    if scene is None:
        return None
    return {
        "name": scene.name,
        "variant": scene.variant,
        "props": list(scene.props),
        "improvised_weapon": scene.loose_weapon,
    }


def _turn(state: State) -> schema.TurnView | None:
    turn = state.acting
    if turn is None:
        return None
    return {
        "seat": turn.seat,
        "moved": turn.moved,
        "simple_actions_left": turn.simple_left,
        "main_action_used": turn.main_used,
        "asked_for_cover": list(turn.asked),
    }


def _pending(state: State) -> schema.PendingView | None:
    if state.step is None:
        return None
    text = None
    if state.turned.cards and is_opposition(state.turned.cards[-1]):
        text = opposition_text(state.opposition(state.turned.cards[-1])[1])
    return {"step": state.step, "seat": state.asked, "subject": state.subject or None, "text": text}


def _roll(roll: Roll, *, final: bool) -> schema.RollView:
    return {
        "seat": roll.seat,
        "test": roll.test,
        "difficulty": roll.difficulty,
        "modifier": roll.modifier,
        "dice": list(roll.dice),
        "chits": list(roll.chits),
        "successes": roll.successes(),
        "final": final,
    }


def _throws(state: State, viewer: Viewer) -> list[schema.ThrowView] | None:
    if state.step != "death_save":
        return None
    return [
        {
            "seat": seat,
            "submitted": seat in state.throws,
            "sign": state.throws.get(seat) if viewer in (seat, ALL) else None,
        }
        for seat in (MODERATOR, state.asked)
    ]


def _plan(state: State, combat: Combat) -> schema.PlanView:
    variants: list[schema.VariantView] = [
        {"name": v.name, "enemies": [{"card": k, "name": state.defs[k].name} for k in v.enemies]}
        for v in combat.variants
    ]
    return {"name": combat.name, "variants": variants}
