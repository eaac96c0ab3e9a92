"""A small zee where nothing happens unless a test writes it, and ways to play on it.

Dice that are not scripted fall blank. Then the navigator succeeds by one, every other
officer ties at their own station, the hands fail by two, and a league brings no event.
The ship has Iron 3, Veils 2 and Hearts 1, and no station helps or hinders.
"""

import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.content.loading import load_content
from game.engine.campaign import Setup, new_play
from game.engine.game import Game
from game.engine.outcomes import Sequel
from game.engine.prompts import GivingOrders, Invoking
from tests.support import ScriptedDice, base_content, write_mod

RULES = base_content().rules
LEAGUE = 4
LEAGUES_A_STEP = 3
POSTS = ("captain", "navigator", "gunner", "engineer")
PORTS = {"H": "haven", "A": "alder", "B": "birch", "C": "cedar"}
TWO_LEAGUES = "H.......A"
_SKILLS = (
    "command = 3",
    "navigation = 4, notice = 3",
    "gunnery = 3, combat = 2",
    "engineering = 3",
)

_OFFICERS = "".join(
    f"""
    [officer.test-{post}]
    name = "{post.title()}"
    post = "{post}"
    concept = {{ name = "Born {post.title()}", tags = ["any"] }}
    trouble = {{ name = "Flawed {post.title()}", tags = ["{post}-flaw"] }}
    aspect = {{ name = "Seasoned {post.title()}", tags = ["any"] }}
    skills = {{ {skills} }}
    """
    for post, skills in zip(POSTS, _SKILLS, strict=True)
)

_POND = Path(__file__).with_name("pond.toml").read_text(encoding="utf-8")
_BY_CHANCE = "story vignette complication island news commission roamer legacy aim".split()
_GRIDS = {"pond_txt": "H.\n..", "punt_txt": "HHHH BBBB LLLL\nEEEE CCCC GGGG"}


@cache
def modded(toml):
    """The base game with the pond and this TOML, less the base game's chance encounters."""
    with tempfile.TemporaryDirectory() as folder:
        mod = Path(folder) / "pond"
        content = load_content([write_mod(mod, pond=_POND + _OFFICERS, more=toml, **_GRIDS)])
    own = {
        kind: {
            name: entry
            for name, entry in getattr(content, kind).items()
            if name not in getattr(base_content(), kind)
        }
        for kind in _BY_CHANCE
    }
    start = {"officers": [f"test-{post}" for post in POSTS], "echoes": 30, "crew": 12}
    start |= {"hull": "punt", "skills": [3, 2, 1], "competence": 1}
    rules = tuned(
        content.rules,
        start=start | {"cargo": {"food": 4, "fuel": 4}},
        voyage={"no_fuel": "no-coal", "leagues_a_step": LEAGUES_A_STEP},
        terror={"mutiny": "uprising", "weary_most": 0},
        fate={"recovered": 3},
        port={"rivals": []},
    )
    return replace(content, rules=rules, **own)


def tuned(rules, **sections):
    changed = {name: getattr(rules, name).model_copy(update=to) for name, to in sections.items()}
    return replace(rules, **changed)


def new_pond(drawing=TWO_LEAGUES, mod="", league=LEAGUE, charted=None, seats=1, chart=(), **state):
    """A `Play` in Haven. The ways to the ports in `charted`, or else to all, are known.

    `chart` has any other keys of the chart.
    """
    content, rows = modded(mod), drawing.split()
    # A chart needs two rows, so there is always a shore to the south.
    rows.append("#" * len(rows[0]))
    ports = {symbol: port for symbol, port in PORTS.items() if symbol in drawing}
    known = list(ports.values()) if charted is None else charted
    chart = content.chart["pond"].model_copy(
        update={"league": league, "ports": ports, "charted": known, **dict(chart)}
    )
    content = replace(content, chart={"pond": chart}, grids={("chart", "pond"): rows})
    play = new_play(content, Setup(1, chart="pond", ambition="get-by", seats=seats))
    play.secrets.dice = ScriptedDice()
    play.state.ship.concept.tags, play.state.ship.trouble.tags = [], ["ship-flaw"]
    _arrange(play, **{"fate_points": 0} | state)
    return play


def in_port(*drawing, **options):
    return Game(new_pond(*drawing, **options))


def in_story(story, mod, **options):
    play = new_pond(mod=mod, **options)
    play.push(Sequel(None, story))
    return Game(play)


def sighting(foe, mod="", dice="", **options):
    """A fight, as far as the first question."""
    play = new_pond(mod=mod, **options)
    play.dice.script(dice)
    play.push(Sequel(foe, None))
    return Game(play)


def in_fight(foe, mod="", rungs=(3, 3), **options):
    """The first round of a fight, with the ship and the foe on these rungs."""
    points = options.pop("fate_points", 0)
    game = sighting(foe, mod, **options)
    if game.prompt.option("engage"):
        game.apply("engage")
    game.play.fight.ship.rung, game.play.fight.foe.rung = rungs
    return arranged(game, fate_points=points)


def arranged(game, **state):
    """The same game, asked again after a change made by hand."""
    _arrange(game.play, **state)
    return Game(game.play)


def _arrange(play, **state):
    for name, value in state.items():
        if name == "fate_points":
            for officer in play.state.officers:
                officer.fate_points = value
        else:
            owner = play.state if hasattr(play.state, name) else play.state.ship
            assert hasattr(owner, name), name
            setattr(owner, name, value)


def roll(game, option, dice=""):
    """Takes one option, with these dice and then blank ones."""
    game.play.dice.faces.clear()
    game.play.dice.script(dice)
    return game.apply(option)


def act(game, options, dice=""):
    """Takes each of these options, and keeps every roll as it falls."""
    game.play.dice.faces.clear()
    game.play.dice.script(dice)
    events = []
    for option in options.split():
        events += game.apply(option)
        while isinstance(game.prompt.question, Invoking):
            events += game.apply("keep")
    return events


def stand_by(game, then=""):
    """Those with orders still to give all fumble. `then` is the dice for a foe that acts first."""
    events = []
    while isinstance(game.prompt.question, GivingOrders) and not of(events, "round"):
        events += act(game, "prepare", "----" + then)
    return events


def faces(total):
    """Four dice that come to this."""
    return (("+" if total > 0 else "-") * abs(total)).ljust(4, "0")


def of(events, kind):
    return [event for event in events if event.type == kind]


def one(events, kind):
    (event,) = of(events, kind)
    return event


def enabled(game):
    return [option.id for option in game.prompt.options if option.enabled]


def invokes_held(game):
    return sum(each.invokes for each in game.view.state.advantages if not each.boost)


def boosts_held(game):
    return sum(each.invokes for each in game.view.state.advantages if each.boost)


def story(name, *choices, **keys):
    """TOML for a story. A choice is the lines of its table; the other keys are TOML values."""
    lines = [f"[story.{name}]", f'title = "{name}"', 'text = "Something happens."']
    lines += [f"{key} = {value}" for key, value in keys.items()]
    for choice in choices or [result()]:
        lines += [f"[[story.{name}.choice]]", 'label = "Do it"', choice]
    return "\n".join(lines) + "\n"


def zee_story(name, side, tier, *choices, **keys):
    return story(name, *choices, where='"zee"', side=f'"{side}"', tier=tier, **keys)


def result(*effects, key="result", **keys):
    """TOML for an outcome."""
    lines = {"text": f'"{key}"', "effects": list(effects), **keys}
    return "".join(f"{key}.{name} = {value}\n" for name, value in lines.items())


def check(table, **outcomes):
    """TOML for a rolled choice. An outcome's text is its key."""
    lines = {"success": result(key="success"), "failure": result(key="failure")} | outcomes
    return f"check = {{ {table} }}\n" + "".join(lines.values())


def foe(name, *moves, **keys):
    """TOML for a foe of the ship's own scale, which does nothing unless it is given moves."""
    table = {
        "name": f'"{name}"',
        "aspect": '"Made for the Purpose"',
        "text": '"It is there."',
        "manner": '"As written."',
        "scale": 1,
        "skills": "{ iron = 2, veils = 2, hearts = 2, mirrors = 3 }",
        "zones": '["Fore", "Middle", "Aft"]',
        "calamities": '["leak"]',
        "won": '{ text = "won", effects = ["echoes += 7"] }',
        "fled": '{ text = "fled", effects = ["cargo.fuel -= 1"] }',
        "conceded": '{ text = "conceded", effects = ["echoes -= 9"] }',
    } | keys
    lines = [f"[foe.{name}]", *(f"{key} = {value}" for key, value in table.items())]
    for move in moves or ['skill = "iron"\nneeds = ["fight.round >= 99"]']:
        lines += [f"[[foe.{name}.move]]", 'label = "acts"', move]
    return "\n".join(lines) + "\n"


LEAK = """
[calamity.leak]
name = "Leak"
skills = ["command", "navigation", "gunnery", "engineering"]
worst = { text = "It pours in.", harm = 1 }
"""
