"""Puts the web page together: page.py FOLDER PAGE. The folder has wasm-bindgen's two files and LICENCES.txt."""

import base64
import gzip
import html
import re
import sys
from pathlib import Path

LIMIT = 12 << 20
ASSETS = Path(__file__).parents[2] / "assets"


def page_from(folder: Path) -> bytes:
    sources = [folder / "nimscope.js", ASSETS / "web/host.js", ASSETS / "web/start.js"]
    scripts = "\n".join(path.read_text("utf-8") for path in sources)
    if re.search("</script|<!--", scripts, re.IGNORECASE):
        sys.exit("A script holds text that would end its own element.")
    parts = {
        "icon": base64.b64encode((ASSETS / "icon.svg").read_bytes()).decode(),
        "licences": html.escape((folder / "LICENCES.txt").read_text("utf-8"), quote=False),
        "module": base64.b64encode(gzip.compress((folder / "nimscope_bg.wasm").read_bytes(), mtime=0)).decode(),
        "scripts": scripts,
    }
    template = (ASSETS / "web/page.html").read_text("utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: parts[slot[1]], template).encode()


def main(folder: str, path: str) -> None:
    page = page_from(Path(folder))
    if len(page) > LIMIT:
        sys.exit(f"The page would be {len(page) / 2**20:.1f} MiB, and its limit is {LIMIT >> 20} MiB.")
    Path(path).write_bytes(page)
    print(f"{path}: {len(page) / 2**20:.1f} MiB")


if __name__ == "__main__":
    main(*sys.argv[1:])
