"""Prints the syntax errors in the files that the arguments name, and fails if there are any.

Each is a line: the file, its line, the column and length of the fault, and Python's words.
"""

import sys
from typing import List

_MOST_ERRORS = 20


def _stands_alone(lines: List[str], index: int) -> bool:
    """Whether a line is a whole statement, so that those after it mean the same without it."""
    def is_closed(text: str) -> bool:
        return (all(text.count(pair[0]) == text.count(pair[1]) for pair in ("()", "[]", "{}"))
                and text.count('"""') % 2 == 0 and not text.endswith("\\"))

    return index < len(lines) and is_closed("\n".join(lines[:index])) and is_closed(lines[index])


def _stand_in(lines: List[str], index: int) -> str:
    def depth(line: str) -> int:
        return len(line) - len(line.lstrip(" \t"))

    line = lines[index]
    below = [later for later in lines[index + 1:] if later.strip()[:1] not in ("", "#")]
    if not below or depth(below[0]) <= depth(line):
        return line[:depth(line)] + "pass"
    word = (line.split() or [""])[0].rstrip(":")
    heads = {"def": "def f():", "class": "class C:", "for": "while 1:", "while": "while 1:",
             "try": "try:", "except": "except E:", "finally": "finally:"}
    return line[:depth(line)] + heads.get(word, "if 1:")


def count_errors(path: str) -> int:
    """Python stops at the first, so each line at fault is replaced, to go on to the next."""
    with open(path, encoding="utf-8") as source:
        lines = source.read().split("\n")
    reached = 0
    for count in range(_MOST_ERRORS):
        try:
            # Given a real file's name, Python would quote and measure the line that is in it.
            compile("\n".join(lines), "<source>", "exec")
            return count
        except (SyntaxError, ValueError, MemoryError, RecursionError) as error:
            line = getattr(error, "lineno", 0) or 0
            if count > 0 and (line <= reached or isinstance(error, IndentationError)):
                return count
            column = getattr(error, "offset", 0) or 0
            ends_here = getattr(error, "end_lineno", None) == line
            length = (getattr(error, "end_offset", 0) or 0) - column if ends_here else 0
            print(f"{path}:{line}:{max(0, column)}:{max(0, length)}: "
                  f"{type(error).__name__}: {getattr(error, 'msg', error)}")
            is_indentation = isinstance(error, IndentationError)
            if not line or is_indentation or not _stands_alone(lines, line - 1):
                return count + 1
            lines[line - 1] = _stand_in(lines, line - 1)
            reached = line
    return _MOST_ERRORS


if __name__ == "__main__":
    if sum(map(count_errors, sys.argv[1:])) > 0:
        sys.exit(1)
    # Players run where nothing may be written, and start sooner with the kit already compiled.
    from . import demon, puzzle, sharing, tracer  # noqa: F401
