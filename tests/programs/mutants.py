"""Writes each program in homework/ to a folder, and a copy for each bug that its comments list.

A comment "# WORD: OLD => NEW" makes a copy with that change, which must get the diagnosis WORD.
A file is named for its program and its verdict, as in matrix.old-priority.py.
"""

import re
import sys
from pathlib import Path

folder = Path(sys.argv[1])
folder.mkdir(exist_ok=True)
for path in sorted(Path(__file__).with_name("homework").glob("*.py")):
    head, code = re.fullmatch(r"((?:#.*\n)+)((?s:.*))", path.read_text()).groups()
    for word, change in re.findall(r"# ([\w-]+): (.*)", head):
        if word == "expect":
            (folder / f"{path.stem}.{change}.py").write_text(code)
        else:
            old, new = change.split(" => ")
            assert code.count(old) == 1, f"{path.name} must have this once: {old}"
            (folder / f"{path.stem}.{word}.py").write_text(code.replace(old, new))
