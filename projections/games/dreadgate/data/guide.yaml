summary: A skirmish on a 5x5 board. Walk your units through the gate, or cut down those who try.
minutes: [20, 40]

goals:
  - {modes: [standard, standard_2v2], text: "Get 20 vitality through the gate, or kill 15."}
  - {modes: [tactical, tactical_2v2], text: Kill every enemy unit. The last side standing wins.}
  - {table: {contest: stage_two}, text: "Stage two: kill every enemy unit to win."}
  - {modes: [campaign, campaign_2v2], text: "Send units through the gate, up to 30. Only they fight the last battle."}

lessons:
  - title: Two ways to score
    modes: [standard, standard_2v2]
    text:
      - Vitality is a unit's health. A unit that steps on the gate leaves the board and scores the vitality that it has left. 20 of those points win.
      - An enemy that you kill scores its printed vitality. 15 of those win too.
    picture: &race
      grid: [". . . rival:sword .", ". . . . .", ". . .:gate . .", ". . .:↑ . .", ". . own:sword . ."]
      caption: Your unit arrives on the edge, two steps from the gate.
  - title: The last side standing
    modes: [tactical, tactical_2v2]
    text:
      - There is no gate. You are out once every unit of your deck is dead.
      - You are also out if you end three turns in a row with no unit on the board, so keep one there.
    picture:
      grid: [". . . . .", ". . . rival:sword .", ". . .:↗ . .", ". own:sword . . .", ". . . . ."]
      caption: Units arrive on the edge, and close in to attack.
  - title: Two stages
    modes: [campaign, campaign_2v2]
    text:
      - A unit that steps on the gate leaves the board and scores its vitality, which is the health that it has left. Stage one ends when a side has 30.
      - Only the units that went through come back for stage two. There the last side standing wins.
    picture: *race
  - title: Teams
    modes: [standard_2v2, tactical_2v2, campaign_2v2]
    text:
      - You and your teammate win together and share your scores. Each has their own turn, hand and units.
  - title: Pay with cards
    text:
      - Tap a lit card, choose where it goes, and then pay its cost. Each other card that you recycle from your hand pays 1.
      - Your units can pay too. Influence pays for units, Talent points for talents, and Gold for items.
    picture:
      cards: [marsh-rat, marshal-orrin-vale]
      caption: A unit costs its vitality. A legend gives Influence, which pays for later units.
  - title: Four action points
    text:
      - You have 4 action points (AP) a turn. Moving a unit, attacking and drawing a card take 1 each. You draw in no other way.
      - Playing a card takes no AP. But the turn ends with your last AP, so play cards first.
    picture:
      steps: [Play cards, "Move, attack or draw, 4 times", The turn ends]
      caption: A turn. A unit can move and attack from the turn after it arrives.
  - title: Attack and block
    text:
      - An attack deals the unit's attack as damage. The target may block, which takes its defense off that.
      - A unit that attacks, blocks or pays with Influence or Talent points is occupied. It does nothing more until its owner's next turn.
    picture:
      steps: [Attack 7, Blocked with defense 5, 2 damage]
      caption: Damage comes off vitality, and stays. At 0 the unit dies.

terms:
  Beyond: The units that went through the gate, and their score. Each is worth the vitality that it had left (DG-06).
  Kills: The printed vitality of the enemy units that have died. 15 wins a Standard game (DG-05).
  Gate: A unit that steps on it leaves the board, and scores the vitality that it has left (DG-53).
  AP / Action points: Action points. You have 4 a turn, and a move, an attack or a draw takes 1. Cards take none (DG-31).
  Cost / Paid / Plays: What you pay to play the card, by recycling other cards or with your units (DG-39).
  Recycle / Recycling: To put a card from your hand under your deck. Each pays 1 of any cost (DG-37).
  Vitality: A unit's health, and what it scores at the gate. At 0 it dies (DG-25).
  Attack / Talent attack: The damage that a unit deals. Attacking takes 1 AP and occupies the unit (DG-60).
  Defense: It is taken off an attack's damage if the unit blocks (DG-65).
  Block: To take a unit's defense off an attack on it. That occupies the unit (DG-64).
  Speed: How many spaces a unit can go in one maneuver (DG-50).
  Range: How far a unit can attack, in a straight line (DG-G13).
  Maneuver / Maneuvered: A unit's move, for 1 AP. Each unit has one a turn (DG-51).
  Occupied / Occupy / Unoccupy: An occupied unit cannot move, attack, block or pay until its owner's next turn (DG-73).
  Just arrived / Fresh: It was deployed this turn, so it cannot move or attack yet. It can pay (DG-44).
  Airborne / Flying / Flyer: In the air it passes over units, and only ranged attacks, flyers and effects reach it. It must land to enter the gate (DG-59).
  Influence: A legend gives it to pay for a unit of its craft, or a universal one. That occupies the legend (DG-40).
  Talent points: A skill unit gives them to pay for a talent. That occupies the unit (DG-40).
  Gold: It pays for items without occupying the unit, and comes back each turn (DG-G7).
  Unit: A fighter on the board. It arrives on a vacant space of the edge (DG-43).
  Units: How many units the player has alive, on the board or not. At 0 they are out (DG-G40).
  In reserve / Reserve: The vitality of the player's units that are still in hand or deck (DG-G39).
  Empty turns: The turns in a row that the player has ended with no unit on the board. At 3 they are out (DG-G40).
  Out: This player has no unit left, and takes no more turns (DG-G40).
  Legend: A unit that gives Influence (DG-19).
  Skill: A skill unit gives Talent points (DG-20).
  Universal: It has no craft. Any Influence pays for a universal unit (DG-21).
  Craft / Artifice / Champion / Divine / Engineering / Hinter / Sorcery: One of the six families of cards. A unit takes only its own craft's Influence (DG-G6).
  Unique: A deck has one copy at most (DG-13).
  Talent / Glyph: A card with an effect, paid for with Talent points. A talent printed on a unit occupies that unit (DG-G21).
  Item: It goes on one of your units, or on a space, and is paid for with Gold (DG-45).
  Attachment: An item or a lasting talent on this unit. It leaves the board with the unit (DG-G25).
  Place: It lies on a space, and works on whoever stands there. Only recycling pays for it (DG-46).
  Instant / Instant window: A card that you can play in an enemy's turn. You are asked whenever you hold any card, so being asked gives nothing away (DG-G30).
  Swift: It can maneuver twice a turn, for 1 AP each (DG-G19).
  Haste: It can move and attack in the turn that it arrives (DG-G19).
  Infiltrate: It can stop on a space that holds one enemy (DG-G15).
  Double attack: It can attack twice a turn (DG-61).
  Retaliate: When it blocks, it deals that much damage to the attacker (DG-66).
  Turn: The players' turns so far. The game is drawn when turn 200 ends (DG-G36).
  Reset: The start of your turn, when your units stop being occupied (DG-30).
  Action: The phase in which you play cards and spend AP (DG-31).
  After action: The end of the turn, when end-of-turn effects happen (DG-34).
  Tactical: A game with no gate, which the last side standing wins (DG-G40).
  Stage one: The race to 30 through the gate. Only the units that get through go on (DG-09).
  Stage two: The battle of the units that went through the gate. The last side standing wins (DG-11).
  Deck: Each draw takes 1 AP. Running out does not lose the game (DG-35).
  Hand: Cards to play, or to recycle as payment. There is no limit (DG-G2).
  Boneyard: Dead units and used cards. Anyone may look (DG-72).
  Removed / Set aside: Cards that have left the game, for stage two or with a player who is out (DG-G41).

tips:
  - {id: play, offered: [draw], text: "Begin with a unit: tap a lit card. Cards take no action points. You pay by giving up other cards."}
  - {id: place, offered: [choose_target], table: {step: target}, text: "Tap one of the lit choices. A new unit arrives on the edge of the board."}
  - {id: pay, offered: [pay_recycle], text: "Tap cards in your hand to recycle them. Each goes under your deck and pays 1."}
  - {id: supply, offered: [pay_occupy, pay_gold], text: "A lit unit can pay in place of cards. Unless it pays Gold, it then rests until your next turn."}
  - {id: ap, offered: [draw], text: "You have 4 action points (AP). A draw, a move or an attack takes 1, and the last one ends your turn."}
  - {id: move, offered: [begin_maneuver], text: "Tap a lit unit to move it, for 1 AP. Move before you attack: an attack ends that unit's turn."}
  - {id: gate, offered: [maneuver], table: {gate: true}, text: "Head for the gate. A unit that steps on it leaves the board, and scores the vitality that it has left."}
  - {id: attack, offered: [begin_attack], text: "An enemy is in range. An attack takes 1 AP, and your unit cannot block until your next turn."}
  - {id: join, offered: [add_attacker], text: "More units can join this attack for the same 1 AP. The target can block only one of them."}
  - {id: block, offered: [block], text: "Blocking takes your defense off the damage. The unit cannot block again in this turn."}
  - {id: instant, offered: [pass], text: "You may answer with an Instant. You are asked even if you hold none: if no card is lit, pass."}
  - {id: talent, offered: [use_talent], text: "One of your units has a talent. Using it occupies the unit until your next turn."}
  - {id: empty, offered: [end_turn], table: {empty_turns: true}, text: "A player who ends three turns in a row with no unit on the board is out."}
  - {id: stage, table: {contest: stage_two}, text: "Stage two has begun. Your deck's only units are those that went through the gate."}

endings:
  beyond: {won: "{winner} got 20 vitality through the gate"}
  kills: {won: "{winner} killed 15 vitality"}
  last_standing: {won: "{loser} had no unit left standing"}
  no_survivors: {unwon: no unit got through the gate to fight in stage two}

idle:
  - {places: [board], own: true, rule: DG-33, text: "You have no AP left, so your units are done for this turn."}
  - {places: [board], own: false, rule: DG-60, text: "It is not your unit. To attack an enemy, first choose one of your own units that has it in range."}
  - {places: [fixtures, attachments], rule: DG-45, text: "It is in play, and works by itself."}
  - {places: [beyond], rule: DG-53, text: It has gone through the gate and is off the board.}
  - {places: [boneyard, removed, set_aside], rule: DG-G35, text: "It is out of play, and does not come back to your hand."}
