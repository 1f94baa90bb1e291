"""The everyday methods of strings."""
text = "  Take one, take two,, take ALL  "
print(text.split(), text.split(","), text.split(None, 2), text.rsplit(",", 1), text.rsplit(None, 1))
print([text.strip(), text.lstrip(), text.rstrip(), text.strip(" TL")])
text = text.strip()
print(text.upper(), text.lower(), text.title(), text.capitalize(), text.swapcase(), text.casefold())
print(text.find("take"), text.find("take", 11), text.find("z"), text.rfind("t"), text.find("one", 0, 7))
print(text.index("o"), text.rindex("o"), text.count("ake"), "aaaa".count("aa"), "abc".count(""))
print(text.replace("take", "x"), text.replace("e", "", 2), "ab".replace("", "-"))
print(text.startswith("Take"), text.startswith("one", 5), text.endswith(("x", "LL")))
print(text.partition(","), text.rpartition(","), text.partition("?"), text.rpartition("?"))
print(text.removeprefix("Take "), text.removesuffix("ALL"), "a\nb\r\n\nc\n".splitlines())
print(["ab".center(5), "abc".center(6, "*"), "ab".ljust(4, "."), "ab".rjust(4), "-7".zfill(4)])
print("-".join("abc"), ", ".join(map(str, [1, 2])), "".join(sorted("banana")), "".split(","), "".split())
print("xo.x".translate(str.maketrans("xo", "ox")), "a.b".translate(str.maketrans("", "", ".")))
for word in ("", "abc", "AB", "a1", "12", " \t", "-1"):
    print(word.isalpha(), word.isdigit(), word.isalnum(), word.isspace(), word.isupper(), word.islower(),
          word.isnumeric(), word.isdecimal())
print(list(map(str.upper, "ab")), "ab" * 2, 0 * "ab", "" in "a", "bc" in "abc", "Z" < "a" < "ab")
print(ord("a"), chr(ord("a") + 2), min("hello"), list(reversed("abc")))
