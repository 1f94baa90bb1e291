"""Solves rule files under real Python, as plainly as possible, for the tests to compare Nimscope with.

usage: python3 plain_solver.py FILE...

Prints one JSON object a line. The files run with no sandbox, and what they print goes to standard error.
"""

import contextlib
import copy
import enum
import functools
import inspect
import json
import operator
import sys
from pathlib import Path


def load(path):
    names = {"__name__": "rule_file"}
    exec(compile(Path(path).read_bytes(), path, "exec"), names)
    return names


def call(function, position):
    """Calls a rule with its own copy of the position, unpacked if the rule asks for that."""
    spec = inspect.getfullargspec(function)
    required = len(spec.args) - len(spec.defaults or ())
    position = copy.deepcopy(position)
    return function(*position) if required >= 2 or spec.varargs else function(position)


def hashable(position):
    """A stand-in that is equal for two positions exactly when they are equal."""
    if isinstance(position, list):
        return "list", tuple(hashable(item) for item in position)
    if isinstance(position, tuple):
        return "tuple", tuple(hashable(item) for item in position)
    if isinstance(position, set):
        return frozenset(hashable(item) for item in position)
    if isinstance(position, frozenset):
        return hashable(set(position))
    if isinstance(position, dict):
        return "dict", frozenset((key, hashable(value)) for key, value in position.items())
    if hasattr(position, "__dict__") and not isinstance(position, enum.Enum):
        return type(position), hashable(vars(position))
    return position


def as_json(position):
    if isinstance(position, enum.Enum):
        return f"{type(position).__name__}.{position.name}"
    if isinstance(position, dict):
        return {str(key): as_json(value) for key, value in position.items()}
    if hasattr(position, "__dict__"):
        return as_json(vars(position))
    if isinstance(position, (set, frozenset)):
        return sorted(as_json(item) for item in position)
    if isinstance(position, (list, tuple)):
        return [as_json(item) for item in position]
    return position


def explore(rules):
    """Numbers the positions from 0, the start. Gives them, where each leads, and the outcomes of the final ones."""
    positions = [rules["start"]]
    numbers = {hashable(rules["start"]): 0}
    leads_to, endings = [], {}
    for number, position in enumerate(positions):  # The list grows as it is walked.
        ending = call(rules["result"], position) if "result" in rules else None
        targets = []
        if ending is None:
            for after in call(rules["moves"], position) or []:
                target = numbers.setdefault(hashable(after), len(positions))
                if target == len(positions):
                    positions.append(copy.deepcopy(after))  # Now, before the rule undoes its change.
                if target not in targets:
                    targets.append(target)
            if not targets:
                ending = "win" if rules.get("misere") else "loss"
        if ending is not None:
            endings[number] = ending
        leads_to.append(targets)
    return positions, leads_to, endings


def find_outcomes(leads_to, endings):
    """Round N decides the positions that end in N moves. What no round decides is a draw."""
    outcomes = dict(endings)
    moves_to_end = {number: 0 for number, ending in endings.items() if ending != "draw"}
    rounds = 0
    while True:
        rounds += 1
        decided = {}
        for number, targets in enumerate(leads_to):
            if number in outcomes:
                continue
            if any(outcomes.get(target) == "loss" for target in targets):
                decided[number] = "win"
            elif all(outcomes.get(target) == "win" for target in targets):
                decided[number] = "loss"
        if not decided:
            return outcomes, moves_to_end
        outcomes.update(decided)
        moves_to_end.update(dict.fromkeys(decided, rounds))


def find_grundy_values(leads_to, endings):
    """A position that reaches a cycle, or an ending other than a loss, never gets a value."""
    values = {number: 0 for number, ending in endings.items() if ending == "loss"}
    while True:
        known = len(values)
        for number, targets in enumerate(leads_to):
            if number not in values and targets and all(target in values for target in targets):
                reached = {values[target] for target in targets}
                values[number] = min(set(range(len(reached) + 1)) - reached)
        if len(values) == known:
            return values


def solve_for_points(rules):
    """Plain recursion. A line of play is both players' points, the mover's first."""
    lines = {}

    def moves(position):
        found = {}
        for points, after in call(rules["scored_moves"], position) or []:
            found.setdefault((points, hashable(after)), (points, copy.deepcopy(after)))
        return list(found.values())

    def after_move(points, after):
        theirs, mine = line(after)
        return points + mine, theirs

    def lead(totals):
        return totals[0] - totals[1]

    def line(position):
        if hashable(position) not in lines:
            ending = call(rules["result"], position) if "result" in rules else None
            options = [after_move(*move) for move in moves(position)] if ending is None else []
            lines[hashable(position)] = max(options, key=lead, default=(ending or 0, 0))
        return lines[hashable(position)]

    totals = line(rules["start"])
    worths = [(lead(after_move(points, to)), {"to": as_json(to), "points": points}) for points, to in moves(rules["start"])]
    return {
        "positions": len(lines),
        "outcome": "win" if lead(totals) > 0 else "loss" if lead(totals) < 0 else "draw",
        "score": lead(totals),
        "totals": totals,
        "winning_moves": [move for worth, move in worths if worth > 0],
        "best_moves": [move for worth, move in worths if worth == lead(totals)],
    }


def solve_by_parts(rules):
    """Plain recursion over single parts."""
    values = {}

    def moves(part):
        found = {hashable(list(parts)): copy.deepcopy(list(parts)) for parts in call(rules["split_moves"], part) or []}
        return list(found.values())

    def worth(parts):
        return functools.reduce(operator.xor, map(value, parts), 0)

    def value(part):
        if hashable(part) not in values:
            reached = {worth(parts) for parts in moves(part)}
            values[hashable(part)] = min(set(range(len(reached) + 1)) - reached)
        return values[hashable(part)]

    start = rules["start"] if isinstance(rules["start"], (list, tuple)) else [rules["start"]]
    whole = worth(start)
    return {
        "positions": len(values),
        "outcome": "win" if whole else "loss",
        "grundy": whole,
        "winning_moves": [
            {"heap": place, "to": as_json(parts)}
            for place, part in enumerate(start, 1)
            for parts in moves(part)
            if worth(parts) == whole ^ value(part)
        ],
    }


def solve(path):
    rules = load(path)
    if "split_moves" in rules:
        return solve_by_parts(rules)
    if "scored_moves" in rules:
        return solve_for_points(rules)
    positions, leads_to, endings = explore(rules)
    outcomes, moves_to_end = find_outcomes(leads_to, endings)
    winning = [target for target in leads_to[0] if outcomes.get(target) == "loss"]
    return {
        "file": path,
        "positions": len(positions),
        "outcome": outcomes.get(0, "draw"),
        "moves_to_end": moves_to_end.get(0),
        "grundy": find_grundy_values(leads_to, endings).get(0),
        "winning_moves": [{"to": as_json(positions[target])} for target in winning],
        "label": call(rules["label"], positions[0]) if "label" in rules else None,
    }


def main():
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    for path in sys.argv[1:]:
        with contextlib.redirect_stdout(sys.stderr):
            answer = solve(path)
        print(json.dumps(answer))


if __name__ == "__main__":
    main()
