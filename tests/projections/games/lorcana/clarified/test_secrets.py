"""Clarifications on who sees a card."""

import json

from projections.games.lorcana import GAME
from tests.projections.games.lorcana.clarified.register import clarifies
from tests.projections.games.lorcana.real import NO, YES, body, real
from tests.projections.games.lorcana.table import action


def views(t):
    return json.dumps([GAME.view(t.state, seat) for seat in (0, 1)])


@clarifies("Mickey Mouse - Detective")
def test_nobody_sees_a_card_inked_from_the_deck(t):
    t.stack(secret := body())
    t.play("Mickey Mouse - Detective", YES)
    assert t.has("inkwell", secret)
    assert json.dumps(secret.id) not in json.dumps(t.facts) + views(t)


@clarifies("Fishbone Quill")
def test_a_card_that_an_effect_inks_is_not_shown(t):
    t.add(secret := body(inkable=False))
    t.use(t.put("Fishbone Quill"), secret)
    assert t.has("inkwell", secret) and not t.was_shown(secret)
    assert all(1 not in fact.get("seen_by", ()) for fact in t.facts)


@clarifies("Mufasa - Betrayed Leader")
def test_a_revealed_card_goes_back_into_the_deck(t):
    t.stack(top := action("Gain 1 lore."))
    t.play(action("Banish chosen character."), t.put("Mufasa - Betrayed Leader"), YES)
    assert t.keys("deck")[-1] == top.id and t.seen("deck", 0, 1)["cards"] is None


@clarifies("Mulan - Reflecting")
def test_a_revealed_song_that_is_not_played_goes_back_on_top(t):
    t.stack("Be Prepared")
    t.quest(t.put("Mulan - Reflecting"), YES, NO)
    assert t.keys("deck")[-1] == real("Be Prepared").id and t.count("deck") == 11
