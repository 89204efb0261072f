"""Scores `warren compare` and Dolos on the model-labelled classes in tests/data/copies.

Usage: copies.py BUILD_FOLDER [practice|held-out]

Warren's weights were chosen on the practice classes alone. Dolos is installed into the build
folder, which needs npm and takes a few minutes the first time.
"""

import bisect
import json
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

DATA = Path(__file__).resolve().parents[1] / "data"
PARTS = {"practice": ["fuel", "table", "ticket", "digits", "scores", "square", "library", "words",
                      "hangman", "cipher", "stock", "rabbits"],
         "held-out": ["change", "triangle", "password", "runs", "shopping", "calendar"]}
LIGHT_DISGUISES = ("renamed", "reordered", "padded")
DOLOS = """
import { Dolos } from "@dodona/dolos-lib";
const report = await new Dolos().analyzePaths(process.argv.slice(1));
console.log(JSON.stringify(
    report.allPairs().map(pair => [pair.leftFile.path, pair.rightFile.path, pair.similarity])));
"""


class Pair(NamedTuple):
    is_copy: bool
    disguise: str  # Is empty unless the pair is an original and its copy.
    is_flagged: bool
    warren: float
    dolos: float


def classes_for(exercise: str) -> dict[str, dict[str, str]]:
    """Returns the exercise's class, and the same class with its ring if it has a ring."""
    if exercise == "rabbits":
        return {exercise: {file.name: file.read_text() for file in DATA.glob("rabbits/*/*.java")}}
    parts = re.split(r"^=== (.*)\n", (DATA / f"copies/{exercise}.txt").read_text(), flags=re.M)
    files = dict(zip(parts[1::2], parts[2::2]))
    plain = {name: text for name, text in files.items() if not name.startswith("e1")}
    return {exercise: plain, **({f"{exercise} with a ring": files} if files != plain else {})}


def dolos_scores(build: Path, folder: Path) -> dict[frozenset[str], float]:
    home = build / "dolos"
    if not (home / "node_modules/@dodona/dolos-lib").exists():
        subprocess.run(["npm", "install", "--prefix", home, "@dodona/dolos-lib@3.5.1"], check=True)
    output = subprocess.check_output(
        ["node", "--input-type=module", "--eval", DOLOS, *sorted(folder.iterdir())], cwd=home)
    return {frozenset((Path(a).stem, Path(b).stem)): score for a, b, score in json.loads(output)}


def pairs_of(build: Path, files: dict[str, str]) -> list[Pair]:
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            (Path(folder) / name).write_text(text)
        dolos = dolos_scores(build, Path(folder))
        result = json.loads(subprocess.check_output(
            [build / "warren", "compare", "--class", folder, "--all", "--format", "json"]))
    pairs = []
    for pair in result["pairs"]:
        first, second = sorted((pair["a"], pair["b"]))
        origin, _, disguise = second.partition("-")
        pairs.append(Pair(first.partition("-")[0] == origin,
                          disguise.rstrip("123") if first == origin else "", pair["flagged"],
                          pair["similarity"], dolos.get(frozenset((first, second)), 0)))
    return pairs


def auc(pairs: list[Pair], tool: str) -> float:
    """Returns the chance that a copied pair outscores an independent pair. A tie counts half."""
    honest = sorted(getattr(pair, tool) for pair in pairs if not pair.is_copy)
    copied = [getattr(pair, tool) for pair in pairs if pair.is_copy]
    return sum(bisect.bisect_left(honest, score) + bisect.bisect_right(honest, score)
               for score in copied) / (2 * len(honest) * len(copied))


def flagged(pairs: list[Pair]) -> str:
    count = sum(pair.is_flagged for pair in pairs)
    return f"{count} of {len(pairs)} ({100 * count / max(1, len(pairs)):.1f}%)"


def report(title: str, pairs: list[Pair]) -> None:
    print(f"{title}: AUC {auc(pairs, 'warren'):.3f}, Dolos {auc(pairs, 'dolos'):.3f}; flagged: "
          f"light disguises {flagged([p for p in pairs if p.disguise in LIGHT_DISGUISES])}, "
          f"independent {flagged([p for p in pairs if not p.is_copy])}", flush=True)


def main(build: Path, part: str) -> None:
    everything: list[Pair] = []
    for exercise in PARTS[part]:
        for title, files in classes_for(exercise).items():
            pairs = pairs_of(build, files)
            report(title, pairs)
            everything += pairs
    report("All", everything)
    by_disguise = defaultdict(list)
    for pair in everything:
        by_disguise[pair.disguise].append(pair)
    for disguise in sorted(filter(None, by_disguise)):
        print(f"  {disguise}: {flagged(by_disguise[disguise])}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2] if len(sys.argv) > 2 else "held-out")
