"""Break a bar along a line, and keep the larger piece"""

from collections.abc import Iterator

x = 5  # 1..40
y = 8  # 1..40
start = (x, y)


def moves(x: int, y: int) -> Iterator[tuple[int, ...]]:
    yield from ((a, y) for a in range((x + 1) // 2, x))
    yield from ((x, b) for b in range((y + 1) // 2, y))
