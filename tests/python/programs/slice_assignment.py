"""Assigning to slices, which may change a list's length."""
row = list(range(8))
row[1:3] = "abc"
row[:0] = [-1]
row[len(row):] = (8, 9)
row[5:2] = ["in"]
print(row)
row[2:7] = []
row[::2] = [0] * len(row[::2])
print(row)
row[::-1] = row
row[1:2] = row
print(row)
alias = row
row[:] = (n * n for n in range(5))
row[:2], row[2:] = row[3:], row[:3]
row[1:2] += [7]
print(alias)
for value in ([1], 5):
    try:
        row[::2] = value
    except Exception as e:
        print(type(e).__name__, row)
sieve = [True] * 50
sieve[:2] = False, False
for p in range(2, 8):
    sieve[p * p::p] = [False] * len(range(p * p, 50, p))
print([n for n, prime in enumerate(sieve) if prime])
