"""`slots`: the slot ranges that spread the store evenly over a Redis Cluster."""

import click

from events.keys import PARTITIONS
from events.slots import even_ranges


@click.command()
@click.argument("primaries", type=click.IntRange(1, PARTITIONS))
def slots(primaries: int) -> None:
    """Print the slots to give each primary of a Redis Cluster.

    Each line has a primary's first and last slot, for CLUSTER ADDSLOTSRANGE, and how many of the
    64 partitions they hold.
    """
    for each in even_ranges(primaries):
        click.echo(f"{each.first} {each.last} {each.partitions}")
