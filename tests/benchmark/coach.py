"""Measures how often the coach finds a seeded mistake, beside plain spectrum ranking (Ochiai).

Usage: coach.py BUILD_FOLDER [practice|held-out]

Each line of mistakes.tsv names a player, some of its text, and the mistake that replaces that text.
Every third mistake is held out. Do not tune the coach on those.
"""

import functools
import json
import math
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

WARREN = Path(sys.argv[1]).resolve() / "warren"
DATA = Path(__file__).resolve().parents[1] / "data/coach"
LEAST_COST = 0.05


def warren(command, path, *options):
    game = "rabbit-matuszek" if "extends Animal" in path.read_text() else "rabbit"
    return json.loads(subprocess.check_output(
        [WARREN, command, game, "--player", path, "--games", "1000", "--format", "json", *options]))


@functools.lru_cache(maxsize=None)
def wins_without_mistake(name):
    return warren("grade", DATA / name)["wins"]


def right_lines(lines, faulty):
    """Returns the faulty line, and the line of the condition or loop that directly guards it."""
    def depth(number):
        return len(lines[number - 1]) - len(lines[number - 1].lstrip())

    outer = next((number for number in range(faulty - 1, 0, -1)
                  if lines[number - 1].strip() and depth(number) < depth(faulty)), faulty)
    return {faulty, outer} if re.match(r"\s*(if|for|while)\b", lines[outer - 1]) else {faulty}


def ochiai_ranking(counts):
    """Ranks lines by the games that ran them, with a lost game as a failing test."""
    lost = max(count["lost"] for count in counts)
    return [count["line"] for count in sorted(counts, key=lambda count: -count["lost"] / math.sqrt(
        max(1, lost) * (count["lost"] + count["won"])))]


def measure(name, old, new, folder):
    text = (DATA / name).read_text()
    faulty = text[:text.index(old)].count("\n") + 1
    path = Path(folder) / name
    path.write_text(text.replace(old, new))
    start = time.perf_counter()
    report = warren("coach", path)
    seconds = time.perf_counter() - start
    cost = (wins_without_mistake(name) - report["wins"]) / report["games"]
    right = right_lines(text.split("\n"), faulty)
    found = [finding["line"] for finding in report["findings"]]
    print(f"{name}: {new!r} costs {cost:.1%}; right {sorted(right)}, found {found}; "
          f"{seconds:.1f} s", flush=True)
    if cost < LEAST_COST:
        return None
    return {"coach": [line in right for line in found], "seconds": seconds,
            "Ochiai": [line in right for line in ochiai_ranking(report["lines"])[:3]]}


def main():
    mistakes = [line.split("\t") for line in (DATA / "mistakes.tsv").read_text().splitlines()]
    for part in sys.argv[2:] or ["practice", "held-out"]:
        with tempfile.TemporaryDirectory() as folder:
            results = [measure(*mistake, folder) for index, mistake in enumerate(mistakes)
                       if (index % 3 == 2) == (part == "held-out")]
        counted = [result for result in results if result]
        times = [result["seconds"] for result in counted]
        print(f"{part}: {len(counted)} of {len(results)} mistakes cost five points or more; "
              f"median {statistics.median(times):.1f} s, longest {max(times):.1f} s")
        for method in "coach", "Ochiai":
            hits = [result[method] for result in counted]
            print(f"  {method}: among the first three in {sum(map(any, hits))}, "
                  f"first in {sum(any(hit[:1]) for hit in hits)}")


main()
