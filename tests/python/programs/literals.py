"""Ways to spell strings and numbers, and how repr spells them back."""
print(["it's", 'say "hi"', "both ' and \"", "tab\t", "line\n", "back\\", "\x00\x1b\x7f", "\r"])
print("\x41\101\u00e9\U0001F600", r"a\nb", len(r"\""), "a" "b" 'c', len("\d"))
board = """\
x.o
 "." \
end"""
print(board, repr(board))
print(1_0, 0B11, 0Xf, 1., .5, 1e3, 1E-3, 1_0.2_5, 00, -0, - -1, +-1)
print((), (1,), ((),), (1), [], [[]], {}, set(), frozenset(), {1}, frozenset([1]), None, ...)
total = 1 + \
    2
values = [
    1,  # A comment may stand inside brackets.

    2,
]
print(total, values, str("a"), repr("a"), str(["a"]), repr(repr("a")))
print(9223372036854775807, -9223372036854775807 - 1)
print(-2 ** 2, 2 ** 3 ** 2, 2 ** -1, not 1 == 2, 7 - 2 - 1, 2 * 7 % 4, 1 if 0 else 2 if 0 else 3)
