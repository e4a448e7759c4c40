summary: A quick duel of mercenaries and dice. Match runes for mana, and wear down your rival's life.
minutes: [10, 15]

goals:
  - text: Bring your opponent's life from 20 to 0.

lessons:
  - title: Your turn
    text:
      - A turn begins by itself. You draw a card, the mana that you spent comes back, and you get one more.
      - In Deployment you play cards. In Combat you attack. There is no way back from Combat.
    picture:
      steps: [Draw, Deployment, Combat]
      caption: The phases of every turn.
  - title: Play cards with mana
    text:
      - The number in a card's corner is its cost. Tap a lit card to play it.
      - A mercenary stays on your battlefield, and can attack from your next turn. A spell goes on one of your mercenaries and helps it.
    picture:
      cards: [pike-levy, whetted-steel]
      caption: A mercenary and a spell, each for 2 mana.
  - title: Combos pay you
    text:
      - Show three or four cards with the same Rune Power, or of the same suit, from your hand or your battlefield.
      - A combo costs nothing and you keep the cards. You gain mana for good, and most combos also draw cards.
    picture:
      cards: [pike-levy, bramble-archer, shoal-reader]
      caption: Three cards of Rune Power 2 are a Triad, which gains you 1 mana.
  - title: Attack
    text:
      - Each mercenary can attack once a turn. In a challenge, both mercenaries add a die to their power, and the lower total is discarded.
      - Once your opponent has no mercenary, attack directly. They lose life equal to your power, plus your die, less their die.
    picture:
      dice: [5, 2]
      caption: A direct attack with power 3 and these dice takes 3 + 5 − 2 = 6 life.

terms:
  Life: You begin with 20, and lose at 0. Only direct attacks and card effects take it (DV-05).
  Mana / Committed: It pays for cards. What you spend is committed, and comes back at your next turn with one more (DV-20).
  Cost: The mana that you pay to play the card (DV-19).
  Rune Power / Rune: The number printed on the card. Equal numbers make a combo, and it is a mercenary's power before any bonus (DV-G17).
  Power: Rune Power with every bonus. It is added to the die in an attack (DV-24).
  Suit / Strength / Dexterity / Intelligence: The three suits are Strength, Dexterity and Intelligence. Cards of one suit make a suited combo (DV-04).
  Mercenary / Mercenaries: A fighter that stays on your battlefield. While you have one, you cannot be attacked directly (DV-21).
  Spell / Spells / Casting / Attached: It goes on one of your mercenaries, and stays until that one is defeated (DV-23).
  Host / Bearer: The mercenary that a spell is on (DV-G9).
  Turn: The players' turns so far. The game is drawn when turn 200 ends (DV-43).
  Draw: The first phase. Your mana comes back, you draw a card and you gain 1 mana (DV-14).
  Deployment: The phase in which you play cards and announce combos (DV-18).
  Combat: The phase in which each of your mercenaries may attack once (DV-G10).
  Challenge / Attacking: An attack on a mercenary. Both add a die to their power, and the lower total is discarded (DV-35).
  Direct attack: An attack on a player who has no mercenary. It takes your power plus your die, less their die (DV-40).
  Die / Dice / Roll: Each side of an attack rolls one six-sided die. The attacker's is shown first (DV-34).
  Combo: Three or four matching cards that you show from your hand or battlefield. It costs nothing, and gains you mana (DV-25).
  Triad: Three cards of one Rune Power. You gain 1 mana (DV-29).
  Suited Triad: Three cards of one suit. You gain 1 mana and draw a card (DV-30).
  Quad: Four cards of one Rune Power. You gain 1 mana and draw 2 cards (DV-31).
  Suited Quad: Four cards of one suit. You gain 2 mana and draw 2 cards (DV-32).
  Marked / Served: It has served in that kind of combo, and can do so again only from the battlefield, beside a card that has not. T, ST, Q and SQ are Triad, Suited Triad, Quad and Suited Quad (DV-G16).
  Picked: It is in the combo that is being put together (DV-27).
  New: It arrived this turn, so it cannot attack yet (DV-22).
  Attacked: It has had its one attack of this turn (DV-G10).
  Swift: It can attack in the turn that it arrives (DV-G24).
  Guard: While a player has a guard, only their guards can be challenged (DV-G24).
  Steadfast: It wins a challenge on equal totals (DV-G24).
  Warded: It cannot be weakened, and its spells cannot be dispelled (DV-G24).
  Deck: The cards still to be drawn. Running out does not lose the game (DV-G7).
  Hand: At most 7 cards. You discard one before drawing into a full hand (DV-07).
  Discard: Defeated mercenaries, their spells and discarded cards. Anyone may look (DV-35).
  Battlefield: Where a player's mercenaries stand (DV-21).

tips:
  - {id: deploy, offered: [deploy], text: "Lit cards are those that you can pay for. Tap a mercenary to deploy it. Your mana comes back each turn."}
  - {id: combo, offered: [announce_combo], text: "You hold a combo. Announce it: it is free, you keep the cards, and you gain mana for good."}
  - {id: pick, offered: [pick_combo_card], text: "Tap the lit cards, one at a time, to show your combo."}
  - {id: deployment, offered: [end_deployment], text: "When you have played all that you want, end Deployment. Tap any unlit card to learn why it must wait."}
  - {id: cast, offered: [cast], text: "A spell goes on one of your mercenaries and stays there. Tap it, and then its host."}
  - {id: direct, offered: [attack_life], text: "Your opponent has no mercenary. Attack directly to take life: your mercenary risks nothing."}
  - {id: challenge, offered: [choose_attacker], text: "Tap a mercenary to challenge with it. Both add a die to their power, and the lower one is discarded."}
  - {id: new, offered: [end_turn], table: {new: true}, text: "A mercenary cannot attack in the turn that it arrives, unless it is Swift."}
  - {id: guard, offered: [choose_defender], table: {keywords: guard}, text: "While your opponent has a Guard, you can challenge only a Guard."}
  - {id: discard, offered: [discard], text: "A hand holds 7 cards. Choose one to give up before you draw."}

endings:
  life: {won: "{loser's} life reached 0", unwon: "both players' life reached 0"}

idle:
  - {places: [battlefield], own: true, rule: DV-13, text: Mercenaries attack in Combat. End Deployment when you have played your cards.}
  - {places: [battlefield], own: false, rule: DV-33, text: "It is your opponent's. To challenge it, first choose one of your own mercenaries in Combat."}
  - {places: [spells], rule: DV-G9, text: A spell stays on its host and works by itself.}
  - {places: [discard], rule: DV-18, text: "It has been discarded. Cards are played from your hand."}
