"""Talking to the command, as a script would."""

import gc
import json
import subprocess
import sys
from contextlib import contextmanager
from unittest.mock import patch

from click.testing import CliRunner

from game.cli.main import main
from tests.support import COMMAND, ROOT


def zeefarer(*arguments, typed=""):
    """The whole command, but in this process. `running` starts one of its own."""
    argv, status = ["zeefarer", *map(str, arguments)], 0
    with (
        CliRunner(mix_stderr=False).isolation(typed) as (out, err),
        patch("sys.argv", argv),
        patch.object(gc, "set_threshold"),
    ):
        try:
            main()
        except SystemExit as ending:
            status = ending.code
        sys.stdout.flush()
        sys.stderr.flush()
        return subprocess.CompletedProcess(
            argv, status, out.getvalue().decode(), err.getvalue().decode()
        )


def json_lines(*arguments, choices=()):
    done = zeefarer(*arguments, "--json", typed="".join(f"{choice}\n" for choice in choices))
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


@contextmanager
def running(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, *map(str, arguments)], cwd=ROOT, **pipes, **options) as game:
        try:
            yield game
        finally:
            game.kill()


def play_to_the_end(*arguments, choose=lambda line: line["suggested"], **options):
    """Answers each line only once it has come, so an unflushed one would stall."""
    with running(*arguments, "--json", encoding="utf-8", **options) as game:
        lines = [json.loads(game.stdout.readline())]
        while lines[-1]["phase"] != "ended":
            assert len(lines) < 5000 and "error" not in lines[-1]
            print(choose(lines[-1]), file=game.stdin, flush=True)
            lines.append(json.loads(game.stdout.readline()))
        assert (game.wait(60), game.stderr.read()) == (0, "")
    return lines


def happenings(lines, kind):
    return [event for line in lines for event in line["happened"] if event["type"] == kind]


def enabled(line):
    return [option["id"] for option in line["options"] if option["enabled"]]
