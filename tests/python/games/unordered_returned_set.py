"""Take a digit

Subtract one of the number's own digits, but not a zero.
"""
start = 347  # 0..1000


def moves(n):
    return {n - int(digit) for digit in str(n)} - {n}
