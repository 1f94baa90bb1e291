"""Add or double, two heaps

Add one stone to either heap, or double either heap.
The heaps start at {a} and {b}. Whoever brings
their sum to {goal}, or past it, wins.
"""

from collections.abc import Iterator

a = 7  # 1..69
b = 31  # 1..69
goal = 77
start = (a, b)


def moves(a: int, b: int) -> Iterator[tuple[int, int]]:
    yield a + 1, b
    yield a * 2, b
    yield a, b + 1
    yield a, b * 2


def result(a: int, b: int) -> str | None:
    if a + b >= goal:
        return "loss"  # The other player got here first.
    return None


def draw(a: int, b: int) -> dict[str, object]:
    return {"heaps": [a, b], "name": f"{a} and {b}"}
