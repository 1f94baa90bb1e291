"""Dictionaries, their order and their live views."""
ages = {"bo": 3, "al": 5, "bo": 4}
keys = ages.keys()
ages["cy"] = 1
ages["al"] += 1
print(ages, list(keys), len(keys), ages.values(), ages.items(), keys)
print(ages.get("x"), ages.get("x", 0), ages.setdefault("bo", 9), ages.setdefault("di", 9))
print(ages.pop("bo"), ages.pop("bo", None), ages.popitem(), ages)
ages.update({"al": 0}, ed=2)
ages.update([("fa", 7)])
print(ages, list(reversed(ages)), ("al", 0) in ages.items(), 7 in ages.values(), 7 in ages)
print(dict(a=1), dict(zip("ab", range(2))), dict.fromkeys("aba"), dict.fromkeys([1], 0), dict(["ab"]))
print({1: "a", 1.0: "b", True: "c"}, {1: 2, 3: 4} == {3: 4, 1: 2}, {1: 2} | {0: 0, 1: 3})
print({v: k for k, v in ages.items()}, sorted(keys & {"al", "zz"}), sorted(keys - {"al"}))
grid = {}
grid[0, 1] = "x"
grid.setdefault((2, 2), []).append(1)
kept = grid.copy()
grid |= {None: 0}
print(grid, kept.clear(), kept)
try:
    for key in ages:
        ages[key + "!"] = 0
except RuntimeError as e:
    print(type(e).__name__, len(ages))
