"""What is stored: the event envelope, its hash chain and the Redis store."""
