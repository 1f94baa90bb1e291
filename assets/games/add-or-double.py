"""Add or double

Add one or double the number, to reach {goal} first.
It starts at {start}. Passing the goal counts as reaching it.
"""

start = 32  # 1..128
goal = 129


def moves(heap: int) -> list[int]:
    return [heap + 1, heap * 2]


def result(heap: int) -> str | None:
    if heap >= goal:
        return "loss"  # The other player got here first.
    return None


def draw(heap: int) -> dict[str, object]:
    return {"track": goal, "at": heap}
