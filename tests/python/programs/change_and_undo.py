"""Searches that change a board, look at it and change it back."""
def placements(board, mark):
    for i, cell in enumerate(board):
        if cell == ".":
            board[i] = mark
            yield board
            board[i] = "."

board = list("x..o.")
print(["".join(b) for b in placements(board, "x")], board)
print(list(placements(board, "o")))
print(next(placements(board, "o")), board)

def queens(n, columns, used):
    row = len(columns)
    if row == n:
        yield tuple(columns)
        return
    for column in range(n):
        lines = {("|", column), ("/", row + column), ("\\", row - column)}
        if lines & used:
            continue
        columns.append(column)
        used |= lines
        yield from queens(n, columns, used)
        used -= lines
        columns.pop()

used = set()
print(list(queens(6, [], used)), used)
