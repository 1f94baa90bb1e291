"""Walk a king to the corner"""

from collections.abc import Iterator

x = 5  # 0..40
y = 8  # 0..40
start = (x, y)


def moves(x: int, y: int) -> Iterator[tuple[int, ...]]:
    yield from ((a, b) for a, b in ((x - 1, y), (x, y - 1), (x - 1, y - 1)) if a >= 0 and b >= 0)
