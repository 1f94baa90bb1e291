"""Tic-tac-toe

Noughts and crosses: get three in a line first.
The players mark empty squares in turn.
X begins, unless O has more marks at the start.
A full board with no line is a draw.
"""

from collections.abc import Iterator

start = "........."  # Row by row: X, O, or . for empty.


def to_move(board: str) -> str:
    lead = board.count("X") - board.count("O")
    if lead == 0:
        return "O" if start.count("O") > start.count("X") else "X"
    return "O" if lead > 0 else "X"


def lines(board: str) -> list[str]:
    rows = [board[0:3], board[3:6], board[6:9]]
    columns = [board[0::3], board[1::3], board[2::3]]
    return rows + columns + [board[0::4], board[2:7:2]]


assert len(start) == 9 and not start.strip("XO."), "A board is nine of X, O and ."
assert abs(start.count("X") - start.count("O")) <= 1, "One player has had too many turns."
assert to_move(start) * 3 not in lines(start), "The player to move has a line already."


def moves(board: str) -> Iterator[str]:
    mark = to_move(board)
    for i in range(9):
        if board[i] == ".":
            yield board[:i] + mark + board[i + 1 :]


def result(board: str) -> str | None:
    made = lines(board)
    if "XXX" in made or "OOO" in made:
        return "loss"  # The other player made the line.
    return None if "." in board else "draw"


def label(board: str) -> str:
    rows = [board[0:3], board[3:6], board[6:9]]
    return "\n".join(" ".join(row) for row in rows)


def draw(board: str) -> dict[str, object]:
    # The two ends of each line, in the order of lines().
    ends = [(0, 2), (3, 5), (6, 8), (0, 6), (1, 7), (2, 8), (0, 8), (2, 6)]
    picture: dict[str, object] = {"grid": lines(board)[:3]}
    for line, (first, last) in zip(lines(board), ends):
        if line in ("XXX", "OOO"):
            picture["line"] = divmod(first, 3), divmod(last, 3)
    return picture
