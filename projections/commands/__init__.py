"""All that a person or a job can do, one function each. Nothing else writes.

A command takes the `Runtime`, then the id of what it changes, then plain or typed values. It
returns values that its caller may keep, or raises a `RejectedError`. It knows nothing of HTTP or
Celery, and holds one stream at a time.
"""
