"""Moore's Nim

Take any numbers of stones from up to {k} heaps at once.
The heaps are {heaps}. You must take something.
Whoever takes the last stone wins.
With k = 1 this is ordinary Nim.
"""

from collections.abc import Iterator
from itertools import product

heaps = (2, 3, 4, 5)
k = 2  # 1..4
start = heaps
assert all(n >= 0 for n in heaps), "A heap is negative."

Heaps = tuple[int, ...]


def moves(before: Heaps) -> Iterator[Heaps]:
    sizes = [range(heap + 1) for heap in before]
    for after in product(*sizes):
        changed = sum(x != y for x, y in zip(before, after))
        if 1 <= changed <= k:
            yield after


def draw(before: Heaps) -> dict[str, object]:
    return {"heaps": before}
