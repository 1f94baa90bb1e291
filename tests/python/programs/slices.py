"""Reading slices with every kind of bound and step."""
bounds = (None, -9, -2, 0, 3, 9)
for step in (None, 2, -1, -3):
    for start in bounds:
        print(["abcdef"[start:stop:step] for stop in bounds])

row = [10, 20, 30, 40, 50]
print(row[:], row[1:], row[:-1], row[::-1], row[3:1], row[-2:], row[-0:], row[True:])
heaps = (3, 4, 5)
for i in range(len(heaps)):
    print(heaps[:i] + (0,) + heaps[i + 1:], heaps[i:] + heaps[:i], heaps[~i])
print(range(20)[3:15:4], range(5)[::-1], range(10, 0, -2)[1:], range(5)[4:2])
print("привет"[1:4], "日本語"[::-1], "a😀b"[1])

def is_palindrome(text):
    return text == text[::-1]

print(is_palindrome("level"), is_palindrome("levels"))
print(row[:] is row, row[:] == row, row[2**62:], row[::2**62], row[-2**62:1])
print(row[1:][1:][::-1], row[-1:0:-1], row[-1:-1:-1], [][::-1], ""[5:])
