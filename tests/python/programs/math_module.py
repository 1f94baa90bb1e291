"""The everyday parts of math."""
import math
from math import gcd, isqrt as root

print(gcd(12, -18), gcd(0, 0), gcd(12, 18, 8), math.lcm(4, 6), math.lcm(0, 3), root(99), root(2**62 - 1))
print(math.factorial(0), math.factorial(20), math.comb(52, 5), math.comb(3, 5), math.perm(5, 2))
print(math.prod([]), math.prod(range(1, 6)), math.prod([0.5, 3], start=2), math.fsum([0.1] * 10))
for x in (2.5, -2.5, 3, -0.0):
    print(math.floor(x), math.ceil(x), math.trunc(x), math.fabs(x), math.copysign(1, x), math.fmod(x, 2))
print(math.sqrt(16), math.sqrt(2), math.pow(2, 3), math.log2(1024), math.log10(1000), math.hypot(3, 4))
print(math.pi, math.e, math.tau, math.inf, -math.inf, math.isinf(math.inf), math.isnan(math.nan), math.isfinite(1))
print(math.isclose(0.1 + 0.2, 0.3), math.isclose(1, 1.1, rel_tol=0.2), math.hypot(6, 8))

# The last digit of these depends on the platform's library.
for value in (math.log(10), math.log(81, 3), math.exp(1), math.sin(1), math.cos(1), math.tan(1), math.atan2(1, 2)):
    print(round(value, 9))
print(math.degrees(math.pi), round(math.radians(90), 9))
for function, x in ((math.sqrt, -1), (math.log, 0), (root, -1), (math.factorial, -1), (math.floor, math.inf)):
    try:
        function(x)
    except Exception as e:
        print(type(e).__name__)
