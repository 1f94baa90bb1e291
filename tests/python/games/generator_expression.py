"""Take a square"""
import math

start = 10**3


def moves(n):
    return (n - root**2 for root in range(1, math.isqrt(n) + 1))
