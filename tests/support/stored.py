"""What a Redis holds."""


async def keys_holding(redis, text):
    found = []
    async for key in redis.scan_iter(count=1000):
        read = {b"hash": redis.hgetall, b"stream": redis.xrange, b"string": redis.get}.get(await redis.type(key))
        if read and repr(text.encode())[2:-1] in repr(await read(key)):
            found.append(key.decode())
    return found


async def keys_without_lifetime(redis):
    names = [key async for key in redis.scan_iter(count=1000)]
    async with redis.pipeline(transaction=False) as pipeline:
        for key in names:
            pipeline.ttl(key)
        return {key.decode() for key, ttl in zip(names, await pipeline.execute(), strict=True) if ttl == -1}
