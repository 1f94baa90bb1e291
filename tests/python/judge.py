"""Runs test programs under real Python and prints what each did, as one JSON object a line.

    python3 judge.py corpus
    python3 judge.py expressions FIRST_SEED COUNT
    python3 judge.py statements FIRST_SEED COUNT

Each object has the program's `name`, its `source`, the `output` that it printed, and `error`: null, or the type name
of the exception that ended it.
"""

import contextlib
import io
import json
import sys
import warnings
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parent / "programs"


def judge(name, source):
    """Runs one program with fresh globals, as a rule file is run."""
    output = io.StringIO()
    error = None
    with contextlib.redirect_stdout(output):
        try:
            exec(compile(source, name, "exec"), {"__name__": "rules"})
        except Exception as exception:
            error = type(exception).__name__
    return {"name": name, "source": source, "output": output.getvalue(), "error": error}


def chosen_programs(arguments):
    """The (name, source) pairs that the command line asks for."""
    # Imported only now, so that main has already turned off the writing of bytecode.
    from random_programs import expression_program, statement_program

    makers = {"expressions": expression_program, "statements": statement_program}
    match arguments:
        case ["corpus"]:
            return ((path.name, path.read_text(encoding="utf-8")) for path in sorted(PROGRAMS.glob("*.py")))
        case [kind, first, count] if kind in makers and first.isdecimal() and count.isdecimal():
            return ((f"{kind} {seed}", makers[kind](seed)) for seed in range(int(first), int(first) + int(count)))
        case _:
            sys.exit(__doc__)


def main():
    sys.dont_write_bytecode = True
    # The programs hold slips on purpose, such as `5[0]` and unknown escapes, of which the compiler warns.
    warnings.simplefilter("ignore", SyntaxWarning)
    warnings.simplefilter("ignore", DeprecationWarning)
    for name, source in chosen_programs(sys.argv[1:]):
        print(json.dumps(judge(name, source)))


if __name__ == "__main__":
    main()
