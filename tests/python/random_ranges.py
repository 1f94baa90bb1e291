"""Makes rule files with odd top levels, and solves each game of a range alone under real Python.

    python3 random_ranges.py COUNT

Prints one JSON object a line: the `text`, and for each j in 0..2 and k in 0..5 the outcome, the Grundy value and the
moves to the end, or null if that game raises an exception.
"""

import json
import random
import sys

OPENING = """\
from collections import defaultdict, deque
from functools import cache, partial
j = {j}
k = {k}
m = 2
m += 1
takes = [1, 3]
other = [2]
lazy = None
seen = defaultdict(int)
source = iter(range(1, 50))
class Box:
    size = 1
    items = [1]
box = Box()
def get(): return 2
def late(): return m
@cache
def once(): return m
def setup(x):
    global lazy
    if lazy is None: lazy = x
def counter():
    total = 1
    def step(by=0):
        nonlocal total
        if by: total += by
        return total
    return step
step = counter()
"""

NUMBERS = ["j", "k", "k", "k + j", "2", "4", "m", "len(takes)", "takes[-1]", "other[0]", "get()", "late()", "once()"]
NUMBERS += ["step()", "box.size", "len(seen)", "next(source)", "seen[k]"]
STATEMENTS = [
    "m = {x}",
    "m += {x}",
    "takes.append({x})",
    "takes += [{x}]",
    "takes = takes + [{x}]",
    "takes[0] = {x}",
    "if {x} in takes[1:]: takes.remove({x})",
    "if {x} == 3: takes.append(2)",
    "if {x} == 0: m = 1",
    "if {x} > 2: other = takes",
    "other = takes",
    "other = takes[:]",
    "other.append({x})",
    "for i in range({x}): other[0] += 1",
    "for m in range({x}): pass",
    "setup({x})",
    "step({x})",
    "once()",
    "if {x} % 2: once.cache_clear()",
    "seen[{x}]",
    "box.size = {x}",
    "Box.size = {x}",
    "box.items.append({x})",
    "Box.items = takes",
    "def get(x={x}): return x",
    "def get(): return j",
    "get = partial(max, 1, {x})",
    "get = late if {x} > 2 else get",
    "unused = {x}",
    "assert {x} != 4",
    "misere = {x} > 3",
    "try: m = 6 // ({x} - 2)\nexcept ZeroDivisionError: pass",
]
AMOUNTS = ["takes", "takes", "other", "[1, m]", "[1, get()]", "[2, late()]", "[1, once()]", "[lazy or 1, 4]", "[1, 2]"]
AMOUNTS += ["[1, step()]", "[1, box.size]", "box.items", "[1, len(seen)]", "[1, 2 + (other is takes)]", "[1, j]"]
STARTS = ["start = 7 + {x}", "start = 2 * k + {x}", "start = 11", "start = 5\nstart += k", "start = k + 3 * j"]


def template(seed):
    rng = random.Random(seed)
    lines = rng.choices(STATEMENTS, k=rng.randint(0, 5))
    lines.insert(rng.randint(0, len(lines)), rng.choice(STARTS))
    lines = [line.format(x=rng.choice(NUMBERS)) for line in lines]
    moves = f"def moves(n): return [n - t for t in {rng.choice(AMOUNTS)} if 0 < t <= n]"
    lines.insert(rng.randint(0, len(lines)), moves)
    return "\n".join(lines) + "\n"


def solved(text):
    # Imported only now, so that main has already turned off the writing of bytecode.
    from plain_solver import explore, find_grundy_values, find_outcomes

    rules = {"__name__": "rules"}
    try:
        exec(text, rules)
        _, leads_to, endings = explore(rules)
    except Exception:
        return None
    outcomes, moves_to_end = find_outcomes(leads_to, endings)
    return [outcomes[0], find_grundy_values(leads_to, endings).get(0), moves_to_end[0]]


def main():
    sys.dont_write_bytecode = True
    for seed in range(int(sys.argv[1])):
        rest = template(seed)
        answers = [solved(OPENING.format(j=j, k=k) + rest) for j in range(3) for k in range(6)]
        print(json.dumps({"text": OPENING.format(j=1, k=1) + rest, "answers": answers}))


main()
