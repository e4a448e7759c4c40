"""Serving the app: granian in front, Flask in a thread pool, and streams on the event loop."""
