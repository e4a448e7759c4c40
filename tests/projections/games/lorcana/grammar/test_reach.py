"""How far each word reaches: conditions, "instead", "other", pronouns and prices."""

import pytest

from projections.games.lorcana.cards.grammar import compile_card
from tests.projections.games.lorcana.table import Table, action, card, item, location, printed

IF_ITEM = "if you have an item in play"


@pytest.mark.parametrize(
    "text",
    [
        f"Draw a card or gain 1 lore {IF_ITEM}.",
        f"Draw a card and gain 1 lore {IF_ITEM}.",
        "Draw a card or gain 1 lore unless you discard a card.",
        "Gain 1 lore. You may discard a card. If you do, gain 2 lore instead.",
        f"You may pay 1 {{I}} to draw a card. {IF_ITEM}, draw 2 cards instead.",
        "Discard 2 cards. If you do, gain 1 lore.",
        "Until the start of your next turn, you may play a character for free.",
        "Chosen character gets +1 {S} this turn during their next turn.",
        "Gain 1 lore for each 2 characters of yours.",
        "Banish all characters and items. Gain 1 lore for each item banished this way.",
        "Each opponent with more lore than you loses 1 lore. They draw a card.",
        "If your characters are exerted, draw a card.",
        "Ready chosen character. If that character was exerted, draw a card.",
        "Search your deck for an item card and put it into your hand. Shuffle your deck.",
        "Exert chosen character. If they're already exerted, draw a card.",
        "If you have an item in play, draw a card. Then, choose and discard a card.",
        "If you have 1 card in your hand, draw a card.",
        "Choose a character. Choose another character. Banish them.",
        "Banish all characters and all items with cost 2 or less.",
        "Put a character card from your discard on top of your deck. You may play it for free.",
        "Return an action card named Heave, Ho from your discard to your hand.",
        "Look at the top 3 cards of your deck. You may play a character for free.",
        "Whenever one of your characters quests this turn, gain 1 lore. Draw a card.",
    ],
)
def test_an_action_of_unclear_reach_is_unsupported(text):
    assert compile_card(printed(text, type="action")).unsupported


@pytest.mark.parametrize(
    "text",
    [
        "Once per turn, when you play this character and whenever he quests, draw a card.",
        "This character can't be challenged by Mage characters while at a location.",
        "Your characters get +1 {S} and opposing characters get -1 {S} during your turn.",
        "Whenever this character challenges another character, they get +2 {S} this turn.",
        "Whenever this character challenges a character, exert another chosen character.",
        "Banish an item — Draw a card.",
        "You pay 1 {I} less to move your characters to a location with cost 3 or less.",
        "Your characters may move to a location named Mill for free.",
        "You may play this character for free unless you discard a card.",
        "Whenever a random character quests, draw a card.",
        "Whenever this character challenges, he takes no damage from the challenge this turn.",
        "Your Amber characters and Steel characters get +1 {S}.",
        "While this character is exerted, he gets +1 {S}. He can't be challenged.",
        "Whenever you play a character or an item with cost 3 or more, gain 1 lore.",
        "Whenever a character is returned to your hand from play, you may play it for free.",
    ],
)
def test_an_ability_of_unclear_reach_is_unsupported(text):
    assert compile_card(printed(text)).unsupported


@pytest.mark.parametrize(("items", "damage"), [(0, 1), (1, 2)])
def test_instead_keeps_a_whole_group_as_its_target(items, damage):
    table = Table()
    rivals = [table.rival(), table.rival()]
    for _ in range(items):
        table.put(item())
    table.play(
        action(f"Deal 1 damage to each opposing character. {IF_ITEM}, deal 2 damage instead.")
    )
    assert [rival.damage for rival in rivals] == [damage, damage]


def test_a_test_on_the_opponent_does_not_cover_your_part():
    table = Table()
    table.play(action("Each opponent with more lore than you loses 1 lore and you gain 1 lore."))
    assert table.me.lore == 1


def test_a_price_may_choose_a_card_and_then_use_it():
    table = Table()
    helper = table.put()
    text = "You may choose one of your characters and exert them. If you do, gain 2 lore."
    table.play(action(text)).do("accept").choose(helper)
    assert (helper.exerted, table.me.lore) == (True, 2)


def test_a_price_may_discard_the_card_that_it_draws():
    table = Table()
    table.play(action("You may draw a card and discard a card. If you do, gain 2 lore."))
    table.do("accept").do("choose_card", card=table.me.hand.cards[0])
    assert table.me.lore == 2


def test_lc_27_a_cost_in_words_exerts_only_ready_dry_characters():
    table = Table()
    bell = table.put(item("Exert one of your characters — Gain 1 lore."))
    table.put(exerted=True)
    table.put(card("Exert this character — Gain 1 lore."), drying=True)
    assert "activate" not in table.types
    able = table.put()
    assert table.use(bell).offered("choose_target") == [able.id]


@pytest.mark.parametrize(("is_itself", "lore"), [(True, 0), (False, 1)])
def test_other_holds_for_the_second_card_of_an_event(is_itself, lore):
    table = Table()
    text = "Whenever an opposing character challenges one of your other characters, gain 1 lore."
    watcher, friend = table.rival(card(text), exerted=True), table.rival(exerted=True)
    table.fight(table.put(), watcher if is_itself else friend)
    assert table.foe.lore == lore


def test_another_character_may_be_the_challenger():
    table = Table()
    text = "Whenever this character is challenged, another chosen character gets -2 {S} this turn."
    defender, challenger = table.rival(card(text), exerted=True), table.put()
    table.fight(challenger, defender).choose(challenger)
    assert defender.damage == 0


def test_they_is_this_character_once_it_is_readied():
    table = Table()
    text = (
        "Whenever you play another character, ready this character."
        " They can't quest for the rest of this turn."
    )
    host = table.put(card(text), exerted=True)
    assert table.play(card()).refused("quest", character=host) == "LC-41"


def test_lc_41_an_effect_does_not_move_a_character_that_cannot_move():
    table = Table()
    rooted = table.put(card("This character can't move to locations."))
    table.put(location())
    table.play(action("Move one of your characters to a location for free."), rooted)
    assert (rooted.at, table.state.question) == (None, "main")


def test_lc_68_a_waiting_trigger_follows_a_character_that_is_shifted():
    table = Table()
    base = table.put(card(name="Pim"))
    text = "Chosen character gets +1 {S} this turn. Whenever they quest this turn, gain 2 lore."
    table.play(action(text), base)
    table.play(card("Shift 1", name="Pim")).do("shift_onto", character=base).quest(base)
    assert table.me.lore == 3


@pytest.mark.parametrize(("damage", "lore"), [(0, 0), (1, 2)])
def test_the_past_tense_reads_a_card_as_it_left_play(damage, lore):
    table = Table()
    text = "Banish chosen character. If that character had damage, gain 2 lore."
    table.play(action(text), table.rival(damage=damage))
    assert table.me.lore == lore


def test_a_static_ability_can_weaken_the_challenger():
    table = Table()
    text = "While this character is being challenged, the challenging character gets -1 {S}."
    wary, plain = table.rival(card(text), exerted=True), table.rival(exerted=True)
    table.fight(table.put(), wary).fight(table.put(), plain)
    assert (wary.damage, plain.damage) == (1, 2)


def test_a_chosen_players_deck_is_milled():
    table = Table()
    table.play(action("Put the top 2 cards of chosen player's deck into their discard."))
    table.do("choose_player", seat=1)
    assert (len(table.keys("discard", 1)), len(table.keys("deck"))) == (2, 10)


def test_a_search_for_any_card_must_find_one_and_shows_nothing():
    table = Table()
    prize = item()
    table.add(prize, "deck")
    table.play(action("Search your deck for a card and put it into your hand. Shuffle your deck."))
    assert "decline" not in table.types
    assert table.pick(prize).keys("hand") == [prize.id]
    assert "revealed" not in {fact["type"] for fact in table.facts}


def test_either_of_two_inks_counts():
    table = Table()
    for ink in ("amber", "ruby", "steel"):
        table.put(card(inks=(ink,)))
    table.play(action("Gain 1 lore for each of your Ruby or Steel characters."))
    assert table.me.lore == 2


@pytest.mark.parametrize(
    ("variant", "usual"),
    [
        ("You can draw a card.", "You may draw a card."),
        (
            "Each opponent may discard a card. For each opponent who does, you gain 1 lore.",
            "Each opponent may discard a card. If they do, you gain 1 lore.",
        ),
        (
            "Exert chosen character. They also gain Ward this turn.",
            "Exert chosen character. They gain Ward this turn.",
        ),
        (
            "Exert chosen character. If they're already exerted, banish them instead.",
            "Exert chosen character. If they're exerted, banish them instead.",
        ),
        ("Dragon characters get +1 {S} this turn.", "All Dragon characters get +1 {S} this turn."),
    ],
)
def test_other_wordings_mean_the_same(variant, usual):
    assert action(variant).abilities == action(usual).abilities
