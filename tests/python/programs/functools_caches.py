"""cache and lru_cache really cache."""
import functools
from functools import cache, lru_cache

@cache
def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)

@functools.lru_cache(maxsize=None)
def loud(a, b=0):
    print("computing", a, b)
    return [a, b]

@lru_cache
def paths(x, y):
    return 1 if x * y == 0 else paths(x - 1, y) + paths(x, y - 1)

@lru_cache(2)
def forgetful(n):
    print("miss", n)

print(fibonacci(90), paths(8, 8))
print(loud(1), loud(1), loud(1, 2), loud(1, b=2), loud(1, b=2), loud((1, "a")))
loud(1).append("shared")
print(loud(1))
loud.cache_clear()
print(loud(1))
for n in (1, 2, 1, 3, 1, 2):
    forgetful(n)
try:
    loud([1])
except TypeError as e:
    print(type(e).__name__)
