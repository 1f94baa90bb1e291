"""Prints src/python/library/names.txt: the names that real Python has, so that one we lack is not taken for a slip.

    python3 list_names.py > ../../src/python/library/names.txt
"""

import builtins
import collections
import functools
import textwrap

MODULES = "string re datetime collections heapq bisect copy math random statistics itertools functools operator typing"


def starred(module):
    names = {}
    exec(f"from {module} import *", names)
    return names


def groups():
    yield "builtins", dir(builtins)
    for module in MODULES.split():
        yield module, starred(module)
    values = [0, 0.0, "", (), [], set(), frozenset(), {}, range(0), {}.keys(), {}.values(), {}.items(), (x for x in ())]
    values += [collections.deque(), collections.Counter(), collections.OrderedDict(), collections.defaultdict()]
    for value in values:
        yield f"type {type(value).__name__}", dir(value)
    yield "type function", dir(functools.cache(len)) + dir(functools.partial(len))
    yield "type type", dir(type)


for owner, names in groups():
    public = sorted({name for name in names if not name.startswith("_")})
    for line in textwrap.wrap(" ".join(public), 100):
        print(f"{owner}: {line}")
