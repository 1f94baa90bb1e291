"""Tic-tac-toe

Mark empty cells in turn, to get three in a line first.
X begins. A full board with no line is a draw.
"""

from collections.abc import Iterator

start = "........."  # Row by row: X, O, or . for empty.


def moves(board: str) -> Iterator[str]:
    mark = "O" if board.count("X") > board.count("O") else "X"
    for i in range(9):
        if board[i] == ".":
            yield board[:i] + mark + board[i + 1 :]


def result(board: str) -> str | None:
    rows = [board[0:3], board[3:6], board[6:9]]
    columns = [board[0::3], board[1::3], board[2::3]]
    diagonals = [board[0::4], board[2:7:2]]
    lines = rows + columns + diagonals
    if "XXX" in lines or "OOO" in lines:
        return "loss"  # The other player made the line.
    return None if "." in board else "draw"


def label(board: str) -> str:
    rows = [board[0:3], board[3:6], board[6:9]]
    return "\n".join(" ".join(row) for row in rows)
