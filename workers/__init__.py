"""Celery tasks, bots and the relay."""
