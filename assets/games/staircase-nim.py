"""Staircase Nim

Move any number of coins from one step to the step below.
From the lowest up, the steps hold {coins}.
Coins that leave the lowest step are out of the game.
Whoever moves the last coin wins.
"""

from collections.abc import Iterator

coins = (2, 1, 3, 2)  # On each step, the lowest first.
start = coins
assert all(n >= 0 for n in coins), "A count is negative."

Stairs = tuple[int, ...]


def moves(stairs: Stairs) -> Iterator[Stairs]:
    for step, count in enumerate(stairs):
        for moved in range(1, count + 1):
            after = list(stairs)
            after[step] -= moved
            if step > 0:
                after[step - 1] += moved
            yield tuple(after)


def draw(stairs: Stairs) -> dict[str, object]:
    return {"stairs": stairs}
