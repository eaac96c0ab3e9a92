"""The Sound, a small world that never changes, and the ways to each of its screens."""

from functools import cache
from pathlib import Path

from game.content.loading import load_content
from game.engine.beginning import Setup
from game.engine.campaign import new_game
from game.engine.outcomes import Sequel
from game.engine.prompts import InPort
from game.engine.story.scene import Scene
from game.storage import shelf
from tests.support import ScriptedDice
from tests.table.support import saved

SOUND = Path(__file__).with_name("sound")


@cache
def sound():
    return load_content([SOUND])


def table_in(dice="", then=None, state=(), **setup):
    """At home, unless `then` does something else to the play. Unscripted dice fall blank."""
    play = new_game(sound(), Setup(1, **setup)).play
    vars(play.state).update(state)
    play.secrets.dice = ScriptedDice(dice)
    if then:
        then(play)
    table = saved(shelf.free_name("voyage"), play)
    table.record(table.game.opening, day=0)
    return table


def in_port(seats=1, **state):
    table = table_in(state=state, seats=seats)
    return played_until(table, lambda question: isinstance(question, InPort))


def in_a_story(dice="", trouble=None):
    return table_in(dice, lambda play: play.push(Scene("bell", sound().story["bell"], trouble)))


def in_a_fight(dice=""):
    table = table_in(dice, lambda play: play.push(Sequel("cutter", None)))
    while not table.view.state.fight.round:
        table.apply("engage" if table.situation.prompt.option("engage") else "keep")
    return table


def after(table, *options):
    for option in options:
        table.apply(option)
    return table


def played_until(table, is_wanted):
    while not is_wanted(table.situation.prompt.question):
        table.apply(table.suggestion.option)
    return table
