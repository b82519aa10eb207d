"""pip installs the package outside the checkout, from `./dev wheel`'s wheel and from a git URL."""

import os
import sys
import zipfile

import pytest
from support import ROOT, run

USE = r"import gridfate; print(gridfate.seats('LLL\n.LL', part=2).occupied, gridfate.__file__)"


@pytest.fixture
def wheel():
    return max((ROOT / "build/dist").glob("gridfate-*.whl"), key=os.path.getmtime)


def install_and_use(folder, *source):
    run(sys.executable, "-m", "pip", "install", "--no-index", "--target", folder, *source)
    assert run(sys.executable, "-S", "-c", USE, cwd=folder) == f"5 {folder}/gridfate/__init__.py\n"


def test_the_wheel_installs(wheel, tmp_path):
    install_and_use(tmp_path, wheel)


def test_the_wheel_has_types_and_notices(wheel):
    with zipfile.ZipFile(wheel) as files:
        assert {"gridfate/py.typed", "gridfate/_core.pyi"} < set(files.namelist())
        notices = files.read("gridfate/NOTICES").decode()
    for holder in ("Google", "Victor Zverovich", "Niels Lohmann", "Wenzel Jakob"):
        assert holder in notices


def test_a_git_url_installs(tmp_path):
    install_and_use(tmp_path, "--no-build-isolation", f"git+file://{ROOT}")
