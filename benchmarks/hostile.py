"""Names that break careless programs, a mod made of them, and campaigns left at every question."""

import shutil
from itertools import cycle

import tomlkit

from game.bots.captains import BOTS
from game.content.cache import cached_content
from game.engine.beginning import Setup
from game.engine.prompts import Writing
from game.storage import shelf
from game.table.campaigns import start_campaign

# A player's are short. If the first loses its tags, or the second its braces, the mark shows it.
TAGGED, BRACED = "[b]Ж[/][/]", "Щ{ship}"
SHORT = [TAGGED, BRACED, "Bob\\", "../x", "<script>", "\x1b[2J\x1b]0;x\x07y", "黑海之船" * 6]
SHORT += ["[@click=app.quit]x", "%s {0} {", "*a* [b](c) |`", "e\u0301\u200b🦀\u202e", "&lt;\"'"]
NAMES = [*SHORT, "W" * 300, "船" * 300]


def write_hostile_mod(folder):
    """Renames everything in the base game that has a name or a title."""
    names, patches = cycle(name for name in NAMES if name != BRACED), {}
    for kind, entries in vars(cached_content()).items():
        for name, entry in entries.items() if isinstance(entries, dict) else ():
            for key in ("name", "title"):
                if key in getattr(entry, "model_fields", ()) and isinstance(vars(entry)[key], str):
                    patches.setdefault(kind, {}).setdefault(name, {})[key] = next(names)
    folder.mkdir(parents=True)
    about = {"id": "hostile", "name": f"{TAGGED} {NAMES[-1]}"}
    text = tomlkit.dumps({"mod": about, "patch": patches}).replace("\\e", "\\u001b")
    (folder / "mod.toml").write_text(text, encoding="utf-8")
    return folder


def hostile_campaign(name, seed, seats=1, mods=()):
    """She is rich, so that the yard and the wardroom have something to offer."""
    setup = Setup(seed, captain=BRACED, ship=TAGGED, seats=seats, lobby=seats > 1)
    table = start_campaign(name, setup, mods)
    table.view.state.echoes += 500
    table.view.state.milestones += 1
    table.reload()
    return table


def play_wildly(table, chance, decisions):
    """Yields before each decision. Names are hostile, and every ending has its heir."""
    careful, wild = (BOTS[bot](chance.random()) for bot in ("curious", "random"))
    for _ in range(decisions):
        yield table.situation.prompt
        prompt = table.situation.prompt
        if not prompt.options:
            table.pass_on()
        elif isinstance(prompt.question, Writing) and chance.random() < 0.8:
            table.apply(f"write:{chance.choice(SHORT)}")
        elif prompt.asides and chance.random() < 0.05:
            aside = chance.choice(prompt.asides)
            table.apply(aside.id if aside.enabled else careful(table.situation).option)
        else:
            table.apply((wild if chance.random() < 0.4 else careful)(table.situation).option)


def moments(chance, library, mod, decisions):
    """Copies a campaign's folder into `library` at the first of each kind of question."""
    found = {}
    for seats, mods in ((1, []), (3, []), (1, [mod]), (3, [mod])):
        name = shelf.free_name("moments")
        with hostile_campaign(name, chance.randrange(10**6), seats, mods) as table:
            for prompt in play_wildly(table, chance, decisions):
                kind = f"{type(prompt.question).__name__}-{prompt.phase}-{seats}-{len(mods)}"
                if kind not in found:
                    found[kind] = shutil.copytree(
                        shelf.folder_of(name), library / kind, ignore=lambda *_: ["checkpoint"]
                    )
        shutil.rmtree(shelf.folder_of(name))
    return found
