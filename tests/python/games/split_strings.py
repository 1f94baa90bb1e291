start = ("abba", "baab", "abba")


def split_moves(word):
    for at in range(len(word) - 1):
        if word[at] != word[at + 1]:
            yield tuple(part for part in (word[at + 2 :], word[:at]) if part)
    if word.startswith("a"):
        yield [word[1:]]
