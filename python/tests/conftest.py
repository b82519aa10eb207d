import json
import os
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def root():
    return Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def program(root):
    """Runs the command-line program, which the package must agree with."""
    path = os.environ.get("GRIDFATE", root / "build/release/gridfate")

    def run(*arguments, text=""):
        done = subprocess.run(
            [path, *map(str, arguments)], input=text, capture_output=True, encoding="utf-8"
        )
        assert done.returncode in (0, 1), done.stderr
        return json.loads(done.stdout) if "--json" in arguments else done.stdout

    return run
