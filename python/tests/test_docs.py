import doctest
import subprocess
import sys

import gridfate


def test_the_manual_and_the_docstring_print_what_they_show(root, monkeypatch):
    monkeypatch.chdir(root)
    # A closing fence must not be taken for output.
    manual = (root / "docs/python.md").read_text(encoding="utf-8").replace("\n```", "\n\n```")
    for text in (manual, gridfate.__doc__):
        examples = doctest.DocTestParser().get_doctest(text, {}, "docs", None, 0)
        failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
        assert tried > 0 and failed == 0


def test_the_example_plots(root, tmp_path):
    done = subprocess.run(
        [sys.executable, root / "examples/settling.py"], cwd=tmp_path, capture_output=True
    )
    assert done.stdout.count(b"of 3600 halls settle") == 2, done.stderr
    assert (tmp_path / "settling.png").read_bytes().startswith(b"\x89PNG")


def test_all_that_is_public_has_a_docstring():
    assert [name for name in gridfate.__all__ if not getattr(gridfate, name).__doc__] == []


def test_numpy_is_needed_only_for_arrays():
    code = "import sys; sys.modules['numpy'] = None; import gridfate; gridfate.patrol('^').cells"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
