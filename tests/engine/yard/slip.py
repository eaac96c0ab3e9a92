"""A yard in Haven that sells everything in the base game."""

from tests.engine.support import LEAK, act, enabled, foe, in_port
from tests.support import base_content

BASE = base_content()
PURSE = 10_000
MOD = f"""
[yard.slip]
name = "The Slip"
text = "It sells everything."
port = "haven"
style = {{ name = "All Gun", raises = "guns", lowers = "hold" }}
hulls = {list(BASE.hull)}
fittings = {list(BASE.fitting)}
stunts = {list(BASE.ship_stunt)}
{foe("target")}{LEAK}"""


def at_the_yard(design, **state):
    """With a new hull of this design, and a full purse unless the test says otherwise."""
    game = in_port(mod=MOD, echoes=PURSE)
    act(game, f"yard:slip hull:{design} back")
    play = game.play
    for name, value in ({"echoes": PURSE} | state).items():
        setattr(play.state if hasattr(play.state, name) else play.state.ship, name, value)
    game.apply("yard:slip")
    return game


def buy(game, options):
    """Returns what it all cost."""
    before = game.view.state.echoes
    act(game, options)
    return before - game.view.state.echoes


def buy_all(game, verb, names):
    """As many of each as the yard will sell. Returns how many that was."""
    count = 0
    for name in names:
        while f"{verb}:{name}" in enabled(game):
            game.apply(f"{verb}:{name}")
            count += 1
    return count


def refusal(game, option):
    return game.prompt.option(option).locked
