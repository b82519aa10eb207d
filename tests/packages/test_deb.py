"""The .deb that `./dev deb` built: its man page and completions are run by their own tools."""

import os
import re

import pytest
from support import ROOT, run

BASH = """
source "$0/share/bash-completion/completions/gridfate"
read -ra COMP_WORDS <<<"$1"
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_gridfate
echo "${COMPREPLY[@]}"
"""

FISH = """
source $argv[1]/share/fish/vendor_completions.d/gridfate.fish
complete -C $argv[2] | cut -f1
"""

# zsh completes only on a terminal, so it gets one, and the offers are read off its screen.
ZSH = r"""
zmodload zsh/zpty
zpty shell TERM=vt100 zsh -f -i
zpty -w shell "stty cols 300 rows 200; fpath+=($0/share/zsh/vendor-completions)"
zpty -w shell 'autoload compinit; compinit -u -D'
zpty -w shell 'finish() { exit }; zle -N finish; bindkey "^X" finish; PS1=$((6 * 7))ready'
zpty -r shell screen '*42ready*'
zpty -w -n shell "$1"$'\t\C-X'
zpty -r shell
"""

SHELLS = {
    "bash": ["bash", "-c", BASH],
    "fish": ["fish", "--no-config", "-c", FISH],
    "zsh": ["zsh", "-f", "-c", ZSH],
}


@pytest.fixture(scope="module")
def deb():
    return max((ROOT / "build/deb").glob("gridfate_*.deb"), key=os.path.getmtime)


@pytest.fixture(scope="module")
def usr(deb, tmp_path_factory):
    folder = tmp_path_factory.mktemp("deb")
    run("dpkg-deb", "--extract", deb, folder)
    return folder / "usr"


@pytest.fixture(scope="module")
def options(usr):
    """The long options of each command, from the first column of its help."""
    program = usr / "bin/gridfate"
    listed = re.split("(?i)subcommands:|examples:", run(program, "--help"))[1]
    commands = re.findall(r"(?m)^  (\w+)", listed)
    assert {"seats", "patrol", "why", "check"} < set(commands)
    column = re.compile(r"(?m)^ {2,10}(?:-., *)?(--[a-z-]+)")
    return {command: set(column.findall(run(program, command, "--help"))) for command in commands}


def offers(shell, usr, line):
    screen = run(*SHELLS[shell], usr, line, cwd=usr, env={**os.environ, "HOME": str(usr.parent)})
    return set(re.findall(r"[\w-]+", re.sub(r"\x1b\[[\d;?]*\w", "", screen)))


def test_lintian_finds_no_error(deb):
    assert "E: " not in run("lintian", "--fail-on", "error", deb)


def test_the_program_runs(usr):
    assert run(usr / "bin/gridfate", "seats", "--part", "2", input="LLL\n.LL\n") == "5\n"


def test_the_manual_and_the_notices_are_there(usr):
    manual = usr / "share/doc/gridfate"
    for link in re.findall(r"\]\(([^:)#]+)[)#]", (manual / "README.md").read_text()):
        assert (manual / link).exists(), link
    notices = (manual / "NOTICES").read_text()
    for holder in ("Google", "Victor Zverovich", "Niels Lohmann", "Cincinnati", "Apache License"):
        assert holder in notices


def test_the_man_page_has_every_option(usr, options):
    page = run("man", "-l", usr / "share/man/man1/gridfate.1.gz")
    for command, names in options.items():
        section = page.split(f"\n   gridfate {command}\n")[1].split("Examples:")[0]
        assert "--help" in names and names <= set(section.split()), command


@pytest.mark.parametrize("shell", SHELLS)
def test_the_shell_offers_every_command_and_option(shell, usr, options):
    for command, names in options.items():
        assert command in offers(shell, usr, f"gridfate {command[:4]}")
        assert names <= offers(shell, usr, f"gridfate {command} --"), command


@pytest.mark.parametrize("shell", SHELLS)
def test_the_shell_offers_values(shell, usr):
    assert "seats" in offers(shell, usr, "gridfate why se")
    assert "adjacent" in offers(shell, usr, "gridfate seats --neighbors ad")
