"""Loading and writing a stream of any kind."""
