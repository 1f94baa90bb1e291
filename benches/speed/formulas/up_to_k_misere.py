"""Take up to k, and the last stone loses"""

from collections.abc import Iterator

n = 20  # 0..100
k = 3  # 1..9
misere = True
start = n


def moves(n: int) -> Iterator[int]:
    yield from range(max(n - k, 0), n)
