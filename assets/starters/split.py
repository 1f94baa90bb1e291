"""Split

Take from a heap, and leave what the code allows.
"""

from collections.abc import Iterator

stones = 12  # 0..100
start = [stones]
# By the amount taken: add 1 if it may leave
# nothing, 2 for one heap, and 4 for two.
code = "0.77"
may_be_equal = True


def split_moves(n: int) -> Iterator[list[int]]:
    for taken, digit in enumerate(code.replace(".", "")):
        left = n - taken
        if int(digit) & 4:
            for a in range(1, left // 2 + 1):
                if may_be_equal or a != left - a:
                    yield [a, left - a]
        if int(digit) & 2 and left > 0:
            yield [left]
        if int(digit) & 1 and left == 0:
            yield []
