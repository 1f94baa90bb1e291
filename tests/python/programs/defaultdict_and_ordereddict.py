"""Dictionaries that fill themselves, and ones that reorder."""
import collections
from collections import OrderedDict, defaultdict

groups = defaultdict(list)
for word in ("tea", "nim", "eat", "min", "go"):
    groups["".join(sorted(word))].append(word)
print(dict(groups), groups.get("x"), "x" in groups, groups["x"], "x" in groups)
nested = collections.defaultdict(lambda: defaultdict(int))
nested["a"]["b"] += 2
nested["a"]["c"] -= 1
print({key: dict(inner) for key, inner in nested.items()}, defaultdict(int, {1: 2}) == {1: 2})
try:
    defaultdict(None)[0]
except KeyError as e:
    print(type(e).__name__)

recent = OrderedDict((letter, i) for i, letter in enumerate("abcd"))
recent.move_to_end("a")
recent.move_to_end("d", last=False)
print(recent, list(recent))
print(recent.popitem(), recent.popitem(last=False), list(recent.items()))
print(OrderedDict(a=1, b=2) == OrderedDict(b=2, a=1), OrderedDict(a=1, b=2) == {"b": 2, "a": 1})
