"""My Nim

Take an allowed number of stones.
"""

stones = 20  # 0..100
take = (1, 2, 3)
misere = False  # If True, the last stone loses.
start = stones


def moves(n: int) -> list[int]:
    return [n - k for k in take if k <= n]
