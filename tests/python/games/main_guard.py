#!/usr/bin/env python3
import os
import sys

sys.setrecursionlimit(10000)

start = 60


def moves(n):
    """Subtract a divisor other than the number itself."""
    return [n - d for d in range(1, n) if not n % d]


def main():
    n = int(input("Number: "))
    print(*moves(n), sep=", ", file=sys.stdout)


if __name__ == "__main__":
    start = int(input("Start: "))
    main()
