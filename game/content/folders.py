"""Where the game's own files are, and which files in a folder count."""

import os
from collections.abc import Iterator
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the base game inside the package; a checkout has it beside.
CHECKOUT = None if (PACKAGE / "base").is_dir() else PACKAGE.parent
SHIPPED = CHECKOUT or PACKAGE / "base"
BASE_FOLDERS = [SHIPPED / "assets", SHIPPED / "maps"]
EXAMPLES = SHIPPED / "examples"
TUTORIAL = SHIPPED / "tutorial"
# What editors and archivers leave beside the real files.
LITTER = (".", "~", "__MACOSX", "__pycache__")


def files_in(folder: Path, skipped: tuple[str, ...] = LITTER) -> Iterator[str]:
    for parent, below, names in os.walk(folder):
        below[:] = sorted(name for name in below if not name.startswith(skipped))
        yield from (os.path.join(parent, n) for n in sorted(names) if not n.startswith(skipped))
