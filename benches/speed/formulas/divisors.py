"""Subtract a divisor other than the number itself"""

from collections.abc import Iterator

n = 20  # 1..100
start = n


def moves(n: int) -> Iterator[int]:
    yield from (n - d for d in range(1, n // 2 + 1) if n % d == 0)
