# Lethal enough to reach every Death Save result and every fate.
characters:
  - name: Zoë Brandt
    wounds: 3
    melee: 3
    skills: {athletics: 2, lore: 1}
    feats: [Crit, Grim Resolve]
    potions: [Bitter Tonic]
  - name: Old Fenwick
    wounds: 2
    ranged: 2
    skills: {lore: 3}
    spells: [Mend, Stay Death, Raise Dead]
    shadowed: true
feats:
  - name: Grim Resolve
    trigger: combat_start
    effect: {do: add_chits, amount: 2}
enemies:
  - name: Barrow Wight
    rank: elite
    wounds: 3
    difficulty: 6
    cards:
      - name: Cold Touch
        target: one_character
        effect: {do: enemy_attack, damage: 6, difficulty: 11}
  - name: Pale King
    rank: boss
    wounds: 5
    difficulty: 7
    cards:
      - name: Dirge
        target: all_characters
        effect: {do: enemy_attack, damage: 4, difficulty: 10}
scenario:
  name: The Barrow
  combats:
    - name: The Threshold
      props: [capstone]
      enemies: [Barrow Wight, Barrow Wight]
    - name: The Throne
      improvised_weapon: grave spade
      variants:
        - {name: standard, enemies: [Pale King]}
        - {name: hard, players: 3-6, enemies: [Pale King, Grave Hound]}
