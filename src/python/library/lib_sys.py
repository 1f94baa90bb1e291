"""What contest programs use of sys without needing the system. All printing goes to one console."""

maxsize = 2**63 - 1
stdout = object()
stderr = object()


def setrecursionlimit(limit: int, /) -> None:
    pass
