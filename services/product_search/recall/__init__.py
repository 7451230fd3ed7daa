"""Need to candidate pool: the cache, the fast tool and the deep graph."""
