"""Knock down one pin, or two that stand together"""

from collections.abc import Iterator

n = 20  # 0..100
start = [n]


def split_moves(n: int) -> Iterator[list[int]]:
    yield from ([a, n - k - a] for k in (1, 2) for a in range((n - k) // 2 + 1))
