"""Finds the return statement that ended a call.

Python says that a call ended on its last line, which may be in a `finally` block or be a `with`.
"""

from types import CodeType
from typing import Any, Dict, Set, Tuple


class ReturnFinder:
    def __init__(self) -> None:
        self.has_cleanup = False
        self._returns: Set[Tuple[str, int]] = set()
        self._cleanup: Set[Tuple[str, int]] = set()
        self._before_cleanup: Dict[CodeType, int] = {}

    def read(self, path: str) -> None:
        with open(path, encoding="utf-8") as file:
            source = file.read()
        if "finally" not in source and "with" not in source:
            return
        import ast
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Return):
                self._returns |= _lines_of(path, node)
            elif isinstance(node, ast.With):
                self._cleanup.add((path, node.lineno))
            for statement in getattr(node, "finalbody", []):
                self._cleanup |= _lines_of(path, statement)
        self.has_cleanup = bool(self._cleanup)

    def follow(self, code: CodeType, line: int) -> None:
        """Must be called for each line that runs, if has_cleanup is true."""
        place = code.co_filename, line
        if place not in self._cleanup or place in self._returns:
            self._before_cleanup[code] = line

    def line_that_returned(self, code: CodeType, last_line: int) -> int:
        line = self._before_cleanup.get(code, 0)
        was_cleaning_up = (code.co_filename, last_line) in self._cleanup
        return line if was_cleaning_up and (code.co_filename, line) in self._returns else last_line


def _lines_of(path: str, node: Any) -> Set[Tuple[str, int]]:
    return {(path, line) for line in range(node.lineno, node.end_lineno + 1)}
