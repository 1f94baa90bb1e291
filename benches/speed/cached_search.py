"""Solves a rule file by the usual recursive search with @cache, as a baseline for Nimscope's speed.

usage: python3 cached_search.py FILE

Prints the outcome, the number of positions, and the seconds of the search. The search never leaves a loop
early, so it visits every position, as Nimscope does. It is for games with no cycles, `result` or `misere`.
"""

import inspect
import runpy
import sys
import threading
import time
from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

# Each call through @cache takes room on the C stack, and a game can be as long as it has positions.
STACK_BYTES = 512 * 1024 * 1024
RECURSION_LIMIT = 1_000_000


def search(moves: Callable[..., Iterable[Any]], start: Any) -> str:
    # Two searches, so that neither pays at each position for asking how to call the rule.
    @cache
    def wins_whole(position: Hashable) -> bool:
        won = False
        for after in moves(position):
            if not wins_whole(after):
                won = True
        return won

    @cache
    def wins_unpacked(*position: Hashable) -> bool:
        won = False
        for after in moves(*position):
            if not wins_unpacked(*after):
                won = True
        return won

    unpacks = len(inspect.signature(moves).parameters) > 1
    began = time.perf_counter()
    won = wins_unpacked(*start) if unpacks else wins_whole(start)
    seconds = time.perf_counter() - began
    positions = (wins_unpacked if unpacks else wins_whole).cache_info().currsize
    return f"{'win' if won else 'loss'} {positions} {seconds:.3f}"


def search_for_points(moves: Callable[..., Iterable[Any]], start: Any) -> str:
    @cache
    def lead(*position: Hashable) -> int:
        best = None
        for points, after in moves(*position):
            worth = points - lead(*after)
            if best is None or worth > best:
                best = worth
        return best or 0

    began = time.perf_counter()
    outcome = "win" if lead(*start) > 0 else "loss" if lead(*start) < 0 else "draw"
    return f"{outcome} {lead.cache_info().currsize} {time.perf_counter() - began:.3f}"


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    rules = runpy.run_path(sys.argv[1])
    if "result" in rules or rules.get("misere"):
        sys.exit("this search knows only games in which a player with no move loses")
    sys.setrecursionlimit(RECURSION_LIMIT)
    threading.stack_size(STACK_BYTES)
    # Unlike a bare thread, a pool passes an exception on, so a failure shows in the exit status.
    with ThreadPoolExecutor(max_workers=1) as pool:
        solver, name = (search, "moves") if "moves" in rules else (search_for_points, "scored_moves")
        print(pool.submit(solver, rules[name], rules["start"]).result())


if __name__ == "__main__":
    main()
