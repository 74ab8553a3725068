"""gauntlet_driver.py TASK: serves a person's function on descriptors 3 and 4."""

import json
import os
import sys

from gauntlet_calling import IS_PYTHON_2, Solution


def main():
    # type: () -> None
    task = json.loads(sys.argv[1])
    if IS_PYTHON_2:
        task.update({key: task[key].encode("utf-8") for key in ("path", "folder")})
    traces = bool(os.environ.get("GAUNTLET_TRACE"))
    if traces:
        __import__("gauntlet_tracing")  # Our own folder is about to leave the search path.
    parent, task["package"] = os.path.split(task["folder"])  # for "from .helper import ..."
    sys.argv, sys.path[0] = [task["path"]], task["folder"]
    sys.path.append(parent)
    sys.dont_write_bytecode = True  # Nothing is written beside the person's files.
    requests, replies = os.fdopen(3, "r"), os.fdopen(4, "w")
    prints = [sys.stdout, sys.stderr] if os.environ.get("GAUNTLET_PRINTS") else []

    def send(reply):
        # type: (str) -> None
        for stream in prints:
            if not stream.closed:
                stream.flush()
        replies.write(reply + "\n")
        replies.flush()

    def read_source():
        # type: () -> bytes
        with open(task["path"], "rb") as file:
            return file.read()

    solution, source = Solution(task), read_source()
    greeting = solution.greet(source)
    send(greeting)
    if not solution.is_ready:
        return
    waiting = []
    for request in iter(requests.readline, ""):
        if task["is_draft"] and read_source() != source:
            solution, source = Solution(task), read_source()
            greeting = solution.greet(source)
        serve = solution.trace if traces else solution.answer
        waiting.append(serve(request) if solution.is_ready else greeting)
        if request[-2:] != " \n":
            send("\n".join(waiting))
            waiting = []


main()
