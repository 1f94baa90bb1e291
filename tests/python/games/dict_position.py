from collections import Counter

start = {"red": 3, "blue": 2, "spare": Counter("aab")}


def moves(bag):
    for colour in ("red", "blue"):
        others = {key: value for key, value in bag.items() if key != colour}
        for left in range(bag[colour]):
            yield {colour: left, **others} if left % 2 else {**others, colour: left}
    for letter in bag["spare"]:
        yield bag | {"spare": bag["spare"] - Counter(letter)}
