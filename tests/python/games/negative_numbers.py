"""Towards zero, from either side

Division rounds down and a remainder takes the divisor's sign, which shows only below zero.
"""
x = -37  # -60..60
y = 11  # -60..60
start = x, y


def nearer(n):
    sign = (n > 0) - (n < 0)
    options = [n - sign, n // 3, -n >> 1, n % -5, int(n / 4)]
    return [option for option in options if abs(option) < abs(n)]


def moves(x, y):
    return [(to, y) for to in nearer(x)] + [(x, to) for to in nearer(y)]


def label(x, y):
    return f"({x:+d}, {y:+4})"
