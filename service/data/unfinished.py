"""The mark that a restore leaves in a store until it is done. Nothing serves a marked store."""

from events.connection import Client
from events.keys import shared_key
from service.data.dump import DataError

#: Holds the checksum of the backup that is being restored.
RESTORING = shared_key("restoring")


def require_whole(client: Client) -> None:
    if client.exists(RESTORING):
        raise DataError(
            "A restore into this store has not finished. "
            "If it was interrupted, run `turnback restore` again with the same file."
        )
