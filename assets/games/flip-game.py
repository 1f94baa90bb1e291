"""Flip Game II

Flip two neighbouring pluses to minuses.
The row is {state}, and more adds pluses
at its end. Whoever cannot move loses. Each run
of pluses is a part, and has its length for a name.
"""

from collections.abc import Iterator

state = "++++++-+++"
more = 0  # 0..80
assert not state.strip("+-"), "Use + and -."
assert more >= 0, "more is negative."
runs = (state + "+" * more).split("-")
start = [len(run) for run in runs if run]


def split_moves(n: int) -> Iterator[list[int]]:
    for before in range(n // 2):
        yield [run for run in (before, n - 2 - before) if run]


def draw(n: int) -> dict[str, object]:
    return {"pins": [n], "faces": ("+", "−"), "verb": "flip"}
