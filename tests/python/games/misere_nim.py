"""Marienbad: whoever takes the last match loses"""
rows = [1, 3, 5, 6]
misere = True
start = tuple(rows)


def moves(rows):
    return [
        tuple(sorted(rows[:i] + (left,) + rows[i + 1:]))
        for i, row in enumerate(rows)
        for left in range(row)
    ]
