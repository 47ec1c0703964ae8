"""The service on loopback: latency, throughput, memory, and kills under load.

python -m benchmarks.service data/multiwoz/test.jsonl [--store redis://127.0.0.1:6379]
"""

import argparse
import multiprocessing
import random
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor, wait
from contextlib import suppress
from datetime import datetime
from itertools import cycle, islice

import numpy as np
import psutil

from benchmarks.service_harness import BROKEN, NOW, Client, StatusError, running
from benchmarks.timing import milliseconds
from slotwise import Schema, Tracker
from slotwise.dialogue import USER, Dialogue
from slotwise.formats.dialogues import read_dialogues
from slotwise.machine import cores

CLOCK = datetime.fromisoformat(NOW)


def spread(times: list[float]) -> str:
    return f"median {np.median(times):.1f} ms, 99th percentile {np.percentile(times, 99):.1f} ms"


def latency(args: argparse.Namespace, dialogues: list[Dialogue]) -> None:
    """Each message goes to both in turn, so a change in the machine's pace falls on both."""
    tracker, schema = Tracker.load(args.model), Schema.load("multiwoz")
    local, remote, others = [], [], []
    with running(args.options) as server:
        client = Client(server.port)
        for dialogue in dialogues:
            session, path = tracker.session(schema, now=CLOCK), client.begin()
            for n, message in enumerate(dialogue.messages):
                said = message.role, message.content
                local += [milliseconds(session.add, *said)] * (message.role == USER)
                spent = milliseconds(client.say, path, *said, str(n))
                (remote if message.role == USER else others).append(spent)
            assert client.call("GET", path)["state"] == session.state.to_dict()["state"]
    print(f"a turn in process: {spread(local)} ({len(local):,} turns)")
    print(f"its user message over HTTP: {spread(remote)}")
    print(f"an assistant message over HTTP: {spread(others)}")
    print(f"over HTTP against in process: {np.median(remote) / np.median(local):.2f} times")


def local_rate(model: str | None, dialogues: list[Dialogue], seconds: float) -> float:
    tracker, schema, turns = Tracker.load(model), Schema.load("multiwoz"), 0
    tracker.session(schema)
    began, source = time.perf_counter(), cycle(dialogues)
    while (spent := time.perf_counter() - began) < seconds:
        turns += len(tracker.track(schema, next(source), now=CLOCK))
    return turns / spent


def throughput(args: argparse.Namespace, dialogues: list[Dialogue]) -> None:
    """The yardstick is a process for each core. Clients share those cores."""
    count, context = cores(), multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(count, context) as pool:
        jobs = [pool.submit(local_rate, args.model, dialogues, args.seconds) for _ in range(count)]
        yardstick = sum(job.result() for job in jobs)
    turns, health, errors = [], [], []

    def converse(first: int) -> None:
        for dialogue in islice(cycle(dialogues), first, None, args.clients + 1):
            try:
                path = (client := clients[first]).begin()
                for n, message in enumerate(dialogue.messages):
                    if time.perf_counter() > began + args.seconds:
                        return
                    spent = milliseconds(client.say, path, message.role, message.content, str(n))
                    turns.extend([spent] * (message.role == USER))
            except StatusError as error:
                errors.append(error)
                if time.perf_counter() > began + args.seconds:
                    return

    with running(args.options) as server, ThreadPoolExecutor(args.clients) as pool:
        probe, *clients = (Client(server.port) for _ in range(1 + args.clients))
        probe.begin()
        began = time.perf_counter()
        jobs = [pool.submit(converse, first) for first in range(args.clients)]
        while wait(jobs, timeout=0.05).not_done:
            health.append(milliseconds(probe.call, "GET", "/healthz"))
        rate = len(turns) / (time.perf_counter() - began)
        for job in jobs:
            job.result()
    print(f"in process, on {count} cores: {yardstick:.0f} turns a second")
    print(f"{args.clients} clients: {rate:.0f} turns a second, {rate / yardstick:.0%} of that")
    print(f"  {len(errors)} errors; a user message: {spread(turns)}")
    print(f"  /healthz meanwhile: {spread(health)}")


def memory(args: argparse.Namespace, dialogues: list[Dialogue]) -> None:
    """Every session gets its first turns, and one in a hundred its whole dialogue."""

    def open_share(first: int) -> list[str]:
        client, paths = Client(server.port), []
        for n in range(first, args.sessions, 4):
            paths.append(client.begin())
            for message in dialogues[n % len(dialogues)].messages[: 3 if n % 101 else None]:
                client.say(paths[-1], message.role, message.content)
            sizes.append(process.memory_info().rss)
        return paths

    with running(args.options) as server, ThreadPoolExecutor(4) as pool:
        process, sizes = psutil.Process(server.process.pid), []
        paths = [path for share in pool.map(open_share, range(4)) for path in share]
        client = Client(server.port)
        cold = [milliseconds(client.say, path, USER, "Thanks.") for path in paths[:200]]
        peak = max(*sizes, process.memory_info().rss)
    print(f"{len(paths):,} open sessions: at most {peak / 1e6:.0f} MB resident")
    print(f"  a message to an early one, rebuilt if it left the cache: {spread(cold)}")


def kills(args: argparse.Namespace, dialogues: list[Dialogue]) -> None:
    """After each kill, a client sends its unanswered message again, with the same key."""
    texts = [m.content for dialogue in dialogues for m in dialogue.messages if m.role == USER]
    sent: dict[str, list[str]] = {}

    def send_next(client: Client, path: str) -> None:
        n = len(sent[path])
        client.say(path, USER, text := f"{texts[n % len(texts)]} ({n})", key=str(n))
        sent[path].append(text)

    def load(port: int, path: str) -> None:
        client = Client(port)
        with suppress(*BROKEN):
            while True:
                send_next(client, path)

    options = [*args.options, "--max-messages", "100000"]
    for _ in range(args.kills):
        with running(options) as server, ThreadPoolExecutor(args.clients) as pool:
            sent = sent or {Client(server.port).begin(): [] for _ in range(args.clients)}
            goal = sum(map(len, sent.values())) + random.randint(1, 3 * args.clients)
            jobs = [pool.submit(load, server.port, path) for path in sent]
            while sum(map(len, sent.values())) < goal and not any(job.done() for job in jobs):
                time.sleep(random.uniform(0, 0.05))
            server.process.kill()
            for job in jobs:
                job.result()
    lost = doubled = 0
    with running(options) as server:
        client = Client(server.port)
        for path, acknowledged in sent.items():
            send_next(client, path)
            stored = Counter(m["content"] for m in client.call("GET", path)["messages"])
            lost += (Counter(acknowledged) - stored).total()
            doubled += (stored - Counter(acknowledged)).total()
    total = sum(map(len, sent.values()))
    print(f"{args.kills} kills: {total:,} messages acknowledged, {lost} lost, {doubled} doubled")


def main() -> None:
    parts = {part.__name__: part for part in (latency, throughput, memory, kills)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dialogues", help="MultiWOZ dialogues, as `slotwise data` writes them")
    parser.add_argument("--model")
    parser.add_argument("--store", help="(default: a temporary SQLite file for each part)")
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    sizes = {"limit": 100, "clients": 32, "seconds": 30, "sessions": 10_000, "kills": 20}
    for name, default in sizes.items():
        parser.add_argument(f"--{name}", type=int, default=default, help="(default: %(default)s)")
    args = parser.parse_args()
    dialogues = list(islice(read_dialogues(args.dialogues, labels=False), args.limit))
    for name in args.only:
        with tempfile.TemporaryDirectory() as folder:
            args.options = ["--store", args.store or f"{folder}/sessions.db"]
            args.options += ["--model", args.model] if args.model else []
            parts[name](args, dialogues)


if __name__ == "__main__":
    main()
