"""Ways to play a fight on the pond.

On blank dice the ship's Iron beats a foe's Veils by one, and a foe's Iron ties with her Veils.
A foe has four boxes, so five harm finishes it.
"""

from game.engine.prompts import GivingOrders
from tests.engine.support import act, arranged, foe, of, stand_by

FIRES = 'skill = "iron"'
PRIZE = '{ loot = { text = "loot", effects = ["echoes += 11"] }, ransom = 40 }'
LEFT = '{ text = "left", effects = ["echoes -= 1"] }'
# A Calamity that strikes and is over, and so hinders no later roll.
SCRATCH = '[calamity.scratch]\nname = "Scratch"\nskills = ["command"]\n'


def dummy(name, *moves, **keys):
    """TOML for a foe whose attacks leave nothing behind. It needs `SCRATCH`."""
    return foe(name, *moves, **{"calamities": '["scratch"]'} | keys)


def move(does="attack", skill="veils", **keys):
    """TOML for a move. The other keys are TOML values."""
    lines = {"does": f'"{does}"', "skill": f'"{skill}"'} | keys
    return "\n".join(f"{key} = {value}" for key, value in lines.items())


def fitting(name, **keys):
    """TOML for the fitting `test-NAME`, so that no id of the base game's can clash with it."""
    lines = {"name": f'"{name}"', "text": '"It helps."', "price": 1} | keys
    return f"[fitting.test-{name}]\n" + "".join(
        f"{key} = {value}\n" for key, value in lines.items()
    )


def knack(name, points=1):
    """TOML for a fitting that is named for its one knack."""
    return fitting(name, knacks=f"{{ {name} = {points} }}")


def turn_of(post, game):
    """Those who come before fumble. The hands' post is "crew"."""
    while game.prompt.question.post != post:
        act(game, "prepare", "----")
    return game


def order(game, post, option, dice=""):
    return act(turn_of(post, game), option, dice)


def ship_does(game, options, dice=""):
    """The events from her action on. The orders still to be given are fumbled."""
    stand_by(game)
    return act(game, options, dice)


def idle_round(game, dice=""):
    """Nobody aboard does anything. `dice` are for the foe's moves, whenever they come."""
    events = stand_by(game, dice)
    if not of(events, "round") and game.view.state.fight:
        assert not isinstance(game.prompt.question, GivingOrders)
        events += act(game, "wait", dice)
    return events


def with_foe(game, number=1, **state):
    """The same game, asked again after a foe or its vessel is changed by hand."""
    combatant = game.play.fight.combatants[number]
    for name, value in state.items():
        owner = combatant if hasattr(combatant, name) else combatant.vessel
        assert hasattr(owner, name), name
        setattr(owner, name, value)
    return arranged(game)


def rungs(game):
    fight = game.view.state.fight
    return tuple(each.rung for each in (fight.ship, *fight.foes))


def target(game):
    return game.view.state.fight.foe


def harms(events, by):
    return [each.harm for each in of(events, "attack") if each.by == by]


def conditions(events):
    return [each.condition for each in of(events, "condition")]


def ending(events):
    """How the fight ended, or None if it goes on."""
    return next((each.result for each in of(events, "fight_over")), None)


def told(events):
    return [each.text for each in of(events, "outcome")]


def ships_rolls(events):
    """Her defences too, but not the orders."""
    return [each for each in of(events, "roll") if each.skill in ("iron", "veils", "hearts")]


def intent(game):
    """What the foes mean to do, with None for a secret."""
    return [threat.move and threat.move.does for threat in game.view.fight.threats()]
