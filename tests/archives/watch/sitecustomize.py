"""Runs first in each Python process of the tests' Ray cluster.

It notes each loading of a model, and notes and stops each call to another host.
"""

import os
import sys

HERE = {None, "", "localhost", "127.0.0.1", "::1", "::ffff:127.0.0.1"}


def note(name, text):
    with open(f"{os.environ['WATCH']}/{name}", "a") as file:  # noqa: PTH123
        file.write(f"{text}\n")


def watch(event, arguments):
    host = None
    if event == "open" and str(arguments[0]).endswith("model.json"):
        note("loads", os.getpid())
    elif event == "socket.getaddrinfo":
        host = arguments[0]
    elif event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    if host not in HERE:
        note("calls", host)
        raise OSError(f"the tests may not call {host}")


sys.addaudithook(watch)
