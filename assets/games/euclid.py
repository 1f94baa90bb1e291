"""Euclid's game

Take a multiple of the smaller heap from the larger one.
The heaps start at {a} and {b}. You must take
something. Whoever empties a heap wins.
"""

from collections.abc import Iterator

a = 34  # 0..60
b = 12  # 0..60
start = (a, b)
assert min(start) >= 0, "A heap is negative."


def moves(a: int, b: int) -> Iterator[tuple[int, int]]:
    if a == 0 or b == 0:
        return  # The other player has emptied a heap.
    # Only the larger heap has anything in its range.
    for taken in range(b, a + 1, b):
        yield a - taken, b
    for taken in range(a, b + 1, a):
        yield a, b - taken


def draw(a: int, b: int) -> dict[str, object]:
    return {"heaps": [a, b], "name": f"{a} and {b}"}
