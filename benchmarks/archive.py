"""`slotwise track` on an archive: two workers against one, and memory as it grows. Linux only.

    python -m benchmarks.archive [--small 10000] [--large 100000] [--engines pool ray]

It needs two idle cores. Memory is the peak of the proportional set sizes of all the command's
processes, summed, so it includes Ray's own and its object store.
"""

import argparse
import hashlib
import json
import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

SCHEMA = """slots:
  people: {question: "How many people are coming?", type: integer}
  day: {question: "On which day is the booking?", type: date}
  name: What name is the booking under?
"""
DAYS = ("tomorrow", "on Friday", "on 12 March", "next Tuesday")
SYLLABLES = ("ka", "mi", "ro", "su", "te", "lo", "na", "vi", "do", "be")


class Run(NamedTuple):
    seconds: float
    first: float
    """Until the first result."""
    megabytes: float
    digest: str


def write_archive(path: Path, count: int) -> None:
    """Names and numbers seldom repeat, so that a cache that grows without bound would show."""
    chance = random.Random(0)
    with path.open("w") as file:
        for number in range(count):
            name = "".join(chance.choices(SYLLABLES, k=5)).title()
            words = f"A table for {chance.randint(2, 99)} {chance.choice(DAYS)}, under {name}."
            messages = [
                {"role": "assistant", "content": "How can I help?"},
                {"role": "user", "content": words},
            ]
            print(json.dumps({"id": number, "now": "2027-03-01", "messages": messages}), file=file)


def peak_memory(command: subprocess.Popen) -> float:
    peak, top = 0, psutil.Process(command.pid)
    while command.returncode is None:
        total = 0
        with suppress(psutil.Error):
            for process in (top, *top.children(recursive=True)):
                with suppress(psutil.Error):
                    total += process.memory_full_info().pss
        peak = max(peak, total)
        time.sleep(1)
    return peak / 1e6


def measure(arguments: list[str], count: int) -> Run:
    line = [sys.executable, "-m", "slotwise", "track", *arguments, "--format", "jsonl"]
    digest, results, first, start = hashlib.sha256(), 0, 0.0, time.perf_counter()
    with ThreadPoolExecutor(1) as watcher:
        with subprocess.Popen(line, stdout=subprocess.PIPE) as command:
            memory = watcher.submit(peak_memory, command)
            for result in command.stdout:
                first = first or time.perf_counter() - start
                digest.update(result)
                results += 1
        seconds = time.perf_counter() - start
    if command.returncode or results != count:
        sys.exit(f"track exited with {command.returncode} after {results} of {count} results")
    return Run(seconds, first, memory.result(), digest.hexdigest())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--small", type=int, default=10_000, help="dialogues, for speed and memory")
    parser.add_argument("--large", type=int, default=100_000, help="dialogues, for memory")
    parser.add_argument("--engines", nargs="+", choices=("pool", "ray"), default=["pool", "ray"])
    parser.add_argument("--model")
    args = parser.parse_args()

    digests = set()
    with TemporaryDirectory() as folder:
        Path(folder, "schema.yaml").write_text(SCHEMA)
        for count in (args.small, args.large):
            write_archive(Path(folder, f"{count}.jsonl"), count)
        for engine in args.engines:
            options = ["--ray"] * (engine == "ray") + ["--model", args.model] * bool(args.model)
            runs = []
            for count, workers in ((args.small, 1), (args.small, 2), (args.large, 2)):
                files = [f"{folder}/schema.yaml", f"{folder}/{count}.jsonl"]
                runs.append(run := measure([*files, "--workers", str(workers), *options], count))
                digests.add((count, run.digest))
                print(
                    f"{engine}, {count:,} dialogues, workers {workers}: {run.seconds:.1f} s "
                    f"({run.first:.1f} to the first result), {count / run.seconds:.0f} a second, "
                    f"peak {run.megabytes:.0f} MB",
                    flush=True,
                )
            one, two, large = runs
            print(
                f"{engine}: two workers are {one.seconds / two.seconds:.2f} times one "
                f"(target 1.6), or {(one.seconds - one.first) / (two.seconds - two.first):.2f} "
                f"after the first result; the large archive takes "
                f"{large.megabytes / two.megabytes:.2f} times the memory (target: flat)"
            )
    if len(digests) != len({args.small, args.large}):
        sys.exit("the runs' results differ")
    print("all runs over the same archive gave the same bytes")


if __name__ == "__main__":
    main()
