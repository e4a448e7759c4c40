"""What the events mean. Pure code, except the repositories."""
