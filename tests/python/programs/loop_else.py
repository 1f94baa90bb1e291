"""The else of a loop runs unless the loop breaks."""
primes = []
for n in range(2, 30):
    for p in primes:
        if n % p == 0:
            break
    else:
        primes.append(n)
print(primes, n, p)

for start in (0, 3, 9):
    k = start
    while k > 0:
        k -= 1
        if k == 5:
            break
        continue
    else:
        print("ran out from", start)
        continue
    print("broke at", k)

for row in [[1, 2], [3, 4], [5, 7], [8]]:
    for cell in row:
        if cell % 2 == 0:
            break
    else:
        print("all odd", row)
        break
else:
    print("not reached")
