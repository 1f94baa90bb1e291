"""My game

Take 1, 3 or 4 stones.
Whoever cannot move loses.
"""

stones = 20  # 0..60
start = stones


def moves(n: int) -> list[int]:
    # The positions that one move leads to.
    return [n - k for k in (1, 3, 4) if k <= n]
