"""All the shapes of a game's facts and actions: its own, its moves' and the kit's."""

from projections.games.contract import AnyGame, DeclaredGame
from projections.games.kit.edits.shapes import edit_facts
from projections.games.kit.shapes import Shapes


def fact_shapes(game: AnyGame) -> Shapes | None:
    """None for a game that declares none."""
    if not game.fact_shapes:
        return None
    return {**(edit_facts(game.edit_fields) if game.editor else {}), **game.fact_shapes}


def action_shapes(game: AnyGame) -> Shapes | None:
    """None unless the fields of every action are known."""
    derived = game.moves.shapes() if isinstance(game, DeclaredGame) else {}
    shapes = {**derived, **game.action_shapes}
    known = {kind: shape for kind, shape in shapes.items() if shape is not None}
    return known if known and len(known) == len(shapes) else None
