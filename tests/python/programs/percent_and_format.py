"""The older ways to format: the % operator and str.format."""
print("%d %s %r %i%%" % (3, "a", "a", 50), "%s" % [1, 2], "%s" % ((1, 2),), "%d" % 2.9, "%s" % None)
print("[%5d] [%-5d] [%05d] [%+d] [% d] [%.3d] [%*d]" % (42, 42, -42, 42, 42, 7, 4, 1))
print("%f %.2f %8.3f %e %g %g" % (1.5, 2.675, 3, 12345.678, 0.00001, 100.0))
print("%x %X %#x %o %c %c [%5s] [%-5s] [%.2s]" % (255, 255, 255, 8, 65, "z", "ab", "ab", "abc"))
print("%(name)s has %(n)03d" % {"name": "heap", "n": 7})
print("{} {}".format(1, "a"), "{1} {0} {1}".format("x", "y"), "{n:>4} {{}} {w!r}".format(n=5, w="w"))
print("{0[1]} {d[key]} {0}".format([4, 5], d={"key": 6}), "{:{}.{}f}".format(2.5, 7, 2))
print("{:<4}|{:^5}|{:>6.1f}|{:#x}".format(*["a", "b", 2.25, 31]), "{a}{b}".format(**{"a": 1, "b": 2}))
print(format(5), format(5, "03b"), format(0.5, ".0%"), format("a", ">3"), list(map("<{}>".format, "ab")))
slips = [
    lambda: "%d" % "a", lambda: "%d %d" % (1,), lambda: "%d" % (1, 2), lambda: "%(a)s" % {},
    lambda: "{} {}".format(1), lambda: "{a}".format(b=1), lambda: "{".format(), lambda: "{}{0}".format(1),
]
for slip in slips:
    try:
        print(slip())
    except Exception as e:
        print(type(e).__name__)
print("done")
