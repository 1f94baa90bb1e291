"""What is evaluated first, once, or not at all."""
def at(label, value=None):
    print(label, end=" ")
    return label if value is None else value

print(at(1) + at(2) * at(3), at(2) ** at(1) ** at(3))
print(at(1) < at(2) < at(0) < at(9), at(0) and at(1), at(0) or at(2) or at(3))
print(at("then") if at("test", 0) else at("else"), at("item") in at("box", ["item"]))
print({at("k1"): at("v1"), at("k2"): at("v2")}, {at("k"): at("v") for _ in [0]})
print(at("function", max)(at(1), *at("star", [5]), key=at("key", abs)))
row = [0, 0, 0]
at("list", row)[at("index", 1)] = at("value", 5)
at("list", row)[at("index", 1)] += at("value", 5)
print(at("list", row)[at(0):at(3):at(1)])
i = 0
i, row[i] = 2, 7
row[i], i = 8, 0
i = row[i] = 1
print(row, i)
order = [1, 2, 0]
order[0], order[order[0]] = order[order[0]], order[0]
print(order)

def late():
    total = 1
    def bump():
        nonlocal total
        total += 10
        return 100
    total += bump()
    return total, total + bump(), bump() + total

print(late(), row + [row.pop()], row)
