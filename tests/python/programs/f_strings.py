"""Formatted strings with conversions and format specs."""
n, x, word = 1234567, 3.14159, "nim"
print(f"{n} {x} {word} {word!r} {word!s:>5} {None} {[word, 1]} {{braces}} {{{n}}}")
print(f"{n:,} {n:_} {n:12,d}|{n:<10}|{n:^11}|{n:*>10}|{n:+} {n: } {-n:010} {-n:=10} {n:012,}")
print(f"{10:b} {10:08b} {10:#b} {255:x} {255:#06X} {8:o} {-5:b} {65:c} {255:_b} {3:.2f}")
print(f"{x:.2f} {x:8.3f} {x:08.2f} {x:+.0f} {x:e} {x:.2E} {x:g} {x:.3} {x:10} {0.256:.1%} {n / 3:,.2f}")
print(f"{1e-5:g} {1e6:g} {100.0:.3} {10.0:.3} {2.5:.0f} {-0.04:.1f} {float('inf'):6.2f}")
print(f"[{word:6}] [{word:>6}] [{word:-^6}] [{word:.2}] [{word!r:>7}] [{'é':>3}]")
print(f"{True} {True:d} {True:>5} {True!s:>5}")
width, places = 9, 3
print(f"{x:{width}.{places}f} {word:{'.'}<{width}} {n=} {word = } {x=:.1f} {width + 1=}")
table = {"a": [1, 2]}
print(f"{table['a'][-1]} {'odd' if n % 2 else 'even'} {n != 1} {(lambda: 5)()} {word[::-1]} {1, 2}")
print(f"{' '.join(f'{k:02}' for k in range(3))}" " plain {n} " rf"\n{n}")
print(f"""{word}
{width * 2}""")
for value, spec in ((word, "d"), (x, "d"), (None, ">5"), ([1], "5"), (n, ".2d"), (n, "s")):
    try:
        print(f"{value:{spec}}")
    except Exception as e:
        print(type(e).__name__)
