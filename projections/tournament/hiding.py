"""Whether lists show a tournament. Its link works either way."""

from collections.abc import Mapping

#: Fields of its record, set or absent. Only its staff find an unlisted one in lists, and they find
#: an archived one only when they ask for those.
UNLISTED = "unlisted"
ARCHIVED = "archived"
FLAGS = (UNLISTED, ARCHIVED)
#: Set once it has been unlisted, and kept. From then on the index must follow that flag.
EVER_UNLISTED = "ever_unlisted"


def flags(record: Mapping[str, str]) -> dict[str, bool]:
    return {name: name in record for name in FLAGS}
