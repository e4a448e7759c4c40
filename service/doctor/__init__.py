"""The checks of `turnback doctor`. They start no server and change nothing."""
