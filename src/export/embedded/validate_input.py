#!/usr/bin/env python3
"""Exits with 42 if standard input is exactly one valid case, and with 43 if it is not.

Gauntlet holds it to problem.md, so `gauntlet` must be on the PATH. Judging never runs this."""

import os
import subprocess
import sys
import tempfile

os.chdir(os.path.dirname(os.path.abspath(__file__)))
against = ["--against=" + name for name in os.listdir() if name.startswith("reference.")]
given = sys.stdin.buffer.read()
with tempfile.NamedTemporaryFile() as copy:
    copy.write(given)
    copy.flush()
    run = subprocess.run(["gauntlet", "gen", "problem.md", "--input", copy.name, "--count", "1", *against],
                         stdout=subprocess.PIPE)
if run.returncode == 0 and run.stdout != given:
    print("expected one case, with single spaces and plain numbers", file=sys.stderr)
sys.exit(42 if run.returncode == 0 and run.stdout == given else 43)
