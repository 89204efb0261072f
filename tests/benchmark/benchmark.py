"""Measures Warren's speed and memory. Needs a display and xdotool.

Usage: benchmark.py BUILD_FOLDER [window|grader|programs|classes|marking|foxes|league ...]
"""

import itertools
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BUILD = Path(sys.argv[1]).resolve()
WARREN = str(BUILD / "warren")
SOURCE = Path(__file__).resolve().parents[2]
PLAYERS = SOURCE / "tests/players"
WORK = tempfile.TemporaryDirectory()
HANGS = {"loops": "while (getStepCount() >= 0) { }",
         "sleeps": "try { Thread.sleep(999999); } catch (InterruptedException e) { }"}


def fresh_home():
    """An environment with no settings and an empty cache."""
    home = tempfile.mkdtemp(dir=WORK.name)
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return {**kept, "HOME": home, "XDG_RUNTIME_DIR": home}


def status_of(process, field):
    text = Path(f"/proc/{process.pid}/status").read_text()
    return int(text.split(field + ":")[1].split()[0]) if field in text else 0


def timed(*arguments):
    """Seconds, Warren's own peak memory in MB, and the JSON of one command."""
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen([WARREN, *map(str, arguments), "--format", "json"],
                                   stdout=output, env=fresh_home())
        peak = 0
        while process.poll() is None:
            peak = max(peak, status_of(process, "VmHWM"))
            time.sleep(0.005)
        seconds = time.perf_counter() - start
        output.seek(0)
        return seconds, peak / 1024, json.load(output)


def cpu_ticks(process):
    return sum(map(int, Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]))


def open_window(board, title=" Warren$"):
    """The process, once its window is on the screen, and the seconds that took."""
    start = time.perf_counter()
    process = subprocess.Popen([WARREN, board], env=fresh_home())
    search = ["xdotool", "search", "--onlyvisible", "--name", title]
    while subprocess.run(search, capture_output=True).returncode != 0:
        assert process.poll() is None, "the window did not open"
    return process, time.perf_counter() - start


def window():
    for board in "rabbit:22x22:1", "puzzle:switch", "demon:classic":
        starts = []
        for attempt in range(7):
            process, seconds = open_window(board)
            starts.append(seconds)
            if attempt == 0:
                time.sleep(2.5)
                before = cpu_ticks(process)
                time.sleep(5)
                idle = (cpu_ticks(process) - before) / os.sysconf("SC_CLK_TCK") / 5
                memory = status_of(process, "VmHWM") / 1024
            process.terminate()
            process.wait()
        print(f"Window on {board}: up in {statistics.median(starts) * 1000:.0f} ms, "
              f"{memory:.0f} MB, {idle:.1%} CPU when idle", flush=True)
    for program in "warren-frames", "warren-latency":
        subprocess.run([BUILD / program], env=fresh_home(), check=True)


def grader():
    for player, games in ("random", 3_000_000), ("dodger", 1_000_000):
        rates = [games / statistics.median(
            timed("grade", "rabbit", "--player", player, "--games", games, "--jobs", jobs)[0]
            for _ in range(3)) for jobs in (1, 2)]
        print(f"{player}: {rates[0]:,.0f} hunts/s on one core, {rates[1] / rates[0]:.2f}x on two")
    for games in 100_000, 10_000_000:
        peak = timed("grade", "rabbit", "--player", "random", "--games", games)[1]
        print(f"{games:,} hunts: {peak:.0f} MB")
    for game in "rabbit", "rabbit-matuszek":
        print(f"champion, {game}: {timed('grade', game, '--player', 'champion')[0]:.1f} s")


def programs():
    dodgers = PLAYERS / "Dodger.java", SOURCE / "src/games/rabbit/Dodger.h", PLAYERS / "dodger.py"
    # In turn, so that the machine's drift falls on each alike.
    rounds = [[timed("grade", "rabbit", "--player", file) for file in dodgers] for _ in range(3)]
    times = [statistics.median(run[0] for run in runs) for runs in zip(*rounds)]
    for file, seconds, (_, _, grade) in zip(dodgers, times, rounds[0]):
        print(f"{file.name}: {seconds:.1f} s with its build, {seconds / times[0]:.2f}x Java's, "
              f"{grade['wins']} wins")
    fox = SOURCE / "resources/opponents/rabbit/Fox.java"
    seconds = timed("grade", "rabbit", "--player", dodgers[0], "--opponent", fox)[0]
    print(f"{dodgers[0].name} against {fox.name}: {seconds:.1f} s with their builds")
    for name, fault in HANGS.items():
        file = next(class_of(1, [fault]).iterdir())
        print(f"Java that always {name}: {timed('grade', 'rabbit', '--player', file)[0]:.0f} s")
    for file in dodgers:
        seconds = statistics.median(
            timed("run", "rabbit:22x22:1", "--player", file, "--trace")[0] for _ in range(5))
        print(f"{file.name} built, and its hunt traced: {seconds:.2f} s")


def class_of(count, faults):
    """Dodgers that all differ, so that none shares a build. The first few misbehave."""
    folder = Path(tempfile.mkdtemp(dir=WORK.name))
    dodger = (PLAYERS / "Dodger.java").read_text()
    for number in range(count):
        fault = faults[number] if number < len(faults) else ""
        text = dodger.replace("decide() {", "decide() { " + fault) + f"// {number}\n"
        (folder / f"student{number}_{number}_{number}_Rabbit.java").write_text(text)
    return folder


def classes():
    faults = ["not Java", *HANGS.values(),
              "if (getStepCount() == 50) throw new IllegalStateException();",
              'for (int n = 0; n < 4000000; n++) System.out.println("123456789");',
              "if (getStepCount() == 3) System.exit(0);",
              "if (Math.random() < 0.01) return Direction.NORTH;"]
    seconds, peak, result = timed("grade", "rabbit", "--class", class_of(30, faults))
    statuses = sorted({row["status"] for row in result["students"]})
    print(f"30 Java rabbits, 10,000 hunts each: {seconds:.0f} s, {peak:.0f} MB; {statuses}")
    for count in 30, 300:
        folder = Path(tempfile.mkdtemp(dir=WORK.name))
        for number in range(count):
            (folder / f"{number}.py").write_text(f"{(PLAYERS / 'dodger.py').read_text()}# {number}")
        peak = timed("grade", "rabbit", "--class", folder, "--games", 200)[1]
        print(f"{count} Python rabbits, 200 hunts each: {peak:.0f} MB")


def marking() -> None:
    rabbits = [file.read_text() for file in sorted(SOURCE.glob("tests/data/rabbits/honest/*"))]
    mixed, repeated = (Path(tempfile.mkdtemp(dir=WORK.name)) for _ in range(2))
    chance = random.Random(1)
    for number in range(1000):
        first, *rest = chance.sample(rabbits, 4)
        helpers = "".join(text.replace("public class Rabbit extends Player", f"class Part{index}")
                          for index, text in enumerate(rest))
        (mixed / f"{number}.java").write_text(first + helpers)
    for number in range(300):
        # The cache then grades each of the thirty only once.
        (repeated / f"{number:03}").mkdir()
        (repeated / f"{number:03}/Rabbit.java").write_text(rabbits[number % len(rabbits)])
    seconds, peak, _ = timed("compare", "--class", mixed, "--all")
    print(f"Every pair of 1,000 programs, each four rabbits long: {seconds:.1f} s, {peak:.0f} MB")

    saved = Path(WORK.name) / "class.marking"
    rubric, lab = saved.with_name("rubric.txt"), saved.with_name("lab.assignment")
    rubric.write_text("-1 No comments")
    lab.write_bytes(subprocess.check_output([WARREN, "assign", "rabbit", "--rubric", rubric]))
    timed("grade", lab, "--class", repeated, "--seed", 2, "--save", saved)
    starts = []
    for _ in range(5):
        process, seconds = open_window(saved, "Marking$")
        starts.append(seconds)
        process.terminate()
        process.wait()
    print(f"A marking of 300, {saved.stat().st_size / 2**20:.1f} MB: on the screen in "
          f"{statistics.median(starts):.2f} s", flush=True)
    subprocess.run([BUILD / "warren-latency", saved], env=fresh_home(), check=True)

    for game in "puzzle", "demon":
        solutions = sorted((SOURCE / "tests/data/handouts" / game).iterdir())
        checks = [timed("grade", f"{game}-handout", "--player", own)[0] for own in solutions]
        print(f"A check of {game}-handout with its build: median "
              f"{statistics.median(checks):.1f} s, longest {max(checks):.1f} s")
        folder = Path(tempfile.mkdtemp(dir=WORK.name))
        for number in range(30):
            own = shutil.copytree(solutions[number % len(solutions)], folder / str(number))
            for file in own.glob("*.java"):
                file.write_text(f"{file.read_text()}// {number}\n")
        seconds, _, result = timed("grade", f"{game}-handout", "--class", folder)
        lowest = min(row["mark"] for row in result["students"])
        print(f"30 of {game}-handout: {seconds:.0f} s, and the lowest mark is {lowest}")


def foxes() -> None:
    for rabbit in "dodger", PLAYERS / "Farthest.h", PLAYERS / "FirstSafe.h", "champion":
        for fox in "given", "champion":
            seconds, _, grade = timed("grade", "fox", "--player", fox, "--opponent", rabbit,
                                      "--seed", 314159265)
            print(f"The {fox} fox catches {Path(rabbit).stem} in {grade['wins']:,} of "
                  f"{grade['games']:,} hunts, which take {seconds:.1f} s", flush=True)


def league() -> None:
    folder = Path(tempfile.mkdtemp(dir=WORK.name))
    given = subprocess.check_output([WARREN, "new", "fox", "--language", "java"], text=True)
    turns = list(itertools.permutations(["2", "3", "4", "5", "6"]))[::6]
    rabbits = sorted(SOURCE.glob("tests/data/rabbits/honest/*"))[:20]
    for rabbit, order in zip(rabbits, turns):
        (folder / rabbit.stem).mkdir()
        shutil.copy(rabbit, folder / rabbit.stem / "Rabbit.java")
        # The cache would play identical foxes only once.
        assert "2, 3, 4, 5, 6" in given
        (folder / rabbit.stem / "Fox.java").write_text(
            given.replace("2, 3, 4, 5, 6", ", ".join(order)))
    (seconds, peak, first), (again, _, second) = (timed("league", folder, "--seed", 1)
                                                  for _ in range(2))
    print(f"A league of 20 Java rabbits and 20 Java foxes, {len(first['pairs'])} pairs with the "
          f"built-in ones: {seconds:.0f} s and {again:.0f} s, {peak:.0f} MB; "
          f"{len(first['leftOut'])} left out; the same table twice: {first == second}")


for part in window, grader, programs, classes, marking, foxes, league:
    if len(sys.argv) == 2 or part.__name__ in sys.argv[2:]:
        part()
        sys.stdout.flush()
