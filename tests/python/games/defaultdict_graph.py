"""Word chain: each word begins with the last letter of the one before, and none is used twice"""
from collections import Counter, defaultdict

words = "ant tiger rat toad deer rabbit trout tuna ape eel lion newt emu eagle".split()
start = ("ant", ("ant",))

beginning_with = defaultdict(list)
for word in words:
    beginning_with[word[0]].append(word)
# "emu" ends in a letter that begins nothing, so this reads a missing key.
follows = {word: beginning_with[word[-1]] for word in words}
endings = Counter(word[-1] for word in words)


def moves(last, used):
    for word in follows[last]:
        if word not in used:
            yield word, tuple(sorted(used + (word,)))


def label(last, used):
    return f"{last.title()}: {endings[last[-1]]} words end in {last[-1].upper()}"
