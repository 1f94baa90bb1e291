"""Floats as they print, divide, compare and round."""
print(0.1 + 0.2, 1 / 3, 1e15, 1e16, 0.0001, 0.00001, 1.5e300, 5e-324, -0.0, 100.0, 123456789.123456789)
inf, nan = float("inf"), float("nan")
print(inf, -inf, inf - inf, 1e308 * 10, inf > 10**18, min(inf, 3), nan == nan, nan != nan, nan < 1)
print(float(" 2.5 "), float("-Infinity"), float("1e3"), float(7), float(), float(True))
for x in (0.5, 1.5, 2.5, -0.5, -1.5, 2.675, 0.125, 1234.567):
    print(round(x), round(x, 0), round(x, 2), round(x, -1))
print(round(25, -1), round(35, -1), round(-25, -1), round(7, 2), round(7), round(True))
for a in (7.5, -7.5, 6.0):
    for b in (2, -2, 0.1):
        print(a // b, a % b, divmod(a, b))
print((2.0).is_integer(), (2.5).is_integer(), (0.75).as_integer_ratio(), abs(-0.0), 0.0 == -0.0)
print([int(n ** 0.5) for n in (0, 15, 16, 17, 10**12)], 8 ** (1 / 3), (-2.0) ** 3, sum([0.1] * 10))
golden = (1 + 5 ** 0.5) / 2

def cold(k):
    return int(k * golden), int(k * golden * golden)

print([cold(k) for k in range(8)])
print(max(1, 1.0), max(1.0, 1), 3 * 1.0, 6 / 2, bool(0.0), bool(nan))
