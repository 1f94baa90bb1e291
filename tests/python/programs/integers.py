"""Floor division, modulo, powers and conversions of integers."""
for a in (7, -7, 6, 0):
    for b in (3, -3):
        print(a, b, a // b, a % b, divmod(a, b), a / b, int(a / b), -(-a // b))

print(pow(2, 10), pow(3, 200, 1000), pow(3, -1, 7), pow(-2, 3, 5), pow(2, 3, -5), 0 ** 0, (-1) ** 101)
print(pow(123456789, 10**9, 10**9 + 7), 3 ** 39, (-2) ** 63, 10 ** -2)
print(int(" -42 "), int("+7"), int("1_000"), int("101", 2), int("ff", 16), int("0x1f", 16), int("z", 36), int())
print(int(2.9), int(-2.9), int(True), int(1e18), abs(-5), abs(True), True + True, -True, sum([True] * 3))
largest = 2**62 - 1 + 2**62
print(largest, -largest - 1, largest // -1, largest % 10, (-largest - 1) // 2, largest / 3)
print(2**53 + 1 == float(2**53 + 1), 2**53 + 1 > 2.0**53, largest < 2.0**63)

def collatz(n):
    steps = 0
    while n != 1:
        n = 3 * n + 1 if n & 1 else n // 2
        steps += 1
    return steps

print(collatz(27), collatz(2**40 + 1))
