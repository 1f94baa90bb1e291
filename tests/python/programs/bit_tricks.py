"""Masks, shifts and nim sums, also on negative numbers."""
for x in (0, 1, 12, 255, -1, -12, 2**40):
    print(x & -x, x & (x - 1), ~x, x >> 2, x << 3, x ^ 5, x | 6, x.bit_length(), x.bit_count(), bin(x))

mask = 0b10110
sub = mask
while sub:
    print(format(sub, "05b"), end=" ")
    sub = (sub - 1) & mask
print([i for i in range(8) if mask >> i & 1])

heaps = [3, 4, 5, 9]
nim_sum = 0
for heap in heaps:
    nim_sum ^= heap
print(nim_sum, [(i, h ^ nim_sum) for i, h in enumerate(heaps) if h ^ nim_sum < h])
mask |= 1 << 8
mask &= ~0b10
mask <<= 2
mask >>= 1
print(mask, hex(mask), oct(mask), hex(-255), bin(mask).count("1"), bin(5)[2:].zfill(8))
print(1 << 2 + 1, 1 | 2 ^ 3 & 4, 6 & 3 == 2, 5 >> 64, -5 >> 100, 0 << 100, 1 << 62, -1 << 63)
print(True & False, True | 0, True ^ True, ~True, True << 2, 0xFF, 0o17, 1_000_000)
