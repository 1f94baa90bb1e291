"""Take one less than a prime"""
from bisect import bisect_right

LIMIT = 5000
start = 400

is_prime = [False, False] + [True] * (LIMIT - 1)
for p in range(2, int(LIMIT ** 0.5) + 1):
    if is_prime[p]:
        is_prime[p * p::p] = [False] * len(range(p * p, LIMIT + 1, p))
takes = [p - 1 for p, prime in enumerate(is_prime) if prime]
assert takes[:4] == [1, 2, 4, 6], "the sieve is wrong"


def moves(n):
    for take in takes[:bisect_right(takes, n)]:
        yield n - take
