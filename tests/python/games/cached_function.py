"""Take a Fibonacci number of stones"""
from functools import cache, lru_cache

start = 200


@cache
def fibonacci(i):
    return i if i < 2 else fibonacci(i - 1) + fibonacci(i - 2)


@lru_cache(maxsize=None)
def takes(n):
    found, i = [], 2
    while (take := fibonacci(i)) <= n:
        found.append(take)
        i += 1
    return found


def moves(n):
    return [n - take for take in takes(n)]
