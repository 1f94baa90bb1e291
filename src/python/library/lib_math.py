"""The part of math that is not in builtins/math.rs."""

from typing import Any

from _machine import refuse

pi = 3.141592653589793
tau = 2 * pi
e = 2.718281828459045
inf = float("inf")
nan = float("nan")


def prod(iterable: Any, /, *, start: Any = 1) -> Any:
    for item in iterable:
        start = start * item
    return start


def isclose(a: float, b: float, *, rel_tol: float = 1e-9, abs_tol: float = 0.0) -> bool:
    return a == b or abs(a - b) <= max(rel_tol * max(abs(a), abs(b)), abs_tol) < inf


def fsum(items: Any, /) -> float:
    """Keeps the sum exactly, as floats that do not overlap, and rounds once."""
    parts: list[float] = []
    for item in items:
        carry, kept = item + 0.0, []
        for part in parts:
            total = carry + part
            lost = carry - (total - part) if abs(part) > abs(carry) else part - (total - carry)
            kept += [lost] if lost else []
            carry = total
        if not abs(carry) < inf:
            refuse("fsum() of what is not finite")
        parts = kept + [carry]
    total = lost = 0.0
    while parts and not lost:
        part = parts.pop()
        total, lost = total + part, part - (total + part - total)
    # What looked like a tie is none if the parts below lean the same way.
    if parts and lost * parts[-1] > 0 and total + 2 * lost - total == 2 * lost:
        return total + 2 * lost
    return total
