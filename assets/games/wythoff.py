"""Wythoff's game

Walk the queen left, down or diagonally, and
be first to reach the corner. She starts {a}
across and {b} up. That is the same as two heaps:
take any number from one, or as many from both.
"""

from collections.abc import Iterator

a = 5  # 0..60
b = 8  # 0..60
start = (a, b)
assert min(start) >= 0, "A heap is negative."
Heaps = tuple[int, int]


def moves(a: int, b: int) -> Iterator[Heaps]:
    for k in range(1, a + 1):
        yield a - k, b
    for k in range(1, b + 1):
        yield a, b - k
    for k in range(1, min(a, b) + 1):
        yield a - k, b - k


def draw(a: int, b: int) -> dict[str, object]:
    return {
        "plane": (a + 1, b + 1),
        "tokens": {"queen": (a, b)},
        "goal": (0, 0),
        "axes": ("a", "b"),
        "name": f"{a} and {b}",
    }
