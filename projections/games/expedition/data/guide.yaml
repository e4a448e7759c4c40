summary: A co-operative adventure with dice. A party of heroes fights through the moderator's combats.
minutes: [10, 40]

goals:
  - {referee: true, text: "Run the combats for the party. You neither win nor lose."}
  - text: Together, defeat every enemy in each combat.

lessons:
  - title: One party
    text:
      - Each player has one character, and all win or lose together. The moderator runs the enemies, and has no side.
      - Win every combat to win. You lose when no character is left standing.
    picture:
      steps: [Combat, Death Saves, Interlude, Next combat]
      caption: After a combat, the fallen try to wake, and the party can heal.
  - title: The deck says who acts
    text:
      - One card is turned at a time. Your symbol gives you a turn, and an enemy's card has that enemy act. An Edge card adds a chit to the party's Reserve.
      - In your turn you have one main action. Attack, use a spell or a potion, or try a Maneuver to earn chits. Then end your turn.
    picture:
      grid: ["own:sun rival:skull .:coin own:moon"]
      caption: A character's card, an enemy's, an Edge card, and another character's.
  - title: Roll three dice
    text:
      - Every test is three twelve-sided dice. A die succeeds if it reaches the Difficulty with your rating added.
      - Each success deals 1 damage in an attack, or stops 1 when you defend. After a roll, each chit that you spend adds 1 to a die.
    picture:
      dice: [11, 7, 8]
      caption: With rating 1 against Difficulty 9, the 11 and the 8 succeed. One chit would save the 7.
  - title: Shots need cover
    text:
      - You can shoot, or cast an attack spell, only while an ally holds the front line. Ask one for cover. If they agree, they must attack in melee in their next turn.
  - title: Falling
    text:
      - Your health is counted in Wounds. At 0 you are unconscious until someone heals you.
      - If you are still down after the combat, you play rock, paper, scissors against the moderator for your life.
    picture:
      grid: [".:rock .:paper .:scissors"]
      caption: A win wakes you, a tie leaves you stable, and a loss is a Mortal Wound.

terms:
  Health / Wounds / Wound: The Wounds that it can still take. At 0 a character falls unconscious, and an enemy is defeated (EX-G4).
  Difficulty: What a die must reach, with the rating added, to succeed. An enemy's is for attacks on it (EX-G3).
  Test / Die / Dice / Roll / Success / Short: A test is three twelve-sided dice. Each succeeds if it reaches the Difficulty with the rating and any chits added (EX-10).
  Reserve / Chit / Chits: The party's chits. After your roll, each one that you spend adds 1 to a die. They are lost when the combat ends (EX-14).
  Melee: Added to each die of a close attack. Each success deals 1 damage (EX-23).
  Ranged: Added to each die of a shot or an attack spell. Those need an ally on the front line (EX-30).
  Defense: Added to each die when an enemy attacks you. Each success stops 1 damage (EX-42).
  Skill / Skills / Athletics / Persuasion / Stealth / Lore / Perception: A Skill is added to each die of a Maneuver that tests it (EX-37).
  Maneuver / Maneuvers / Approach / Improvise: A main action that tests a Skill, and earns the party a chit for each success. Its number is the usual Difficulty (EX-38).
  Main action / Main: An attack, a spell, a potion or a Maneuver. You have one a turn (EX-20).
  Simple action / Simple: Readying, stowing or picking up a weapon, or using a prop. You have two a turn (EX-19).
  Move: There is no map, so a move changes nothing (EX-18).
  Prop / Props: A part of the scene, for the story. Using one changes nothing (EX-G12).
  Front line / Cover: This character has promised a melee attack in their next turn. Until then the others can shoot (EX-31).
  Weapon / Weapon ready / Weapon stowed / Weapon lost / Unarmed: Without a weapon in hand, a melee attack deals 1 damage at most. A stowed one can be readied, and a lost one returns after the combat (EX-G12).
  Improvised weapon: A weapon from the scene for an unarmed character. The moderator may set a penalty on its dice (EX-G12).
  Feat: A character's own talent. Some work by themselves, and others are offered when they apply (EX-24).
  Spells and potions / Spell / Potion / Charge / Charges: Using one is a main action. Its charges are the uses left for the whole Expedition (EX-G13).
  Significator / Sun / Moon / Star / Oak / Wave / Flame: Each character has a symbol. When a card with it is turned, that character takes a turn (EX-16).
  Edge: This card adds a chit to the Reserve, unless a player uses an Edge Feat in its place (EX-34).
  Opposition: This card has its enemy do what it says (EX-39).
  Rank / Minion / Elite / Boss: Minions are the weakest enemies, elites are stronger, and a boss is the strongest (EX-06).
  Number: It tells enemies of the same kind apart. Each has its own cards in the deck (EX-G6).
  You: Your own character. It takes a turn whenever its symbol's card is turned (EX-16).
  Defeated: This enemy has no Wounds left, and its cards are skipped (EX-G7).
  Able: Conscious and not dying. The party loses when nobody is (EX-G8).
  Unconscious: At 0 Wounds. The character takes no turns until healed (EX-44).
  Stable: Unconscious, with no further Death Save to make. Healing wakes them (EX-49).
  Dying: Carried along, and never able to act. They die when the Expedition ends, unless a spell stays it (EX-54).
  Dead: Only the spell Raise Dead brings them back (EX-58).
  Shadowed: They lived through a Mortal Wound. The next one kills (EX-57).
  Death Save / Death Saves / Throw: After a combat, each fallen character plays rock, paper, scissors against the moderator. A win wakes them (EX-46).
  Mortal Wound / Fate: A lost Death Save. The player chooses to die, to linger dying, or to live on Shadowed (EX-51).
  Votes to abandon: The Expedition ends as a loss once the players all vote so (EX-G8).
  Moderator: Runs the scenario and aims the enemies, and neither wins nor loses (EX-01).
  Encounter / Variant / Standard / Hard: Before each combat, the moderator chooses its variant, which says what enemies come (EX-G6).
  Combat: A fight, until no enemy or no character stands. Winning the last one wins the Expedition (EX-60).
  Interlude: The rest after a combat, in which the party can use healing spells and potions (EX-G9).
  Turn: The characters' turns so far. The party loses if it has not won by the end of turn 200 (EX-61).
  Deck / Encounter Deck: Its cards are turned one at a time, and say who acts. It is shuffled again when it is spent (EX-08).
  Turned: The cards that have been turned since the last shuffle (EX-09).

tips:
  - {id: attack, offered: [attack], text: "Your card was turned, so it is your turn. Tap an enemy to attack: each die that succeeds deals 1 damage."}
  - {id: chits, offered: [spend_chit], text: "Each chit adds 1 to a die. Spend only if there are enough to cover what the die is short."}
  - {id: end, offered: [end_turn], table: {main_action_used: true}, text: "You have one main action a turn, and you have used it. End your turn."}
  - {id: maneuver, offered: [maneuver], text: "In place of attacking you can try a Maneuver. Each success earns a chit for anyone's later roll."}
  - {id: cover, offered: [request_cover], text: "To shoot or cast an attack spell, first ask an ally for cover. Asking is free."}
  - {id: commit, offered: [commit], text: "If you agree, the others can shoot, and you must attack in melee in your next turn."}
  - {id: use, offered: [use], text: "A lit spell or potion can be used now. Its charges must last the whole Expedition."}
  - {id: edge, offered: [use_edge], text: "An Edge card gives the party a chit. You may use your Feat in its place."}
  - {id: weapon, offered: [ready_weapon, grab_weapon], text: "Unarmed, you deal little damage. Taking up a weapon leaves you your main action."}
  - {id: save, offered: [throw], text: "A Death Save is rock, paper, scissors. If the player wins, the character wakes with 1 Wound."}
  - {id: fate, offered: [choose_fate], text: "Only a Shadowed character lives on unaided, and the next Mortal Wound kills them."}
  - {id: interlude, offered: [finish_interlude], text: "Wounds carry over to the next combat, so this is the time to heal."}
  - {id: variant, offered: [begin_combat], text: "Choose the enemies for this combat. Standard suits a new party."}
  - {id: aim, offered: [enemy_target], text: "Choose whom the enemy attacks. That character rolls to defend."}
  - {id: test, offered: [set_test], text: "Choose the Skill that fits this Maneuver, and how hard it is. Each success earns the party a chit."}

endings:
  victory: {won: "the last combat is won"}
  defeat: {unwon: "no character was left standing"}
  abandoned: {unwon: "the players voted to abandon the Expedition"}
  timeout: {unwon: "a player's clock ran out"}
  turn_limit: {unwon: "the last combat was not won within 200 turns"}
  tiebreak: {unwon: "time was called before the last combat was won"}

idle:
  - {places: [enemies], rule: EX-20, text: "Only a standing enemy can be attacked, as the one main action of a character's turn."}
  - {places: [turned], rule: EX-08, text: "This card is from the Encounter Deck. It says who acts, and nobody plays it."}
  - {places: [abilities], rule: EX-24, text: "It is not one that you can use now. A Feat works by itself, or is offered to its holder when it applies."}
