"""Prometheus metrics: what one server has answered, and how the whole store is doing."""
