"""Short Dolven matches between starters, to search for and to count."""

IRON, THORN, TOLL = "Iron Company", "Thornrunners", "Ashen Toll"
#: Of those three decks: a card in the first alone, in the first two, and in the last alone.
ONLY_IRON, SHARED, ONLY_TOLL = "forge-brawler", "gate-porter", "toll-keeper"


def seated(api, names=("Ann", "Bo"), decks=(IRON, THORN), **settings):
    seats = [{"name": name, "deck": deck} for name, deck in zip(names, decks, strict=True)]
    return api.new_match(seats=seats, **{"first": 0, **settings})


def finish(host, match, loser=1):
    match.concede(loser)
    match.judge("reveal")
    getattr(host, "work", lambda: None)()
    return match


def revealed(host, *arguments, loser=1, **settings):
    return finish(host, seated(host.api, *arguments, **settings), loser)


def found(api, token=None, **filters):
    return [match["id"] for match in api.get("/matches", token, params=filters)["matches"]]


def stats(api, game="dolven", **filters):
    return api.get(f"/games/{game}/stats", params=filters)
