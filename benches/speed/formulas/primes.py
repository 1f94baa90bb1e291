"""Take a prime"""

from collections.abc import Iterator

n = 20  # 0..100
start = n


def moves(n: int) -> Iterator[int]:
    yield from (n - k for k in range(2, n + 1) if all(k % d for d in range(2, int(k**0.5) + 1)))
