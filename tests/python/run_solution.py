"""Runs a solution under real Python, as a puzzle site would, for the tests to compare Nimscope with.

Reads {"text": ..., "function": ..., "inputs": ...} from standard input. Prints the truth of each answer, or null
for an exception. A statement of the top level that fails is passed over, and input() always gives 4.
"""

import ast
import builtins
import contextlib
import io
import json
import sys
import textwrap

MODULES = "typing string re datetime collections heapq bisect copy math random statistics itertools functools operator"


def site_names():
    names = {}
    for module in MODULES.split():
        exec(f"from {module} import *\nimport {module}", names)
    exec("import sys", names)
    unshadowed = {name: value for name, value in names.items() if not hasattr(builtins, name)}
    return unshadowed | {"__name__": "solution", "input": lambda prompt="": "4"}


def answers_of(text, function, inputs):
    names = site_names()

    def wanted(members):
        alike = (name for name in members if name.replace("_", "").lower() == function.lower())
        return function if function in members else next(alike)

    def answer(arguments):
        if "Solution" in names:
            return getattr(names["Solution"](), wanted(dir(names["Solution"])))(*arguments)
        bare = names[wanted(names)]
        return bare(*[None] * (bare.__code__.co_varnames[0] == "self"), *arguments)

    answers = []
    with contextlib.redirect_stdout(io.StringIO()):
        for statement in ast.parse(textwrap.dedent(text)).body:
            with contextlib.suppress(Exception):
                exec(compile(ast.Module([statement], []), "solution", "exec"), names)
        for arguments in inputs:
            answers.append(None)
            with contextlib.suppress(Exception):
                answers[-1] = bool(answer(arguments))
    return answers


if __name__ == "__main__":
    sys.setrecursionlimit(20_000)
    print(json.dumps(answers_of(**json.load(sys.stdin))))
