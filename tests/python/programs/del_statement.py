"""Deleting names, items, slices and attributes."""
items = list(range(12))
del items[0], items[-1]
del items[2:4]
del items[::3]
print(items)
del items[::-2]
print(items)
table = {"a": 1, "b": 2, "c": 3}
del table["a"]
table["a"] = 4
print(table)
alias = items
del items
try:
    print(items)
except NameError as e:
    print(type(e).__name__, alias)
for container, key in ((table, "z"), (alias, 9), ((1, 2), 0), ("ab", 0)):
    try:
        del container[key]
    except Exception as e:
        print(type(e).__name__)

class Box:
    size = 1

box = Box()
box.size = 2
del box.size
print(box.size)
