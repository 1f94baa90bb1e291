"""Gathers the licences of all that is built into the program: licences.py TARGET FILE."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).parents[2]
LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
NOT_BUILT_IN = {"tests", "examples", "benches", "scripts", "images", "target", ".git"}
# These must be found, whatever their crates do.
FONT_LICENCES = ["SIL OPEN FONT LICENSE", "Bitstream Vera"]
RULE = "=" * 72


def cargo(*words: str) -> str:
    return subprocess.check_output(["cargo", *words, "--locked"], cwd=PROJECT, encoding="utf-8")


def crates_for(target: str) -> list[dict[str, Any]]:
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    built_in = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    packages = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))["packages"]
    return [crate for crate in packages if (crate["name"], f"v{crate['version']}") in built_in]


def texts_of(crate: dict[str, Any]) -> list[str]:
    folder = Path(crate["manifest_path"]).parent
    files = [path for path in sorted(folder.rglob("*")) if path.is_file() and path.suffix != ".rs"]
    places = {path: path.relative_to(folder).parts for path in files}
    own = [path for path, parts in places.items() if LICENCE_FILE.search("/".join(parts)) and NOT_BUILT_IN.isdisjoint(parts)]
    return [path.read_text("utf-8", errors="replace") for path in own] or standard_text(crate)


def standard_text(crate: dict[str, Any]) -> list[str]:
    """For a crate that names its licence and has no copy of it."""
    if "Apache-2.0" in crate["license"]:
        return [(PROJECT / "LICENSE-APACHE").read_text("utf-8")]
    if crate["license"] == "MIT":
        authors = ", ".join(crate["authors"]) or f"the authors of {crate['name']}"
        return [re.sub("Copyright .*", lambda _: f"Copyright (c) {authors}", (PROJECT / "LICENSE-MIT").read_text("utf-8"), count=1)]
    # This one asks for no notice in a compiled program.
    if crate["license"] == "BSL-1.0":
        return []
    sys.exit(f"{crate['name']} has no text for its licence, {crate['license']}.")


def main(target: str, path: str) -> None:
    crates = crates_for(target)
    texts: dict[str, str] = {}
    users: defaultdict[str, list[str]] = defaultdict(list)
    own = [("Nimscope, and Rust's standard library", (PROJECT / name).read_text("utf-8")) for name in ("LICENSE-MIT", "LICENSE-APACHE")]
    for user, text in own + [(crate["name"], text) for crate in crates for text in texts_of(crate)]:
        words = " ".join(text.split())
        texts.setdefault(words, text.strip("\n"))
        users[words].append(user)
    head = "Nimscope is under the MIT licence or Apache-2.0, at your option. It has the following inside it.\n"
    listed = [f"{crate['name']} {crate['version']}: {crate['license']}. {crate['repository'] or ''}" for crate in crates]
    sections = [f"\n{RULE}\n{', '.join(dict.fromkeys(users[words]))}\n{RULE}\n\n{text}" for words, text in texts.items()]
    whole = "\n".join([head, *listed, *sections, ""])
    for name in FONT_LICENCES:
        if name not in whole:
            sys.exit(f"The licence of a font is missing: {name}.")
    Path(path).write_text(whole, "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
