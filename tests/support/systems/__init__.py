"""Imitations of other systems. Python runs each one's `sitecustomize` as any process starts."""

import os
from pathlib import Path


def imitating(system):
    """The variables under which a command, and all that it starts, seem to run on that system."""
    folders = [str(Path(__file__).parent / system), os.environ.get("PYTHONPATH")]
    return {"PYTHONPATH": os.pathsep.join(filter(None, folders))}
