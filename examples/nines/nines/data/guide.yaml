summary: A tiny game of tricks, in which both players hold the numbers 1 to 9.
minutes: [2, 3]
goals:
  - text: Take five of the nine tricks.
lessons:
  - title: Tricks
    text:
      - Each player plays one card. The higher card takes the trick, and its player leads the next.
    picture: {cards: [n4, n5], caption: The 5 takes this trick.}
terms:
  Tricks / Trick: The rounds that a player has won. Five win the game (NI-4).
tips:
  - {id: play, offered: [play], text: Tap a card to play it. Win by as little as you can.}
endings:
  tricks: {won: "{winner} took five tricks"}
idle:
  - {places: [played], rule: NI-2, text: It has been played.}
