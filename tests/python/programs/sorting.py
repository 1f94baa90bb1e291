"""sorted, sort, min and max, with keys and ties."""
words = ["pear", "Fig", "apple", "kiwi", "date", "yam"]
print(sorted(words), sorted(words, key=str.lower), sorted(words, key=len))
print(sorted(words, key=len, reverse=True), sorted(words, key=lambda w: (-len(w), w)))
print(min(words, key=len), max(words, key=lambda w: len(w) % 5), min(3, -4, 2, key=abs), max("a", "B"))
print(min([], default=None), max((n for n in range(0)), default=-1), max([1], default=5))
print(sorted([2, 1.0, True, 1, 0.5]), sorted([(1, "b"), (0, "z"), (1, "a")]), sorted([[2], [1, 5], []]))
scores = {"a": 2, "b": 7, "c": 7}
print(max(scores, key=scores.get), sorted(scores.items(), key=lambda pair: -pair[1]), sorted(scores, key=None))
print(sorted(range(len(words)), key=lambda i: words[i]))

def loud(n):
    print("key", n)
    return -n

numbers = [2, 3, 1]
print(numbers.sort(key=loud), numbers, min(numbers, key=loud))
numbers = [n * 37 % 101 for n in range(100)]
numbers.sort(key=lambda n: n % 5, reverse=True)
print(numbers)
