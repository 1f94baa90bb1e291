import math

edges = [0, 1, -1, 7, 2**31, 2**53 + 1, 2**61 - 1, 2**63 - 1, 2**63, -(2**63), -(2**63) - 1, 2**64, 10**30, -(3**70), True]
for a in edges:
    print(-a, +a, ~a, abs(a), a.bit_length(), a.bit_count(), bin(a), hex(a), oct(a), hash(a), float(a), int(a), bool(a))
    print(f"{a:,} {a:>40} {a:#x} {a:_b} {a:.3e}", "%d %5X" % (a, a), round(a, -3), round(a), int(str(int(a))))
    print(a << 70, a >> 3, a >> 200, a**3, pow(a, 5, 10**20 + 39), pow(3, abs(a), -97), math.isqrt(abs(a)), a * 0.5)
    for b in edges:
        print(a + b, a - b, a * b, a & b, a | b, a ^ b, a < b, a == b, a >= float(b), float(a) == b, math.gcd(a, b))
        if b:
            print(a // b, a % b, a / b, divmod(a, b), math.lcm(a, b), max(a, b))
print(sorted(edges), sum(edges), len({2**64, 2.0**64, 1 << 64}), {10**30: "x"}[10**15 * 10**15], 2**64 in edges)
print(math.factorial(30), math.comb(100, 50), math.perm(40, 20), math.comb(10**20, 2), math.comb(3, 5), math.perm(3, 5))
print(math.floor(1e25), int(-1e30), round(1e22), round(1e40, -39), (0.1).as_integer_ratio(), math.ceil(2**70))
print(math.log2(2**2000), round(math.log10(10**400)), math.sqrt(10**40), 10**400 / 10**399, 1 / 10**30, pow(3, -1, 2**64))
print(0xFFFF_FFFF_FFFF_FFFF_FF, 123456789012345678901234567890, int("z" * 20, 36), 1 ** (10**30), (-1) ** (10**30 + 1))
print([1, 2, 3][: 2**70], "abc"[-(2**70) :], 2**70 < math.inf, 2**70 > -math.inf, 2**70 == math.nan, (2**70) ** -1)
print(isinstance(2**70, int), type(2**70) is int, [7][(2**64) - (2**64)], 0 << 2**70, -5 >> 2**70)
print(hash((1, 2, (3, -1))), hash(()), hash(frozenset([1, 5, (2, 2)])), hash(0.5), hash(-2.75e200), hash(math.inf))
for slip in (
    lambda: float(10**400),
    lambda: 10**400 / 1,
    lambda: 10**400 + 0.5,
    lambda: 2**70 // 0,
    lambda: 2**70 << -1,
    lambda: [1][2**70],
    lambda: str(10**4300),
    lambda: int("1" * 4301),
    lambda: 2**70 + "x",
    lambda: math.isqrt(-(2**70)),
    lambda: pow(2, -1, 2**70),
):
    try:
        print(slip())
    except Exception as error:
        print(type(error).__name__)
