"""My game

Take 1, 3 or 4 stones.
Whoever cannot move loses.
"""

stones = 20  # 0..60
start = stones


def moves(n: int) -> object:
    # Yield each position that one move leads to.
    for take in (1, 3, 4):
        if take <= n:
            yield n - take
