"""A knight that only nears the corner

One parameter has no default, so the position arrives whole.
"""
size = 12
start = (size - 1, size - 2)


def inside(x, y, low=0, high=size):
    return low <= x < high and low <= y < high


def moves(square, jumps=((-2, 1), (-2, -1), (1, -2), (-1, -2))):
    x, y = square
    return [(x + dx, y + dy) for dx, dy in jumps if inside(y=y + dy, x=x + dx)]


def label(x, y, files="abcdefghijklmnopqrstuvwxyz"):
    return files[x] + str(y + 1)
