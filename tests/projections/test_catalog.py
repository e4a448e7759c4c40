"""Imports add up, and stored cards outlive the grammar that compiled them."""

import json
from concurrent.futures import ThreadPoolExecutor
from random import Random

import msgspec
import pytest

from projections.catalog import cards_key, describe_card
from projections.commands.cards import compile_cards, import_bans, import_cards
from projections.games.kit.decklist import read_deck_list
from projections.games.lorcana import GAME
from projections.games.lorcana.cards import compiling, imported
from tests.service.data.support import run, second_world
from tests.support.cardfiles import (
    api_record,
    deck_with,
    encoded,
    record,
    rotated,
    set_entry,
    set_file,
)

DRAW = "SIP ⟳ — Draw a card."
NONSENSE = "SIP ⟳ — Juggle three geese."


@pytest.fixture
def add(world):
    def add(*files):
        reports = [import_cards(world.runtime, GAME, data) for data in files]
        return reports[-1]

    return add


def stored(world):
    """As another process reads them."""
    cards = world.new_runtime().catalog.cards(GAME)
    return {key: card for key, card in cards.items() if key not in GAME.cards}


def named(world, name):
    return list(read_deck_list(f"1 {name}", world.new_runtime().catalog.cards(GAME)).counts())


def merged(files):
    cards = {}
    for data in files:
        cards = GAME.merge_cards(cards, GAME.read_cards(data))
    return cards


def random_sets(rng):
    """Reprints, promos, other wordings, unusable records, and numbers that two cards share."""
    ids = iter(range(1, 1000))
    return {
        code: [record(f"Only {code}", 9, id=next(ids), setCode=code)]
        + [
            record(
                rng.choice(["Kettle", "Lamp", "Spoon", "Tin Cup"]),
                number,
                rng.choice(["", DRAW, DRAW, NONSENSE]),
                id=next(ids),
                setCode=code,
                cost=rng.choice([1, 2, 2, None]),
                **rng.choice([{}, {}, {"promoGrouping": "P1"}, {"rarity": "Enchanted"}]),
            )
            for number in rng.sample(range(1, 5), 3)
        ]
        for code in ("1", "2", "10", "Q1")
    }


@pytest.mark.parametrize("seed", range(20))
def test_set_files_in_any_order_add_up_to_the_same_cards_as_one_file(seed):
    rng = Random(seed)
    sets = random_sets(rng)
    worse = encoded([api_record(name, 2, n, DRAW) for n, name in enumerate(["Lamp", "Onyl 2"], 8)])
    files = [*(set_file(code, *records) for code, records in sets.items()), worse]
    files += rng.sample(files, 2)
    rng.shuffle(files)

    whole = set_file(0, *(each for records in sets.values() for each in records))
    assert merged(files) == merged([whole, worse])


def test_a_reprint_keeps_the_ids_of_every_printing(world, add):
    add(set_file(21, record("Kettle", 7, id=9001)), set_file(29, record("Kettle", 55, id=9901)))

    assert [named(world, name) for name in ("21-7", "29-55", "21-007")] == [["kettle"]] * 3
    assert stored(world)["kettle"].aliases == ("21-7", "29-55", "9001", "9901")


@pytest.mark.parametrize("step", [1, -1])
def test_a_worse_source_replaces_nothing_and_its_misspelling_is_no_second_card(world, add, step):
    better = [record("Kettle", 1, DRAW), record("Brass Lamp", 2), record("Clock", 3, NONSENSE)]
    worse = [
        api_record("Kettle", 21, 1, Inkable=False),
        api_record("Brass Lmap", 21, 2),
        api_record("Clock", 21, 3),
        api_record("Spoon", 21, 1),
    ]

    add(*[set_file(21, *better), encoded(worse)][::step])

    cards = stored(world)
    assert sorted(cards) == ["brass-lamp", "clock", "kettle", "spoon"]
    assert cards["kettle"].inkable and cards["kettle"].abilities and cards["clock"].unsupported
    assert (named(world, "Brass Lmap"), named(world, "21-1")) == (["brass-lamp"], ["kettle"])


def test_a_correction_replaces_a_record_and_an_older_or_unreadable_one_does_not(world, add):
    def kettle(cost, text=DRAW, **header):
        add(set_file(21, record("Kettle", 1, text, cost=cost), **header))
        return stored(world)["kettle"].cost

    assert [kettle(1), kettle(2), kettle(3, made="2025-01-01"), kettle(4, NONSENSE)] == [1, 2, 2, 2]


def test_a_record_that_gives_two_names_has_its_full_name_and_answers_to_both(world, add):
    numbers = {"strength": 1, "willpower": 1, "lore": 1}
    pim = record("Pim", 1, type="Character", version="Old", fullName="Pim - New", id=7, **numbers)
    (card,) = GAME.read_cards(set_file(23, pim | {"fullName": "Pim - Old"}))
    as_the_release_did(world, card)

    add(set_file(23, pim))

    assert [card.full_name for card in stored(world).values()] == ["Pim - New"]
    assert named(world, "Pim - New") == named(world, "Pim - Old") == ["pim-new"]


def test_odd_numbers_and_dates_in_a_set_file_cost_it_no_card(world, add):
    report = add(set_file(21, record("Kettle", 7.0, since="8.9.2023"), **set_entry(since="soon")))

    assert (report.imported, report.sets, named(world, "21-7")) == (1, 0, ["kettle"])


def test_a_source_that_calls_a_whole_set_uninkable_is_doubted(add):
    cups = [api_record(f"Cup {number}", 22, number, Inkable=False) for number in range(50)]

    assert "0 of the 50 cards of set 22 are inkable" in add(encoded(cups)).warnings[0]
    assert add(set_file(22, *(record(f"Cup {n}", n) for n in range(50)))).warnings == []


def test_imports_that_overlap_lose_nothing(world):
    def work(code):
        runtime = world.new_runtime()
        cards = [record("Kettle", 1), record(f"Cup {code}", 2)]
        import_cards(runtime, GAME, set_file(code, *cards, **set_entry()))
        import_bans(runtime, GAME, b"Core\nKettle" if code % 2 else b"Infinity\nKettle")

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(work, range(1, 9)))

    legality = world.new_runtime().catalog.pool(GAME).legality
    assert len(stored(world)) == 9 and len(stored(world)["kettle"].aliases) == 8
    assert (len(legality.sets), sorted(legality.bans)) == (8, ["core", "infinity"])


def test_an_import_that_was_overtaken_is_made_again_on_what_is_there(world, add):
    others = [set_file(21, record("Kettle", 1))]

    def decide(imports):
        if others:
            import_cards(world.new_runtime(), GAME, others.pop())
        reprint = GAME.read_cards(set_file(29, record("Kettle", 2)))
        return imports._replace(cards=GAME.merge_cards(imports.cards, reprint))

    world.runtime.catalog.change(GAME, decide)

    assert stored(world)["kettle"].aliases == ("21-1", "29-2")


def test_a_card_shows_its_printed_text_and_a_match_pins_no_more_of_it(world, api, add):
    links = {"full": "https://cards.example/1.jpg", "thumbnail": "javascript:alert(1)"}
    add(set_file(21, record("Kettle", 1, "SIP ⟳ — Draw\na card.", images=links)))
    text = [{"name": "SIP", "text": "⟳ — Draw a card."}]

    (shown,) = api.get("/games/lorcana/cards?q=kettle")["cards"]
    match = api.new_match("lorcana", [{"deck_list": deck_with("Kettle")}, {}], mode="core")
    pinned = {
        card["id"]: card for card in api.get(f"{match.path}/cards?as=all", api.admin)["cards"]
    }

    printing = {"set": "21", "number": "1", "ids": ["21-1"], "image": links["full"]}
    assert shown["printed"] == {"text": text, "printings": [printing]}
    assert pinned["kettle"]["printed"] == {"text": text}


def test_a_later_grammar_compiles_stored_text_and_a_running_match_keeps_its_own(
    world, api, add, monkeypatch
):
    compile_card = compiling.compile_card

    def earlier_grammar(printed):
        read = {"Kettle": ("{E} — Gain 1 lore.",), "Lamp": ("Juggle.",)}[printed.name]
        return compile_card(msgspec.structs.replace(printed, texts=read))

    file = set_file(21, record("Kettle", 1, DRAW), record("Lamp", 2, DRAW, maxCopiesInDeck=2))
    with monkeypatch.context() as earlier:
        earlier.setattr(compiling, "compile_card", earlier_grammar)
        earlier.setattr(imported, "compiler_digest", lambda: "earlier")
        assert add(file).imported == 1
        match = api.new_match("lorcana", [{"deck_list": deck_with("Kettle")}, {}], mode="core")

    assert compile_cards(world.runtime, GAME) and not compile_cards(world.runtime, GAME)

    assert stored(world) == merged([file]) and not stored(world)["lamp"].unsupported
    world.restart()
    pinned = api.get(f"{match.path}/cards?as=all", api.admin)["cards"]
    assert "lore" in next(card["text"] for card in pinned if card["id"] == "kettle")


def test_a_definition_that_a_user_corrected_is_never_compiled_again(world, add, monkeypatch):
    add(set_file(21, record("Kettle", 1, DRAW)))
    edited = msgspec.json.encode([stored(world)["kettle"]]).replace(b'"draw"', b'"gain_lore"')
    add(edited, set_file(21, record("Kettle", 1, NONSENSE)))
    monkeypatch.setattr(imported, "compiler_digest", lambda: "later")

    assert compile_cards(world.runtime, GAME)

    assert "lore" in GAME.card_text(stored(world)["kettle"])
    assert named(world, "21-1") == ["kettle"]


def as_the_release_did(world, card):
    bare = msgspec.json.encode(msgspec.structs.replace(card, printed=None))
    world.client.hset(cards_key(GAME.id), mapping={"": "9f3c0a51d2e47b68", card.id: bare})


def test_a_card_of_the_first_release_plays_and_a_new_import_improves_it(world, api, add):
    as_the_release_did(world, *GAME.read_cards(set_file(21, record("Kettle", 1, DRAW, id=7))))
    compile_cards(world.runtime, GAME)
    path = "/games/lorcana/decks/check?mode=core"

    before = api.post(path, content=deck_with("Kettle"))
    api.new_match("lorcana", [{"deck_list": deck_with("Kettle")}, {}], mode="core")
    add(encoded([api_record("Kettle", 29, 5)]))
    assert stored(world)["kettle"].abilities
    add(set_file(29, record("Kettle", 5, DRAW)))

    assert before["legal"] and before["warnings"]
    assert describe_card(GAME, stored(world)["kettle"])["printed"]["text"][0]["name"] == "SIP"
    assert stored(world)["kettle"].aliases == ("21-1", "29-5", "7")


def test_the_command_line_imports_and_checks_and_a_backup_holds_it_all(world, redis_url, tmp_path):
    def file(name, data):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    cards = [file(f"{n}.json", set_file(n, record(f"Cup {n}", 1))) for n in (21, 29)]
    sets = file("sets.json", encoded({"21": set_entry(rotated("2026-07-17"))}))
    deck = file("deck.txt", deck_with("Cup 21", "Cup 29").encode())
    run(redis_url, "cards", "import", "lorcana", *cards)
    run(redis_url, "cards", "import-sets", "lorcana", sets)
    run(redis_url, "cards", "import-bans", "lorcana", file("bans", b"Core\nCup 29 2026-08-01"))
    other, other_url = second_world(redis_url)

    run(redis_url, "backup", tmp_path / "backup")
    run(other_url, "restore", tmp_path / "backup")

    check = ("cards", "check-deck", "lorcana", deck, "--mode", "core")
    assert json.loads(run(other_url, *check, "--on", "2026-07-16", "--json"))["legal"]
    today = other.api.post("/games/lorcana/decks/check?mode=core", content=deck.read_bytes())
    assert [problem["rule"] for problem in today["problems"]] == ["LC-F3", "LC-F4"]
