"""Talking to the real command, as a script would."""

import json
import subprocess
from contextlib import contextmanager

from tests.support import COMMAND, ROOT, zeefarer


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
