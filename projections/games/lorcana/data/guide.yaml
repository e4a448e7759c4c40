summary: A race to 20 lore. Turn cards into ink, play characters with it, and send them on quests.
minutes: [15, 30]

goals:
  - {table: {lore_to_win: true}, text: "Be first to your lore goal. A card has changed it: see the scores."}
  - text: Be the first to 20 lore, by questing with characters.

lessons:
  - title: Make ink
    text:
      - Once a turn you may put an inkable card from your hand into your inkwell. It stays there as 1 ink, which you can spend in every turn.
      - Ink a card in each of your first turns. Choose one that you cannot afford for a while.
    picture:
      cards: [old-barnaby-beekeeper, lucan-dray-dawn-herald]
      caption: The drop in its corner shows that the first card is inkable. The second is not.
  - title: Your turn
    modes: [gateway]
    text:
      - Your cards and ink are readied, and you draw a card. Then you ink a card or skip that, before anything else.
      - After that, play cards, quest and challenge in any order.
    picture:
      steps: [Ready and draw, Ink, "Play, quest, challenge"]
      caption: A turn of Gateway.
  - title: Your turn
    modes: [official, core, infinity, sealed, draft]
    text:
      - Before the game you may swap any cards of your first hand, once.
      - In each turn your cards and ink are readied, and you draw a card. Then you ink, play, quest and challenge in any order.
    picture:
      steps: [Ready, Draw, "Ink, play, quest, challenge"]
      caption: A turn.
  - title: Play and quest
    text:
      - Pay a card's cost in ink to play it. A new character is drying, and waits until your next turn.
      - From then on it can quest. You gain its lore, and it is exerted until your next turn.
    picture:
      cards: [tansy-wick-lamplighter]
      caption: A character for 1 ink. Its numbers are Strength, Willpower and lore.
  - title: Challenge
    text:
      - In place of questing, a character can challenge an exerted opposing character. Each deals its Strength to the other as damage.
      - Damage stays. A character whose damage reaches its Willpower is banished. So a character that quests is open to a challenge.
    picture:
      steps: [Strength 3 against Willpower 3, 3 damage, Banished]
      caption: The challenger takes damage in the same way.
  - title: Other cards
    modes: [official, core, infinity, sealed, draft]
    text:
      - An Action happens once. A Song is an Action that a character can sing, so that it costs no ink.
      - Items and Locations stay in play. A Location earns its lore by itself as your turn begins.
      - Running out of cards in your deck can lose the game.
    picture:
      cards: [round-of-the-harvest, pilgrims-lantern, candlemere-wayside-hospice]
      caption: A Song, an Item and a Location.

terms:
  Lore: The first player to 20 wins. A character earns its lore by questing, and a Location as your turn begins (LC-71).
  Ink / Inkwell / Ink ready: Each card in your inkwell is 1 ink to spend in every turn. You may add one inkable card a turn (LC-21).
  Inkable / Not inkable: Only an inkable card can go into your inkwell (LC-21).
  Cost: The ink that you pay to play the card (LC-25).
  Strength: The damage that it deals in a challenge (LC-31).
  Willpower: It is banished when its damage reaches this number (LC-33).
  Damage: It stays from turn to turn, and banishes the card when it reaches Willpower (LC-32).
  Exerted / Exert / Stays exerted: It has been used, and is readied as its player's turn begins. An exerted character can be challenged (LC-30).
  Ready: Not exerted. A ready character cannot be challenged (LC-13).
  Drying: It came into play this turn, so it cannot quest, challenge or sing yet (LC-27).
  Quest / Must quest: To exert a character and gain its lore (LC-29).
  Challenge: To exert a character and fight an exerted opposing one. Each deals its Strength to the other (LC-30).
  Banish / Banished: To put a card from play into the discard (LC-33).
  Character: A card that stays in play, and can quest or challenge from your next turn (LC-26).
  Action: It does what it says, and goes to the discard (LC-28).
  Song / Sing: An Action that you can pay for by exerting a character that costs at least as much (LC-49).
  Item: It stays in play and works at once. It cannot be challenged (LC-50).
  Location: It stays in play, earns its lore as your turn begins, and can always be challenged (LC-51).
  Move cost: The ink that you pay to move one of your characters to this Location (LC-53).
  Rush: It can challenge in the turn that it arrives (LC-57).
  Challenger: It has that much more Strength when it is the one that challenges (LC-58).
  Support: When it quests, it can lend its Strength to another character for the turn (LC-59).
  Evasive: Only a character with Evasive or Alert can challenge it (LC-60).
  Alert: It can challenge Evasive cards (LC-75).
  Vanish: It is banished once the opponent has chosen it for an Action (LC-76).
  Boost / Can boost: Once a turn, pay that much ink to put your deck's top card face down under it (LC-77).
  Under / Under a card: A card under another is not in play, and goes where the top card goes (LC-78).
  Bodyguard: It may arrive exerted. A challenger that can pick a Bodyguard must do so (LC-62).
  Ward: The opponent cannot choose it for an effect. It can still be challenged (LC-63).
  Resist: Each hit deals it that much less damage (LC-64).
  Reckless: It cannot quest, and must challenge if it can (LC-65).
  Singer: It sings as if it cost that much (LC-66).
  Sing Together: Several characters can sing it, if their costs add up to that number (LC-49).
  Shift: For that much ink, it can be played on top of your character of the same name, and takes its place (LC-67).
  Effect on this card / Can't / Cannot / Must be chosen / Takes no damage / No challenge damage / Ignores next damage / Ignores first damage: An effect changes the rules for this card while it lasts (LC-40).
  Ink colour / Amber / Amethyst / Emerald / Ruby / Sapphire / Steel: One of the six colours of ink. It matters for building a deck; any ink pays for any card (LC-05).
  The bag / Bag / Resolving: Abilities that have been set off wait in the bag, and happen one at a time. The player whose turn it is goes first (LC-43).
  By hand: Part of this card's text is not played for you. Its player carries that out with edits (LC-G16).
  Mulligan / Set aside: Before the game you may swap any cards of your hand, once (LC-10).
  Turn: The players' turns so far. The game is drawn when turn 200 ends (LC-74).
  Beginning: Your cards and ink are readied, your characters dry, and you draw a card (LC-12).
  Main / Act: The phase in which you play cards, quest and challenge, in any order (LC-18).
  End: End-of-turn abilities happen, and effects for this turn wear off (LC-19).
  Deck / Top of deck: You draw one card a turn. Except in Gateway, running out can lose the game (LC-72, LC-81).
  Hand: The cards that you can ink or play. There is no limit (LC-G2).
  Discard / In discard: Used Actions and banished cards. Anyone may look (LC-28).

tips:
  - {id: mulligan, offered: [keep_hand], text: "Tap costly cards to swap them for new ones, once. Cheap, inkable cards make a good start."}
  - {id: ink, offered: [ink], text: "Ink one card each turn: it becomes 1 ink for the rest of the game. Choose one that you cannot afford yet."}
  - {id: play, offered: [play], text: "You have the ink for a card. Tap it to play it. Your ink comes back each turn."}
  - {id: quest, offered: [quest], text: "Tap a lit character to quest. You gain its lore, but it can be challenged until your next turn."}
  - {id: challenge, offered: [challenge], text: "You can challenge an exerted character in place of questing. Each deals its Strength to the other."}
  - {id: drying, offered: [end_turn], table: {drying: true}, text: "A new character is drying. It can quest or challenge from its player's next turn."}
  - {id: end, offered: [end_turn], text: "When you are done, end the turn. Tap any unlit card to learn why it must wait."}
  - {id: damage, table: {damage: true}, text: "Damage stays. A card is banished when its damage reaches its Willpower."}
  - {id: sing, offered: [sing_with], text: "A character can sing this Song. That exerts it, and costs no ink."}
  - {id: shift, offered: [shift_onto], text: "With Shift, this card can go on top of your character of the same name, for the Shift cost."}
  - {id: bodyguard, offered: [enter], text: "A Bodyguard protects your other characters only while it is exerted."}
  - {id: bag, offered: [resolve_trigger], text: "Several of your abilities were set off at once. They all happen, in the order that you choose."}
  - {id: activate, offered: [activate], text: "One of your cards has an ability that you can use. Tap the card to see what it costs."}
  - {id: move, offered: [move], text: "A character can move to your Location for its move cost, even while exerted or drying."}

endings:
  lore: {won: "{winner} reached the lore goal"}
  empty_deck: {won: "{loser's} deck ran out"}

idle:
  - {places: [play], own: true, rule: LC-16, text: First ink a card or skip the Ink step.}
  - {places: [play], own: false, rule: LC-30, text: "It is your opponent's. To challenge an exerted character or a Location, first choose one of your own characters."}
  - {places: [discard], rule: LC-28, text: "It is in the discard, where only a card's ability can reach it."}
  - {places: [under], rule: LC-78, text: A card under another is not in play.}
  - {places: [set_aside], rule: LC-11, text: It is set aside. You draw its replacement when you keep your hand.}
