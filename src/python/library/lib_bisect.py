"""Binary search in sorted sequences."""

from typing import Any


def _place(a: Any, x: Any, lo: int, hi: int | None, key: Any, passes_equals: bool) -> int:
    if lo < 0:
        raise ValueError("lo must be non-negative")
    end = len(a) if hi is None else hi
    while lo < end:
        middle = lo + (end - lo) // 2
        item = a[middle] if key is None else key(a[middle])
        if not x < item if passes_equals else item < x:
            lo = middle + 1
        else:
            end = middle
    return lo


def bisect_left(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> int:
    return _place(a, x, lo, hi, key, False)


def bisect_right(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> int:
    return _place(a, x, lo, hi, key, True)


def insort_left(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> None:
    a.insert(_place(a, x if key is None else key(x), lo, hi, key, False), x)


def insort_right(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> None:
    a.insert(_place(a, x if key is None else key(x), lo, hi, key, True), x)


bisect = bisect_right
insort = insort_right
