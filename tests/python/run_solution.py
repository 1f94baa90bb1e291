"""Runs a solution under real Python, as a puzzle site would, for the tests to compare Nimscope with.

Reads {"text": ..., "function": ..., "inputs": ...} from standard input. Prints the truth of each answer, or null
for an exception. A statement of the top level that fails is passed over.
"""

import ast
import contextlib
import io
import json
import sys
import textwrap

UNASKED = "import functools, math; from typing import *; from functools import *; from collections import *"


def main():
    request = json.load(sys.stdin)
    names = {"__name__": "solution"}
    exec(UNASKED, names)

    def wanted(members):
        return next(name for name in members if name.replace("_", "").lower() == request["function"].lower())

    def answer(arguments):
        if "Solution" in names:
            return getattr(names["Solution"](), wanted(dir(names["Solution"])))(*arguments)
        function = names[wanted(names)]
        return function(*[None] * (function.__code__.co_varnames[0] == "self"), *arguments)

    answers = []
    with contextlib.redirect_stdout(io.StringIO()):
        for statement in ast.parse(textwrap.dedent(request["text"])).body:
            with contextlib.suppress(Exception):
                exec(compile(ast.Module([statement], []), "solution", "exec"), names)
        for arguments in request["inputs"]:
            answers.append(None)
            with contextlib.suppress(Exception):
                answers[-1] = bool(answer(arguments))
    print(json.dumps(answers))


sys.setrecursionlimit(20_000)
main()
