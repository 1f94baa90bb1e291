"""Which error each slip gives, and which handlers catch it."""
slips = [
    lambda: [1][1], lambda: ()[-1], lambda: ""[0], lambda: {}["a"], lambda: [].pop(), lambda: set().pop(),
    lambda: {}.popitem(), lambda: [1].index(2), lambda: [1].remove(2), lambda: {1}.remove(2),
    lambda: 1 / 0, lambda: 1 % 0, lambda: 1.0 // 0, lambda: 0 ** -1, lambda: divmod(1, 0), lambda: 1 << -1,
    lambda: int("x"), lambda: int("1.5"), lambda: float(""), lambda: int(None), lambda: int(float("inf")),
    lambda: int(float("nan")), lambda: 2.0 ** 5000, lambda: "a" + 1, lambda: [1] + (2,), lambda: None < 1,
    lambda: len(5), lambda: 5 in 5, lambda: 1 in "a", lambda: {[1]: 2}, lambda: {(1, [2])}, lambda: [1][0.0],
    lambda: max([]), lambda: sum(["a"]), lambda: sorted([1, "a"]), lambda: range(1, 2, 0), lambda: range(1.0),
    lambda: (1,).append(2), lambda: None.x, lambda: chr(-1), lambda: ord("ab"), lambda: "".join([1]),
    lambda: "a".split(""), lambda: [1][::0], lambda: list(3), lambda: next([1]), lambda: 1.5 & 1,
]
for number, slip in enumerate(slips):
    try:
        slip()
    except LookupError as e:
        print(number, "lookup", type(e).__name__)
    except ArithmeticError as e:
        print(number, "arithmetic", type(e).__name__)
    except Exception as e:
        print(number, type(e).__name__)
