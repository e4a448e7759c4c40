"""What the rules and the cards do once a move is chosen."""
