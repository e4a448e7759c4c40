from projections.games.lorcana.printer.effects import effects_words
from projections.games.lorcana.vocabulary import Effect


def test_each_step_of_a_card_says_whose_it_is():
    steps = (Effect(do="lose_lore", amount=2, by="opponent"), Effect(do="gain_lore", amount=2))

    assert effects_words(steps) == "your opponent must lose 2 lore, then you gain 2 lore"
