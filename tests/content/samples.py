"""Small entries to build test mods from."""

import shutil

from tests.support import SALT_WIDOW

STORY = """\
[story.tale]
title = "A Tale"
where = "zee"
side = "external"
tier = 1
text = "Something floats by."

[[story.tale.choice]]
label = "Hook it"
check = { skill = "notice", against = 2 }
success.text = "A hat."
success.effects = ["echoes += 1"]
failure.text = "A head."

[[story.tale.choice]]
label = "Zail on"
result.text = "It follows."
"""

FOE = """\
[foe.brute]
name = "Brute"
aspect = "Large"
text = "It rises."
manner = "Hits."
scale = 1
skills = { iron = 1, veils = 1, mirrors = 1 }
slots = [2]
zones = ["Head", "Tail"]
calamities = ["fire"]
won.text = "It sinks."
fled.text = "You run."
conceded.text = "You give in."

[[foe.brute.move]]
label = "hits"
skill = "iron"
"""

PLACES = """\
[port.quay]
name = "Quay"
text = "Wet."
market = { fuel = 2, food = "rolled" }

[chart.pond]
name = "Pond"
grid = "pond.txt"
league = 4
home = "london"
terrain = { "." = "zee", "#" = "land" }
ports = { L = "london", Q = "quay" }
"""

POND = """\
########
#L.....#
#.....Q#
########
"""


def edited(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def copy_of_salt_widow(folder):
    return shutil.copytree(SALT_WIDOW, folder)


def bytes_under(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}
