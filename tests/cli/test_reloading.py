"""Editing a mod while the command is running."""

import json

import pexpect

from tests.cli.pipes import json_lines, running, zeefarer
from tests.content.samples import STORY
from tests.support import COMMAND, ROOT, write_mod


def test_the_flags_set_the_scene_and_force_the_roll(tmp_path):
    mod = write_mod(tmp_path / "mine", stories=STORY)
    flags = ("--mod", mod, "--set", "Echoes = 70", "--force", "STYLE", "--at", "london")
    first, last = json_lines("try", "tale", *flags, choices=["choose:1"])
    assert (first["status"]["echoes"], last["status"]["echoes"]) == (70, 71)


def test_a_misspelt_setting_is_a_wrong_call():
    done = zeefarer("try", "mutiny", "--json", "--set", "teror=3")
    assert (done.returncode, 'did you mean "terror"' in done.stderr) == (2, True)


def test_a_script_reloads_and_is_told_of_a_broken_edit(tmp_path):
    mod = write_mod(tmp_path / "mine", stories=STORY)
    with running("try", "tale", "--mod", mod, "--json", encoding="utf-8") as game:

        def after(stories):
            write_mod(mod, stories=stories)
            print("reload", file=game.stdin, flush=True)
            return json.loads(game.stdout.readline())

        game.stdout.readline()
        broken = after(STORY.replace("title", "titel"))
        assert "stories.toml:2" in broken["error"] and "Something floats by." in broken["text"]
        assert "Something sinks by." in after(STORY.replace("floats", "sinks"))["text"]


def test_in_a_terminal_a_plain_trial_follows_the_file_even_past_its_end(tmp_path):
    mod = write_mod(tmp_path / "mine", stories=STORY)
    arguments = [*COMMAND[1:], "try", "tale", "--mod", str(mod), "--plain"]
    with pexpect.spawn(COMMAND[0], arguments, cwd=ROOT, encoding="utf-8") as game:
        game.expect("> ")
        game.sendline("2")
        game.expect("the end of it")
        write_mod(mod, stories=STORY.replace("It follows", "It waves"))
        game.expect("It waves")
        game.sendline("again")
        game.expect("Hook it")
        game.sendline("quit")
        game.read()
        assert game.wait() == 0
