"""Walk a knight towards the corner"""

from collections.abc import Iterator

x = 5  # 0..40
y = 8  # 0..40
start = (x, y)


def moves(x: int, y: int) -> Iterator[tuple[int, ...]]:
    leaps = ((x - 2, y + 1), (x - 2, y - 1), (x + 1, y - 2), (x - 1, y - 2))
    yield from ((a, b) for a, b in leaps if a >= 0 and b >= 0)
