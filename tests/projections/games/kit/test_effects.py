from projections.games.kit.effects import Modifier, Vocabulary, bonus, expire


def test_a_vocabulary_files_a_function_under_each_of_its_words():
    words = Vocabulary()

    @words.word("heal")
    @words.word("mend")
    def heal(life):
        return life + 1

    assert words == {"heal": heal, "mend": heal}
    assert heal(1) == 2


def test_modifiers_add_up_by_stat_until_their_own_moment():
    modifiers = [Modifier("attack", 3, "turn"), Modifier("attack", -1, "round")]
    modifiers.append(Modifier("move", 2, "turn"))
    assert [bonus(modifiers, stat) for stat in ("attack", "move", "range")] == [2, 2, 0]
    expire(modifiers, "turn")
    assert modifiers == [Modifier("attack", -1, "round")]
