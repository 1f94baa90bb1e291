"""Chase

A chaser (C) tries to catch a runner (R), who makes for the den.
C starts at {chaser}, R at {runner}, and the den is at {den}.
They take turns to walk along one road, the chaser first.
The chaser wins when they meet, and the runner by reaching
the den while it is empty. An endless chase is a draw.
"""

chaser = 2  # 0..7
runner = 0  # 0..7
start = (chaser, runner, "chaser")  # And whose turn it is.

_map = """\
0-1-2-5-6
|   |
4---3-7"""
_roads = [[1, 4], [0, 2], [1, 3, 5], [2, 4, 7], [0, 3], [2, 6], [5], [3]]
_across = [0, 1, 2, 2, 0, 3, 4, 3]
_down = [0, 0, 0, 1, 1, 0, 0, 1]
den = 6
assert all(0 <= n <= 7 for n in (chaser, runner, den)), "Use 0 to 7."


def moves(chaser: int, runner: int, turn: str) -> list[tuple[int, int, str]]:
    if turn == "chaser":
        return [(to, runner, "runner") for to in _roads[chaser]]
    return [(chaser, to, "chaser") for to in _roads[runner]]


def result(chaser: int, runner: int, turn: str) -> str | None:
    if chaser == runner:
        return "win" if turn == "chaser" else "loss"
    if runner == den:
        return "win" if turn == "runner" else "loss"
    return None


def label(chaser: int, runner: int, turn: str) -> str:
    board = _map.replace(str(chaser), "C").replace(str(runner), "R")
    return board.replace(str(den), "D") + f"\n{turn[0].upper()} to move"


def draw(chaser: int, runner: int, turn: str) -> dict[str, object]:
    mover = turn[0].upper()
    return {
        "graph": [(a, b) for a in range(8) for b in _roads[a]],
        "places": dict(enumerate(zip(_across, _down))),
        "tokens": {"C": chaser, "R": runner},
        "goal": den,
        "turn": mover,
        "name": f"C{chaser} R{runner}, {mover} next",
    }
