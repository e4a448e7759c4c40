"""The keywords of the cards in the tournament lists. Numbers are the Comprehensive Rules'."""

from tests.projections.games.lorcana.played.register import plays
from tests.projections.games.lorcana.real import NO, YES, body
from tests.projections.games.lorcana.table import item, song


@plays("Gigi - Best in Snow", "Lexington - Small in Stature", keyword="Alert")
def test_alert_challenges_evasive_and_is_not_evasive(t, name):
    """8.2"""
    mine, flier, walker = t.put(name), t.rival(body(0, 9, "Evasive"), exerted=True), t.rival()
    t.fight(mine, flier).end_turn()
    assert flier.damage == 4 and t.can("challenge", walker)


@plays("Chief Powhatan - Protective Leader", "Rajah - Devoted Protector", keyword="Bodyguard")
def test_a_bodyguard_may_enter_exerted_and_must_then_be_challenged(t, name):
    """8.3"""
    ready, guard, guarded = t.play(name, NO), t.play(name, YES), t.put(exerted=True)
    assert guard.exerted and not ready.exerted
    t.end_turn().do("challenge", character=t.rival())
    assert not t.offers(guarded) and not t.offers(ready)
    t.answer(guard)


@plays(
    {
        "Aladdin - Barreling Through": 1,
        "Ariel - Ethereal Voice": 1,
        "Cheshire Cat - Inexplicable": 2,
        "Flynn Rider - Spectral Scoundrel": 2,
        "Genie - Magical Researcher": 1,
        "Pete - Ghost of Christmas Future": 1,
        "Scrooge McDuck - Ghostly Ebenezer": 1,
        "Scrooge's Counting House - Ebenezer's Office": 2,
        "Ursula - Whisper of Vanessa": 1,
    },
    keyword="Boost",
)
def test_boost_hides_the_top_card_under_it_once_a_turn(t, name, n):
    """8.4, 5.1.1.7"""
    top = body()
    t.stack(top)
    mine = t.put(name, drying=True)
    t.set_ink(n - 1)
    assert not t.can("boost", mine)
    t.set_ink(10)
    t.boost(mine).insist()
    assert (t.me.ready_ink, t.count("deck"), mine.exerted) == (10 - n, 10, False)
    assert not t.can("boost", mine) and not t.was_shown(top)
    t.end_turn(2)
    assert t.can("boost", mine)
    t.play("Rise of the Titans" if mine.type == "location" else "Dragon Fire", mine)
    assert t.banished(mine) and t.has("discard", top)


@plays(
    {
        "Captain Hook - Forceful Duelist": 2,
        "Demona - Betrayer of the Clan": 2,
        "Iago - Stompin' Mad": 5,
        "Madam Mim - Tiny Adversary": 1,
        "Rafiki - Mystical Fighter": 3,
        "Sven - Leaping Reindeer": 3,
    },
    keyword="Challenger",
)
def test_challenger_counts_only_while_challenging(t, name, n):
    """8.5"""
    mine, foe = t.put(name), t.rival(body(0, 30, "Evasive"))
    walker, usual = t.rival(body(0, 30), exerted=True), mine.strength
    t.fight(mine, walker).end_turn().fight(foe, mine)
    assert (walker.damage, foe.damage) == (usual + n, usual)


@plays(
    "Dumbo - Ninth Wonder of the Universe",
    "Elsa - The Fifth Spirit",
    "Genie - Wish Fulfilled",
    "Go Go Tomago - Darting Dynamo",
    "Iago - Giant Spectral Parrot",
    "Maui - Half-Shark",
    "Pegasus - Gift for Hercules",
    "Peter Pan - High Flyer",
    "Prince Phillip - Vanquisher of Foes",
    "Sisu - Daring Visitor",
    "Sven - Leaping Reindeer",
    "Tinker Bell - Fast Flier",
    "Vanellope Von Schweetz - Spunky Speedster",
    "Violet Sabrewing - Senior Junior Woodchuck",
    keyword="Evasive",
)
def test_only_evasive_challenges_evasive(t, name):
    """8.6"""
    foe = t.rival(name, exerted=True)
    assert not t.can("challenge", t.put())
    t.fight(t.put(body(9, 9, "Evasive")), foe)
    assert t.banished(foe)


@plays("Aladdin - Barreling Through", "Liquidator - Iced Over", keyword="Reckless")
def test_reckless_never_quests_and_challenges_if_it_can(t, name):
    """8.7"""
    mine = t.put(name)
    assert not t.can("quest", mine) and "end_turn" in t.types
    foe = t.rival(exerted=True)
    assert "end_turn" not in t.types
    t.fight(mine, foe).end_turn()


@plays(
    "Calhoun - Marine Sergeant",
    "Francine - Eyeing the Evidence",
    "The Troubadour - Musical Narrator",
    keyword="Resist",
)
def test_resist_one_takes_one_less(t, name):
    """8.8"""
    foe = t.rival(name, exerted=True)
    t.fight(t.put(body(1, 9)), foe).play("Fire the Cannons!", foe)
    assert foe.damage == 1


@plays(
    "Elsa - The Fifth Spirit", "Monstro - Infamous Whale", "Sven - Leaping Reindeer", keyword="Rush"
)
def test_rush_challenges_at_once_but_does_not_quest(t, name):
    """8.9"""
    foe = t.rival(body(0, 2, "Ward"), exerted=True)
    mine = t.play(name)
    assert not t.can("quest", mine)
    t.fight(mine, foe)
    assert t.banished(foe)


@plays(
    {
        "Ariel - Sonic Warrior": 4,
        "Arthur - King Victorious": 5,
        "Basil - Disguised Detective": 4,
        "Belle - Accomplished Mystic": 3,
        "Clarabelle - Light on Her Hooves": 5,
        "Donald Duck - Perfect Gentleman": 3,
        "Elsa - Spirit of Winter": 6,
        "Jasmine - Steady Strategist": 2,
        "Judy Hopps - Lead Detective": 4,
        "Lady - Miss Park Avenue": 3,
        "Mulan - Elite Archer": 5,
        "Nick Wilde - Persistent Investigator": 3,
        "Prince Phillip - Vanquisher of Foes": 6,
        "Queen of Hearts - Sensing Weakness": 2,
        "Rhino - Power Hamster": 2,
        "The Headless Horseman - Cursed Rider": 5,
        "Tinker Bell - Giant Fairy": 4,
        "Tramp - Dapper Rascal": 4,
        "Webby Vanderquack - Junior Prospector": 2,
    },
    keyword="Shift",
)
def test_shift_goes_on_your_namesake_and_keeps_its_state(t, name, n):
    """8.10"""
    namesake = body(name=name.split(" - ")[0])
    t.put(), t.rival(namesake), t.set_ink(n)
    assert not t.can("play", t.add(name))
    base = t.put(namesake, exerted=True, damage=1)
    t.shift(name, base)
    assert t.find(name) is base and t.me.ready_ink == 0
    assert (base.exerted, base.drying, base.damage) == (True, False, 1)
    t.insist()


@plays({"Angel - Siren Singer": 3, "The Troubadour - Musical Narrator": 4}, keyword="Singer")
def test_a_singer_sings_up_to_its_number(t, name, n):
    """8.11"""
    singer = t.put(name)
    t.set_ink(0)
    assert not t.can("play", t.add(song(cost=n + 1)))
    t.sing(song(cost=n), singer)
    assert singer.exerted and t.me.lore == 1


@plays(
    {
        "A Pirate's Life": 6,
        "Beyond the Horizon": 7,
        "Circle of Life": 8,
        "Second Star to the Right": 10,
        "Stopped Chaos in Its Tracks": 8,
        "Under the Sea": 8,
    },
    keyword="Sing Together",
)
def test_dry_characters_add_their_costs_to_sing_together(t, name, n):
    """8.12"""
    singers = [t.put(body(9, cost=n - 3)), t.put(body(9, cost=2))]
    t.put(body(9), drying=True), t.set_ink(0)
    assert not t.can("play", t.add(name))
    singers.append(t.put(body(9, cost=1)))
    t.sing(name, singers).insist()
    assert all(each.exerted for each in singers) and t.has("discard", name)


@plays("Basil - Practiced Detective", "Eilonwy - Princess of Llyr", keyword="Support")
def test_support_lends_its_strength_for_the_turn(t, name):
    """8.13"""
    supporter, mine = t.put(name), t.put(body(1))
    t.quest(supporter, YES)
    assert not t.offers(supporter)
    t.answer(mine)
    assert mine.strength == 3
    t.end_turn()
    assert mine.strength == 1


VANISHING = (
    "Giant Cobra - Ghostly Serpent",
    "Iago - Giant Spectral Parrot",
    "Palace Guard - Spectral Sentry",
)


@plays(*VANISHING, keyword="Vanish")
def test_vanish_answers_only_an_opponents_action_that_chooses_it(t, name):
    """8.14.1"""
    mine, foe = t.put(name), t.rival(name)
    t.play("Improvise", mine), t.play("Malicious, Mean, and Scary")
    t.play("Rhino - One-Sixteenth Wolf", foe)
    assert t.in_play(mine) and t.in_play(foe)
    t.play("Improvise", foe)
    assert t.banished(foe) and t.count("hand") == 2


@plays(*VANISHING, keyword="Vanish")
def test_vanish_comes_too_late_if_the_action_has_moved_it(t, name):
    """8.14.2"""
    t.play("Mother Knows Best", t.rival(name))
    assert t.has("hand", name, 1) and t.count("discard", 1) == 0


@plays(
    "Kida - Creative Thinker",
    "Prince Phillip - Royal Explorer",
    "Scuttle - Birdbrained",
    "Webby Vanderquack - Junior Prospector",
    keyword="Ward",
)
def test_ward_stops_only_the_opponents_choices(t, name):
    """8.15"""
    mine, foe, _ = t.put(name), t.rival(name, exerted=True), t.rival(item())
    t.play("Dragon Fire")
    assert not t.offers(foe)
    t.answer(mine).fight(t.put(body(9, 9)), foe)
    assert t.banished(mine) and t.banished(foe)
