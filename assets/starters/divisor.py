"""My Divisor Game

Subtract a divisor of the number.
Whoever cannot move loses.
"""

start = 12  # 1..100


def moves(n: int) -> list[int]:
    return [n - x for x in range(1, n) if n % x == 0]
