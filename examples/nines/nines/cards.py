from projections.games.kit.cards import CardDef

SIZE = 9


class Number(CardDef, kw_only=True):
    rank: int


CARDS = {f"n{n}": Number(id=f"n{n}", name=f"Number {n}", rank=n) for n in range(1, SIZE + 1)}
