"""My Count Up

Add to a running sum, without passing the target.
Whoever cannot move loses.
"""

target = 23  # 0..100
add = (1, 2, 3, 4)
start = 0


def moves(total: int) -> list[int]:
    return [total + k for k in add if total + k <= target]
