summary: A war for ground. Raise an army and push the front, field by field, to the enemy's home.
minutes: [25, 45]

goals:
  - {modes: [duel], text: "Capture the enemy's home, field by field."}
  - {modes: [2v2], text: "With your teammate, capture both enemy homes."}

lessons:
  - title: Push the front
    text:
      - You begin with nine fields. As your turn ends, each of your units captures the field that it stands on, if that field borders one of yours and no enemy is on it.
      - Capture a player's home and they are out. So is a player who must draw from an empty deck.
    picture:
      grid: ["rival rival:castle rival", "rival rival rival", "rival rival:sword rival", "own own:↑ own", "own own own", "own own:castle own"]
      caption: A unit steps over the front. It captures that field at the end of the turn.
  - title: Teams
    modes: [2v2]
    text:
      - Your teammate's fields support your captures. Each of you has their own turn, hand, resources and units.
  - title: Spend resources
    text:
      - Each turn you collect your income and draw a card. Resources pay for cards, and you keep what you do not spend.
      - Units enter on your back row. Equipment improves a unit, and an event happens once. A field card covers one of your fields, often for more income.
    picture:
      cards: [spearhand, farm, volley]
      caption: A unit, a field and an event.
  - title: Move, then attack
    text:
      - Activate each unit once a turn, even one that has just entered. It may move, and then attack a unit in range.
      - The target does not hit back. Damage stays, and a unit is destroyed when it has no health left.
    picture:
      steps: [Activate, Move or stay, Attack, End the activation]
      caption: Finish with one unit before you go on to the next.
  - title: React
    text:
      - A React event answers an enemy's card, move, attack or capture, and happens before it. Save a resource or two for that.
      - You are asked whenever you have a card and a resource. If nothing is lit, pass.
    picture:
      cards: [sidestep]
      caption: A React event.

terms:
  Resources / Resource: They pay for cards. You keep what you do not spend, also for reactions (WT-21).
  Income: The resources that you collect as each of your turns begins (WT-21).
  Fields / Field: A field is a space's card. You capture one by ending your turn with a unit on it, next to a field of yours and with no enemy there (WT-30).
  Home: The field to defend. If it is captured, its player is out (WT-02).
  Home Field: Text that works only on the card that began as your home (WT-11).
  Face down / Face-down field / Blank field: A field with no text. Nobody may look at its card (WT-13).
  Hole: A destroyed field. Units cannot go through it, but shots pass over it (WT-33).
  Capture / Captures: At the end of your turn your unit takes the field that it is on, if it borders one of yours and no enemy is there. A Capture event can be played just afterwards (WT-30).
  Back row: Your home and the fields to its left and right. Your units enter there (WT-24).
  Cost: The resources that you pay to play the card (WT-23).
  Damage: What a unit's attack deals. Damage that a unit has taken stays on it (WT-G13).
  Health: How much more damage the unit can take. With none left it is destroyed (WT-G13).
  Range: How many steps away it can attack. 0 is its own field (WT-34).
  Movement: How many steps it can move up, down, left or right (WT-34).
  Armour: Each attack on it deals that much less. Effects ignore it (WT-G30).
  Activated / Activate: A unit is activated once a turn, to move and then attack (WT-27).
  Unit: A fighter. It can be activated in the turn that it enters (WT-27).
  Event: It does what it says, and is discarded (WT-07).
  Equipment / Equip / Loose / Bearer: It improves the unit that bears it. When that unit falls it lies loose, and any unit there can pick it up for its equip cost (WT-10).
  Weapon: It gives its bearer one more attack in each activation, with its own damage and range (WT-09).
  React / Reaction: An event that answers an opponent's card, move, attack or capture, and happens first (WT-36).
  Stack: What has been announced and has yet to happen. The latest happens first (WT-38).
  Mulligan / Set aside: Before the game you may set cards aside, and draw one fewer than that (WT-18).
  Eliminated: This player's home was captured, or their deck ran out (WT-G27).
  Turn: The players' turns so far. The game is drawn when turn 200 ends (WT-G28).
  Setup: The time before the first turn, when each player keeps or changes their hand (WT-19).
  Main: The phase in which you play cards and activate units, in any order (WT-23).
  End: End-of-turn effects happen, and then your units capture (WT-29).
  Deck: You draw one card a turn, and each capture uses one. If you must draw and cannot, you are out (WT-03).
  Hand: The cards that you can play. There is no limit (WT-G6).
  Discard: Used events, destroyed cards and captured fields. Anyone may look (WT-31).

tips:
  - {id: mulligan, offered: [mulligan], text: "Keep this hand if it has a cheap unit. If you set cards aside, you draw one fewer."}
  - {id: play, offered: [play], table: {step: main}, text: "Lit cards are those that you can pay for. Units take ground, and fields often add income."}
  - {id: target, offered: [choose_target], table: {step: target}, text: "Tap one of the lit choices. Units enter on your back row, on or beside your home."}
  - {id: activate, offered: [activate], text: "Tap a lit unit to move it and then attack. Each unit can do so once a turn, even a new one."}
  - {id: advance, offered: [move], text: "Head for the enemy. End your turn on an enemy field that borders yours, and you capture it."}
  - {id: attack, offered: [begin_attack], text: "The target does not hit back, and its damage stays. Take care: your own units can be hit too."}
  - {id: finish, offered: [end_activation], text: "End this unit's activation to go on with your turn."}
  - {id: save, offered: [end_turn], text: "When you are done, end the turn. You keep the resources that you have not spent."}
  - {id: react, offered: [pass], table: {step: react}, text: "You may answer with a React event. You are asked even if you hold none: if no card is lit, pass."}
  - {id: captured, offered: [pass], table: {step: capture_event}, text: "You took a field, so the front has moved. Only a Capture event can be played now."}
  - {id: loose, offered: [begin_equip], text: "Equipment lies on your unit's field. It can pick that up for the equip cost."}

endings:
  capture: {won: "{loser's} home was captured"}
  deck_out: {won: "{loser} had to draw from an empty deck"}

idle:
  - {places: [units], own: true, rule: WT-G10, text: Finish the activation that you have begun first.}
  - {places: [units], own: false, rule: WT-28, text: "It is not your unit. To attack it, activate one of yours, get in range and choose an attack."}
  - {places: [fields], rule: WT-11, text: "It is part of the board, and works by itself."}
  - {places: [loose], rule: WT-10, text: "To pick it up, choose a unit of yours on its field in your main phase."}
  - {places: [discard, set_aside], rule: WT-23, text: "It is out of play. Cards are played from your hand."}
