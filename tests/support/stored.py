"""Looking at all that Redis holds."""

_READERS = {
    b"string": lambda pipeline, key: pipeline.get(key),
    b"hash": lambda pipeline, key: pipeline.hgetall(key),
    b"list": lambda pipeline, key: pipeline.lrange(key, 0, -1),
    b"zset": lambda pipeline, key: pipeline.zrange(key, 0, -1, withscores=True),
    b"set": lambda pipeline, key: pipeline.smembers(key),
    b"stream": lambda pipeline, key: pipeline.xrange(key),
}


def everything_stored(client):
    """Each key's contents."""
    keys, pipeline = client.keys(), client.pipeline(transaction=False)
    for key in keys:
        pipeline.type(key)
    for key, kind in zip(keys, pipeline.execute(), strict=True):
        _READERS[kind](pipeline, key)
    return dict(zip((key.decode() for key in keys), pipeline.execute(), strict=True))


def changed_keys(before, after):
    return {key for key in before.keys() | after.keys() if before.get(key) != after.get(key)}
