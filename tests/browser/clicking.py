"""Playing a seat on its board, while bots play the others."""

from itertools import count

from tests.browser.support import PHONE, assert_accessible, seat_link
from tests.support.server import wait_until

#: With touch, the page asks to confirm each move.
ON_A_PHONE = {"viewport": PHONE, "has_touch": True, "is_mobile": True, "color_scheme": "dark"}
MOST_MATCHES = 8
#: No unit stands on this corner of a space.
CORNER = {"x": 9, "y": 9}


def card(card_id):
    return f'[data-card="{card_id}"]'


def space(name):
    return f'[data-space="{name}"]'


def named_spots(action):
    """The card or space that an action names, in the fields that these games have in common."""
    cards = [action[name] for name in ("card", "unit", "attacker", "character") if name in action]
    spaces = [action[name] for name in ("space", "to") if name in action]
    return [*map(card, cards), *map(space, spaces)]


def kind_of(action):
    """Its type and, for a target, the field that names it."""
    if action["type"] == "choose_target":
        return f"choose_target:{next(name for name in action if name != 'type')}"
    return action["type"]


def steps_to_the_enemy(position, action):
    """How far the space that an action names is from the nearest enemy unit; else 0."""
    to = action.get("space") or action.get("to")
    apart = [
        abs(ord(unit["space"][0]) - ord(to[0])) + abs(int(unit["space"][1]) - int(to[1]))
        for zone in position["table"]["zones"]
        if to and zone["name"] in ("board", "units")
        for unit in zone["cards"]
        if str(unit.get("seat", zone["seat"])) != position["viewer"]
    ]
    return min(apart, default=0)


def against_bots(api, game, seed, seats=2, person=0, bot="greedy", **settings):
    """A seeded match in which one seat is a person's.

    `deck` names seat 0's starter; `designs` gives every seat four copies of each.
    """
    listed = [{"name": f"Bot {seat}", "bot": bot} for seat in range(seats)]
    listed[person] = {"name": "Player"}
    if "deck" in settings:
        listed[0]["deck"] = settings.pop("deck")
    if designs := settings.pop("designs", None):
        for seat in listed:
            seat["deck_list"] = "\n".join(f"4 {name}" for name in designs)
    return api.new_match(game, listed, seed=str(seed), **settings)


class Player:
    """The person of a match, at its Table page.

    `spots(action)` gives the selectors of what stands for an action on the board, in the order of
    clicking; with none it is answered in the bar. `by` is "mouse", "touch" or "keyboard".
    """

    def __init__(self, visit, match, spots=named_spots, by="mouse"):
        self.spots, self.by = spots, by
        device = ON_A_PHONE if by == "touch" else {}
        self.page = visit("about:blank", reduced_motion="reduce", **device)
        self.bar = self.page.get_by_role("region", name="Your move")
        self.board = self.page.get_by_role("region", name="Board")
        self.chosen = set()
        self.sit(match)

    def sit(self, match):
        self.match = match
        self.seat = next(seat for seat, token in enumerate(match.tokens) if token)
        self.page.goto(seat_link(match, self.seat))

    def position(self):
        """The next position that waits for this seat alone, or the last of the match."""

        def settled():
            position = self.match.position(self.seat)
            return (position["waiting_on"] == [self.seat] or position["result"]) and position

        return wait_until(settled, "the bots to move")

    def shown(self):
        """That position, once the page has drawn it."""
        position = self.position()
        self.page.locator(f'.board[data-seq="{position["seq"]}"][aria-busy="false"]').wait_for()
        return position

    def entries(self, position, kind):
        assert position["decision"], f"the match ended before any {kind}"
        return [e for e in position["decision"]["actions"] if e["action"]["type"] == kind]

    def preferred(self, position, prefer):
        """An entry of the first type in `prefer` that has any. On a grid it seeks a fight."""
        found = (self.entries(position, kind) for kind in prefer)
        entries = list(next(filter(None, found), position["decision"]["actions"]))
        self.match.rng.shuffle(entries)
        return min(entries, key=lambda entry: steps_to_the_enemy(position, entry["action"]))

    def choose(self, entry, **texts):
        """Make a listed move on the page, and check that exactly that move is sent and taken."""
        self.shown()
        with self.page.expect_response("**/actions") as answered:
            self._reach(entry)
            if "inputs" in entry:
                for name, text in texts.items():
                    self.page.locator(f'dialog [name="{name}"]').fill(text)
                self._use(self.page.get_by_role("button", name="Send"))
        assert answered.value.request.post_data_json["action"] == entry["action"] | texts
        assert answered.value.ok, answered.value.text()
        self.chosen.add(kind_of(entry["action"]))

    def _use(self, control, position=None):
        if self.by == "keyboard":
            control.press("Enter")
        elif self.by == "mouse":
            control.click(position=position)
        else:
            control.tap(position=position)

    def _reach(self, entry):
        cancel = self.bar.get_by_role("button", name="Cancel", exact=True)
        for spot in self.spots(entry["action"]):
            corner = CORNER if spot.startswith(("[data-space", ".lorcana-play")) else None
            self._use(self.board.locator(f"{spot} > .choice"), corner)
            if self.by == "touch":
                # A tap, unlike a click, returns before the page has handled it.
                self.board.locator(f"{spot} > .choice[aria-pressed=true]").wait_for()
            elif cancel.count() == 0 and self.board.locator("dialog").count() == 0:
                return
        folded = f"{entry['action']['type'].replace('_', ' ').capitalize()}…"
        for name in (entry["label"], folded, "More…", "All moves"):
            if (button := self.bar.get_by_role("button", name=name, exact=True)).count():
                break
        self._use(button)
        if name != entry["label"]:
            menu = self.page.get_by_role("dialog")
            self._use(menu.get_by_role("button", name=entry["label"], exact=True))

    def skip_to(self, is_reached, prefer=()):
        """Answer through the API, which is quicker, until `is_reached(position)` or the end."""
        while not (position := self.position())["result"] and not is_reached(position):
            action = self.preferred(position, prefer)["action"]
            self.match.answer(self.seat, position["decision"]["id"], action)
        return position

    def choose_each(self, kinds, new_match, prefer=()):
        """Make each kind of move on the page as it first comes up, in as many matches as it takes.

        The board is checked with axe where the last of them is made.
        """

        def untried(position):
            listed = position["decision"]["actions"]
            return [e for e in listed if kind_of(e["action"]) in kinds - self.chosen]

        seeds = count(2)
        while left := kinds - self.chosen:
            position = self.skip_to(untried, prefer)
            if position["result"]:
                seed = next(seeds)
                assert seed <= MOST_MATCHES, f"{sorted(left)} never came up"
                self.sit(new_match(seed))
                continue
            if len(left) == 1:
                self.shown()
                assert_accessible(self.page)
            self.choose(untried(position)[0])

    def choose_to_the_end(self, prefer=()):
        """Make every move on the page. Gives the result."""
        while not (position := self.position())["result"]:
            self.choose(self.preferred(position, prefer))
        return position["result"]
