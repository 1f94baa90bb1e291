"""Seeded random programs in the subset of Python that rule files use.

Programs are grown from templates. In a template, `<int>` stands for a random expression of that kind, and
`<+ - *>`, which has spaces, for one of its words. The templates keep two promises:

- The output never depends on the order of a set, on an address or on the wording of an error.
- No program is slow or huge: powers, shifts, repeats and ranges take small operands, and every loop is bounded.
"""

import random
import re

HOLE = re.compile(r"<([a-z_]+)>|<([^\s<>]+(?: [^\s<>]+)+)>")

# The kinds that have variables, and that may be printed.
KINDS = ("int", "float", "bool", "str", "list", "tuple", "dict", "range")

# Sets are missing here, since a stray set could be printed or walked. They appear only where a template names them.
STRAY_KINDS = (*KINDS, "none")

LITERALS = {
    "int": [str(n) for n in (*range(-4, 10), 1, 2, 3, 12, 17, 64, 100, 255, -37, 1000, 2**63 - 1, -(10**20))],
    "float": ["0.0", "-0.0", "0.5", "1.0", "-1.5", "2.5", "0.1", "2.675", "-7.25", "3.0", "1e-05", "1234.5678"],
    "bool": ["True", "False"],
    "none": ["None"],
    "str": [repr(s) for s in ("", "a", "b", "ab", "banana", "Nim Sum", " x y ", "a,b,,c", "12", "-7", "é", "Ход")],
    "list": ["[]", "[0]", "[3, 1, 2]", "[1, 1, 2, 5]", "[-2, 7, 0, 4, 4, 9]", "[5, 4, 3, 2]"],
    "tuple": ["()", "(1,)", "(2, 0)", "(1, 2, 3)", "(4, -1, 4, 0, 6)"],
    "dict": ["{}", "{1: 2}", "{0: 5, 2: -1, 1: 5}", "{3: 0, -1: 4, 2: 2, 0: 1}"],
    "range": ["range(0)", "range(4)", "range(1, 9, 3)", "range(5, -2, -2)"],
    "set": ["set()", "{1}", "{0, 1, 2}", "{2, 3, 5, 7}", "frozenset((1, 4))"],
}

# Holes that are filled with one of these as it stands, however deep the expression is.
WORDS = {
    "small": ["0", "1", "2", "3"],
    "index": ["0", "0", "1", "-1", "-1", "2", "-2", "4"],
    "divisor": ["2", "3", "5", "7", "-2", "-3"],
    "bound": ["", "", "", "0", "1", "2", "-1", "-3", "9", "-9", "None"],
    "step": ["", "1", "2", "-1", "-1", "-2", "3"],
    "compare": ["<", "<=", "==", "!=", ">=", ">"],
    "membership": ["in", "not in"],
    "shift": ["<<", ">>"],
    "letter": ["'a'", "'b'", "'n'", "','", "' '", "'an'", "''"],
    "edge": [str(n) for n in (2**63 - 1, 2**63 - 2, 1 - 2**63, 2**62, -(2**62), 2**53 + 1, 2**32, 2**31 - 1)]
    + ["(-9223372036854775807 - 1)"],
    "odd_float": ["float('inf')", "float('-inf')", "1e16", "1e300", "5e-324", "9007199254740992.0"],
    "odd_str": [repr(s) for s in ("it's", 'a "b"', "'\"", "a\nb", "\t\\", "😀!")],
    "align": ["", "", "<", ">", "^", "*<", "_>", ".^"],
    "sign": ["", "", "+", "-", " "],
    "width": ["", "1", "4", "9", "07"],
    "int_style": ["", "d", "b", "o", "x", "X", ",", "_", ",d", ".1f", "e"],
    "float_style": ["", "f", ".0f", ".2f", ",.1f", "e", ".2e", "g", ".3g", ".3", ".1%"],
    "flag": ["", "", "-", "+", "0", " "],
}

TEMPLATES = {
    "int": [
        "<int> <+ -> <int>", "<int> * (<int> % 20)", "<int> <// %> <int>", "<int> <// %> <divisor>",
        "<int> <& | ^> <int>", "<int> <shift> <small>", "(<int> % 20) ** <small>", "<- + ~><int>", "<bool> + <int>",
        "<int> <+ - & | ^> <int> <+ - // %> <int>", "<int> * <divisor>", "abs(<int>)", "len(<sized>)", "sum(<ints>)",
        "sum(<set>)", "<min max>(<int>, <int>)", "<min max>(<ints>)", "<min max>(<set>, default=<int>)",
        "<min max>(<ints>, key=<key>, default=<int>)", "<int round>(<float>)", "int(<bool>)", "int(str(<int>))",
        "round(<int>, <-1 -2 1>)", "<int>.<bit_length bit_count>()", "pow(<int>, <small>, <divisor>)",
        "<sequence>[<index>]", "<sequence>[<int>]", "<dict>[<index>]", "<dict>.get(<int>, <int>)",
        "<sequence>.<count index>(<int>)", "<str>.<find rfind count index>(<letter>)", "ord(<str>[<index>])",
        "<str>.find(<letter>, <index>)", "<int> <and or> <int>", "next(iter(<ints>), <int>)",
        "sum(<int_of_k> for k in <ints>)", "(lambda k, j=<int>: <int_of_k> - j)(<int>)",
        "<list>.copy().pop(<index>)", "<edge> <% &> <divisor> % 100", "<edge> >> <55 62 63 70>",
    ],
    "float": [
        "<float> <+ - * /> <number>", "<number> <+ - * /> <float>", "<int> / <int>", "<float> <// %> <number>",
        "<number> <// %> <float>", "-<float>", "abs(<float>)", "float(<int>)", "float(str(<float>))",
        "round(<float>, <index>)", "<min max>(<float>, <float>)", "<float> ** <small>", "2 ** -<1 2 5>",
        "round(abs(<float>) ** 0.5, 6)", "sum([<float>, <number>, <float>])",
    ],
    "bool": [
        "<number> <compare> <number>", "<int> <compare> <int> <compare> <number>", "<str> <compare> <str>",
        "<list> <compare> <list>", "<tuple> <compare> <tuple>", "<set> <compare> <set>", "<any> <== !=> <any>",
        "<int> <membership> <ints>", "<int> <membership> <set>", "<str> <membership> <str>", "not <any>",
        "bool(<any>)", "<any> is None", "<any> is not None", "<bool> <and or & | ^> <bool>",
        "not <bool> <and or> <bool> <and or> <bool>", "<any all>(<test_of_k> for k in <ints>)",
        "isinstance(<any>, <int float str bool list tuple dict>)", "<str>.<startswith endswith>(<letter>)",
        "<str>.<isdigit isalpha isalnum isupper islower isspace>()", "<float>.is_integer()",
        "<set>.<issubset issuperset isdisjoint>(<ints>)", "<edge> <compare> <number>",
        "<edge> <compare> float(<edge>)", "<odd_float> <compare> <number>",
    ],
    "str": [
        "<str> + <str>", "<str> * <small>", "<small> * <str>", "<str>[<index>]", "<str>[<slice>]",
        "<str repr>(<any>)", "<bin hex oct>(<int>)", "chr(97 + <int> % 26)", "<str> <and or> <str>",
        "<str>.<upper lower title capitalize swapcase strip lstrip rstrip>()", "<min max>(<str>, <str>)",
        "<str>.<strip lstrip rstrip removeprefix removesuffix>(<letter>)", "<str>.replace(<letter>, <letter>)",
        "<str>.<center ljust rjust zfill>(<0 5 8>)", "<letter>.join(<words>)", "<letter>.join(map(str, <ints>))",
        "type(<any>).__name__", "<f_string>", "<f_string>", "<f_string>", "format(<int>, '<int_spec>')",
        "'{:<float_spec>} {!r}'.format(<float>, <any>)", "'{1}{0:<align>6}'.format(<str>, <any>)",
        "'%<flag><1 4 8><d x o>|%s' % (<int>, <any>)", "'%<flag><.0f 8.2f e g>|%r' % (<float>, <any>)",
    ],
    "list": [
        "[<int>, <int>, <int>]", "[*<ints>, <int>]", "<list> + <list>", "<list> * <small>", "<list>[<slice>]",
        "list(<ints>)", "sorted(<ints>)", "sorted(<set>)", "sorted(<set>, reverse=<bool>)",
        "sorted(<ints>, key=<key>, reverse=<bool>)", "list(reversed(<sequence>))", "list(map(<key>, <ints>))",
        "list(filter(lambda k: <test_of_k>, <ints>))", "[<int_of_k> for k in <ints>]", "<list> <and or> <list>",
        "[<int_of_k> for k in <ints> if <test_of_k>]", "[k * j for k in <ints> for j in range(k % 3)]",
        "[k - j for k, j in <pairs>]", "list(<dict>.<keys values>())",
    ],
    "tuple": [
        "(<int>, <int>)", "(<int>,)", "(<int>, *<ints>)", "<tuple> + <tuple>", "<tuple> * <small>",
        "<tuple>[<slice>]", "tuple(<ints>)", "divmod(<int>, <int>)", "tuple(<int_of_k> for k in <ints>)",
        "<min max>(<pairs>, default=())",
    ],
    "dict": [
        "{<int>: <int>, <int>: <int>}", "{**<dict>, <int>: <int>}", "<dict> | <dict>", "dict(<pairs>)",
        "{k % <divisor>: <int_of_k> for k in <ints>}", "dict.fromkeys(<ints>, <int>)", "<dict>.copy()",
    ],
    "range": [
        "range(<int> % 7)", "range(<index>, <int> % 9)", "range(<int> % 9, <index>, <divisor>)", "<range>[<slice>]",
    ],
    # The members pass through int(), so that no set has to choose between equals such as 1 and True.
    "set": [
        "{int(<int>), int(<int>)}", "<set frozenset>(map(int, <ints>))", "<set> <| & - ^> <set>",
        "{int(<int_of_k>) for k in <ints>}", "<set>.<union intersection difference symmetric_difference>(<set>)",
    ],
}

# Holes that only choose among other holes, and so add no depth.
PHRASES = {
    "number": ["<int>", "<int>", "<float>", "<float>", "<bool>"],
    "sequence": ["<list>", "<tuple>", "<range>"],
    "ints": ["<list>", "<list>", "<tuple>", "<range>", "<dict>"],
    "sized": ["<ints>", "<str>", "<set>"],
    "pairs": ["enumerate(<ints>)", "enumerate(<ints>, <index>)", "zip(<ints>, <ints>)", "<dict>.items()"],
    "words": ["<str>.split()", "<str>.<split rsplit partition rpartition>(<letter>)", "sorted(<str>)"],
    "slice": ["<bound>:<bound>", "<bound>:<bound>:<step>", "<int>:", ":<int>"],
    "key": ["abs", "(lambda k: <int_of_k>)", "(lambda k: -k)"],
    "int_of_k": ["k", "k * k", "k <+ - ^> <int>", "k <* // %> <divisor>", "(k if <test_of_k> else <int>)"],
    "test_of_k": ["k % 2", "k <compare> <int>", "k <membership> <ints>", "0 <compare> k <compare> 4"],
    "int_spec": ["<align><sign><width><int_style>", "<sign>#<width><b o x>"],
    "float_spec": ["<align><sign><width><float_style>"],
    "f_string": [
        'f"{ <plain_int>:<int_spec>}"', 'f"[{ <plain_float>:<float_spec>}]"', 'f"{ <plain_str>:<align>7}|"',
        'f"{ <plain_list>} and { <plain_str>!r}"', 'f"{{{ <plain_int>:{<1 3 6>}}}}"', 'f"{ <plain_str>:.<small>}"',
    ],
    "any": [*(f"<{kind}>" for kind in KINDS), "<int>", "<str>", "<none>"],
    # Values that mix kinds or lie at an extreme are only printed: no further arithmetic could keep them in bounds.
    "shown": [
        *["<any>"] * 14, "<int>", "<int>", "<bool>", "<float>", "<str>", "<words>", "list(<pairs>)",
        "[<any>, (<any>, <any>)]", "{<str>: <any>, <tuple>: <any>}", "<any> <and or> <any>",
        "<any> <+ - // / & |> <any>", "<any> <compare> <any>", "<extreme>", "<extreme>",
    ],
    "extreme": [
        "<edge> <+ - *> <small>", "<edge> <// % & | ^ /> <int>", "<edge> <// % & | ^ /> <edge>", "~<edge>",
        "divmod(<edge>, <divisor>)", "format(<edge>, '<int_spec>')", "<edge> <+ - /> <float>",
        "<odd_float> <+ - * / // %> <number>", "format(<odd_float>, '<float_spec>')", "[<odd_str> + <str>]",
    ],
}


class Expressions:
    """Makes expressions over the variables in `names`, a list for each kind."""

    def __init__(self, seed, slip_rate):
        self.random = random.Random(seed)
        self.slip_rate = slip_rate
        self.names = {kind: [] for kind in LITERALS}

    def chance(self, probability):
        return self.random.random() < probability

    def fill(self, template, depth):
        """Fills each hole of a template with an expression nested at most `depth` deep."""

        def filling(match):
            hole, words = match.groups()
            return self.hole(hole, depth) if hole else self.random.choice(words.split())

        return HOLE.sub(filling, template)

    def hole(self, name, depth):
        if name in WORDS:
            return self.random.choice(WORDS[name])
        if name in PHRASES:
            return self.fill(self.random.choice(PHRASES[name]), depth)
        if name.startswith("plain_"):
            return self.inside_f_string(name.removeprefix("plain_"), depth)
        return self.expression(name, depth)

    def inside_f_string(self, kind, depth):
        """Python 3.11 does not allow an f-string's own quotes, or a `#`, inside its braces."""
        text = self.expression(kind, depth)
        return self.leaf(kind) if '"' in text or "#" in text else text

    def leaf(self, kind):
        if self.names[kind] and self.chance(0.6):
            return self.random.choice(self.names[kind])
        literal = self.random.choice(LITERALS[kind])
        # Bare, a sign would bind more loosely than `**`.
        return f"({literal})" if literal.startswith("-") else literal

    def expression(self, kind, depth):
        if kind != "set" and self.chance(self.slip_rate):
            return f"({self.leaf(self.random.choice(STRAY_KINDS))})"
        if depth <= 0 or kind == "none" or self.chance(0.15):
            text = self.leaf(kind)
        elif self.chance(0.06):
            text = self.fill(f"(<{kind}> if <bool> else <{kind}>)", depth - 1)
        else:
            text = f"({self.fill(self.random.choice(TEMPLATES[kind]), depth - 1)})"
        # The space keeps the dot of a method from reading as a decimal point.
        return f"{text} " if text.isdigit() else text

    def declare(self, prefix, kinds):
        """Lines that give a literal to one new variable for each of `kinds`."""
        lines = []
        for kind in kinds:
            name = f"{prefix}_{kind}{len(self.names[kind])}"
            lines.append(f"{name} = {self.random.choice(LITERALS[kind])}")
            self.names[kind].append(name)
        return lines


def indented(lines):
    return ["    " + line for line in lines]


def reporting_errors(lines):
    return ["try:", *indented(lines), "except Exception as error:", "    print(type(error).__name__)"]


def expression_program(seed):
    """A program that prints 30 expressions: 10 at the top level, and 20 in a function that has locals too."""
    maker = Expressions(seed, slip_rate=0.012)

    def prints(count):
        lines = []
        for _ in range(count):
            lines += reporting_errors([maker.fill("print(repr(<shown>))", maker.random.randint(1, 3))])
        return lines

    kinds = ("int", *KINDS, "set")
    top = maker.declare("global", kinds) + prints(10)
    body = maker.declare("local", kinds) + prints(20)
    return "\n".join([*top, "def main():", *indented(body), "main()", ""])


# In statements, `<int_name>` is a variable that may be assigned, and `<stored>` an integer kept small, so that
# no loop can compound it. Lists and strings are cut short, or grow by a few items at a time, for the same reason.
SIMPLE_STATEMENTS = [
    "<int_name> = <stored>", "<int_name> = <int_name> = <stored>", "<int_name> <+= -= ^= |= &=> <stored>",
    "<int_name> <//= %=> <divisor>", "<int_name> >>= <small>", "<int_name> *= <index>; <int_name> %= 97",
    "<int_name>, <int_name> = <stored>, <stored>", "<int_name>, <int_name> = <int_name>, <int_name>",
    "<int_name>, *<list_name> = <stored>, *<list>[:6]", "*<list_name>, <int_name> = <list_name>",
    "(<int_name>, <int_name>), <str_name> = divmod(<stored>, <divisor>), <str>[:8]",
    "print(<int_name> + (<int_name> := <stored>), <int_name>)", "print([<int_name> := k % 9 for k in <list_name>])",
    "<str_name> += <letter>", "<str_name> = <str>[:8]", "<list_name> = <list_name>",
    "<list_name> = [k % 50 for k in <ints>][:6]", "<list_name>.append(<stored>)", "<list_name> += [<stored>]",
    "<list_name>.insert(<index>, <stored>)", "<list_name>.extend(range(<small>))", "<list_name>.<sort reverse>()",
    "print(<list_name>.pop())", "<list_name>[<index>] <= += -=> <stored>", "del <list_name>[<index>]",
    "<list_name>[0], <list_name>[-1] = <list_name>[-1], <list_name>[0]", "del <list_name>[<bound>:<bound>:<2 -2 3>]",
    "<list_name>[<bound>:<bound>] = [<stored>, <stored>]", "<dict_name>[<int> % 5] = <stored>",
    "<dict_name>[<index>] += <stored>", "print(<dict_name>.<pop setdefault get>(<index>, <stored>))",
    "<dict_name>.update({<index>: <stored>})", "del <dict_name>[<index>]",
    "print(<any>)", "print(<int>, <int>)", "print(<int_name>, <list_name>, <dict_name>)", "print(<int>, <str>)",
]
ERRORS = "<ValueError KeyError IndexError ZeroDivisionError LookupError ArithmeticError>"
VARIABLE_KINDS = ("int", "int", "list", "list", "dict", "str")


class Statements(Expressions):
    """Makes blocks of statements. A function calls only those finished before it, so there is no endless recursion."""

    def __init__(self, seed):
        super().__init__(seed, slip_rate=0)
        self.assignable = {}
        self.functions = []
        self.generators = []
        self.role = "module"
        self.serial = 0

    def fresh(self, prefix):
        self.serial += 1
        return f"{prefix}{self.serial}"

    def hole(self, name, depth):
        if name.endswith("_name"):
            return self.random.choice(self.assignable[name.removesuffix("_name")])
        if name == "stored":
            return self.fill("<int> % <7 10 100>" if self.chance(0.7) else "<index>", depth)
        return super().hole(name, depth)

    def line(self, template):
        return self.fill(template, self.random.choice((0, 1, 1, 2)))

    def block(self, depth, in_loop):
        return indented(self.statements(self.random.randint(1, 3), depth - 1, in_loop))

    def statements(self, count, depth, in_loop):
        lines = []
        for _ in range(count):
            makers = [self.simple] * 4 + [self.jump, self.call]
            if depth > 0:
                makers += [self.branch, self.branch, self.for_loop, self.for_loop, self.while_loop]
                makers += [self.try_statement, self.try_statement, self.closure, self.temporary]
            if self.role == "generator":
                makers += [self.yield_statement] * 3
            lines += self.random.choice(makers)(depth, in_loop)
        return lines

    def simple(self, depth, in_loop):
        lines = [self.line(self.random.choice(SIMPLE_STATEMENTS))]
        # Most errors are caught on the spot, or few functions would reach their end.
        return reporting_errors(lines) if self.chance(0.6) else lines

    def jump(self, depth, in_loop):
        jumps = [f"raise {ERRORS}('raised')", "assert <bool>"]
        if in_loop:
            jumps += ["break", "continue"] * 4
        jumps += {"module": [], "function": ["return <stored>"] * 3, "generator": ["return"]}[self.role]
        return [self.line("if <bool>:"), "    " + self.line(self.random.choice(jumps))]

    def arguments(self):
        return self.random.choice(("<stored>", "<stored>, <stored>", "<stored>, b=<stored>", "*[<stored>]"))

    def generator_call(self):
        return f"{self.random.choice(self.generators)}({self.arguments()})"

    def call(self, depth, in_loop):
        # Generators are always run to their end: when an abandoned one runs its `finally` is up to the collector.
        if self.generators and self.chance(0.4):
            return [self.line(f"print(<list tuple sum sorted>({self.generator_call()}))")]
        if self.functions:
            use = self.random.choice(("print({})", "<int_name> += {}", "print(<int_name>, {}, <int_name>)"))
            return [self.line(use.format(f"{self.random.choice(self.functions)}({self.arguments()})"))]
        return self.simple(depth, in_loop)

    def yield_statement(self, depth, in_loop):
        if self.generators and self.chance(0.2):
            return [self.line(f"yield from {self.generator_call()}")]
        return [self.line("yield <stored>" if self.chance(0.8) else "yield from <list_name>[:3]")]

    def optional(self, header, depth, in_loop):
        return [self.line(header), *self.block(depth, in_loop)] if self.chance(0.35) else []

    def branch(self, depth, in_loop):
        header = self.random.choice(("if <bool>:", "if <any>:", "if (<int_name> := <stored>) <compare> <small>:"))
        lines = [self.line(header), *self.block(depth, in_loop)]
        return lines + self.optional("elif <bool>:", depth, in_loop) + self.optional("else:", depth, in_loop)

    def loop_body(self, counters, depth, in_loop):
        """The body, which may read the loop's own variables, and perhaps an `else`."""
        self.names["int"] += counters
        lines = [f"    print({', '.join(counters)})", *self.block(depth, True)]
        for counter in counters:
            self.names["int"].remove(counter)
        return lines + self.optional("else:", depth, in_loop)

    def for_loop(self, depth, in_loop):
        # Lists are walked through a short copy, since the body may append to them.
        sources = self.random.choice((
            ["range(<int> % 4)", "range(<small>, -1, -<1 2>)", "<list_name>[:3]", "sorted(<dict_name>)[:3]"],
            ["enumerate(<list_name>[-3:])", "zip(range(3), <list_name>)", "list(<dict_name>.items())[:3]"],
        ))
        source = self.random.choice(sources)
        counters = [self.fresh("i") for _ in range(2 if source.startswith(("enumerate", "zip", "list")) else 1)]
        return [self.line(f"for {', '.join(counters)} in {source}:"), *self.loop_body(counters, depth, in_loop)]

    def while_loop(self, depth, in_loop):
        fuel = self.fresh("fuel")
        head = self.random.choice((
            [f"while {fuel} > 0:", f"    {fuel} -= 1"],
            [f"while {fuel} and <bool>:", f"    {fuel} -= 1"],
            [f"while ({fuel} := {fuel} - 1) >= 0:"],
            ["while True:", f"    {fuel} -= 1", f"    if {fuel} < 0:", "        break"],
        ))
        return [*map(self.line, [f"{fuel} = <small>", *head]), *self.loop_body([fuel], depth, in_loop)]

    def try_statement(self, depth, in_loop):
        lines = ["try:", *self.block(depth, in_loop), *indented(self.jump(depth, in_loop))]
        has_handler = self.chance(0.7)
        if has_handler:
            caught = self.random.choice((ERRORS, f"({ERRORS}, {ERRORS})", "Exception"))
            name = self.fresh("error")
            lines += [self.line(f"except {caught} as {name}:"), f"    print('caught', type({name}).__name__)"]
            lines += self.block(depth, in_loop) + (["    raise"] if self.chance(0.1) else [])
            lines += self.optional("else:", depth, in_loop)
        if not has_handler or self.chance(0.4):
            lines += ["finally:", "    print('finally')", *self.block(depth, in_loop)]
        return lines

    def temporary(self, depth, in_loop):
        """A variable that is read after it may have been deleted."""
        name = self.fresh("temporary")
        lines = [f"{name} = <stored>", "if <bool>:", f"    del {name}", *reporting_errors([f"print({name})"])]
        return [self.line(line) for line in lines]

    def closure(self, depth, in_loop):
        name = self.fresh("inner")
        lines = self.definition(name, "function", depth - 1)
        between = self.simple(depth, in_loop)
        return [*lines, self.line(f"print({name}(<stored>))"), *between, self.line(f"print({name}(<stored>))")]

    def definition(self, name, role, depth):
        """A function with variables of its own, which also assigns to one of the scope around it."""
        lines = [self.line(f"def {name}(a, b=<int_name>):")]
        outer = self.names, self.assignable, self.role
        shared = self.random.choice([n for n in self.assignable["int"] if n not in ("a", "b")])
        body = [f"{'global' if shared.startswith('global') else 'nonlocal'} {shared}"]
        self.names = {kind: list(names) for kind, names in self.names.items()}
        self.role = role
        body += self.declare_assignable(name)
        self.names["int"] += ["a", "b"]
        self.assignable["int"] += ["a", "b", shared]
        body += self.statements(self.random.randint(2, 5), depth, False)
        body += [self.state(), self.line("yield <stored>" if role == "generator" else "return <stored>")]
        self.names, self.assignable, self.role = outer
        return lines + indented(body)

    def declare_assignable(self, prefix):
        lines = self.declare(prefix, VARIABLE_KINDS)
        self.assignable = {kind: self.names[kind][-VARIABLE_KINDS.count(kind):] for kind in VARIABLE_KINDS}
        return lines

    def state(self):
        return f"print({', '.join(name for names in self.assignable.values() for name in names)})"


def statement_program(seed):
    """A program of a few functions and generators, and top-level statements that use them."""
    maker = Statements(seed)
    lines = maker.declare_assignable("global")
    for _ in range(maker.random.randint(2, 4)):
        role = maker.random.choice(("function", "function", "generator"))
        name = maker.fresh(role)
        lines += maker.definition(name, role, depth=2)
        call = maker.line(f"{name}({maker.arguments()})")
        if role == "generator":
            # Printing between the items shows that the generator runs no further than it is asked to.
            lines += reporting_errors([f"for item in {call}:", "    print('item', item)"])
            maker.generators.append(name)
        else:
            lines += reporting_errors([f"print({call})"])
            maker.functions.append(name)
    for _ in range(4):
        lines += reporting_errors(maker.statements(1, 3, False))
    return "\n".join([*lines, maker.state(), ""])
