"""Small scenes that can be played with and without a perk, and ways to read what came of them."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field, replace

from game.engine.fight.boarding.ours import GroupTurn
from game.engine.fight.orders.turn import OfficerTurn
from game.engine.fight.state import DOWN, Stricken
from game.engine.game import Game
from game.engine.outcomes import Sequel
from game.engine.yard.building import with_fitting, with_stunt
from tests.engine.support import act, check, enabled, foe, new_pond, of, result, story


def _foe(name, *moves, **keys):
    return foe(name, *moves, **{"slots": "[2, 4, 6]", "calamities": '["drip"]'} | keys)


def _attacker(name, iron, harms="hull"):
    skills = f"{{ iron = {iron}, veils = 2, hearts = 2, mirrors = 3 }}"
    return _foe(name, f'skill = "iron"\nharms = "{harms}"', skills=skills)


_CREWED = {"crew": 12, "leader": '{ name = "The Mate", combat = 2 }'}
MOD = "".join(
    [
        '[calamity.drip]\nname = "Drip"\nskills = ["engineering"]\n',
        'worst = { text = "It drips." }\n',
        _foe("hulk"),
        _foe("plated", armor=4),
        _foe("launch", scale=-1),
        _foe("giant", scale=3),
        _foe("convoy", escort='["hulk", "plated"]'),
        _foe(
            "envoy",
            parley='{ label = "Talk", skill = "command", against = 4, victories = 1,'
            ' result = { text = "Peace." } }',
        ),
        _foe("raider", **_CREWED, prize='{ loot = { text = "Loot." }, ransom = 40 }'),
        _foe("wood", gather='{ good = "candles", against = "iron", skill = "hearts" }'),
        _attacker("gunboat", 4),
        _attacker("battery", 7),
        _attacker("snatcher", 8, "crew"),
        _attacker("howler", 7, "terror"),
        story(
            "task",
            check('skill = "command", against = 4'),
            check('skill = "medicine", against = 4'),
            check('skill = "hearts", against = 2'),
            check('skill = "combat", against = 3'),
            result(wound=4),
            result(harm=11),
            result("ambition += 1"),
            post='"surgeon"',
        ),
    ]
)


def _crewed_pond(drawing, state):
    """The pond's ship (Iron 3, Veils 2, Hearts 1), with a lookout and a surgeon as well."""
    play = new_pond(drawing, MOD, **deepcopy(state))
    for post, skills in ("lookout", {"notice": 3}), ("surgeon", {"medicine": 3}):
        model = deepcopy(play.state.captain)
        play.state.officers.append(replace(model, name=post.title(), post=post, skills=skills))
    return play


def grant(play, perk, post):
    if perk in play.content.stunt:
        play.state.officer(post).stunts.append(perk)
    else:
        build = with_fitting if perk in play.content.fitting else with_stunt
        play.state.ship = build(play.content, play.state.ship, perk)


@dataclass(frozen=True)
class Scene:
    """`do` is the options taken, with `dice` and then blanks; `a|b` takes b if a is not open."""

    do: str
    see: Callable
    dice: str = ""
    # The officer whom the scene is about, who has the stunt and alone gives an order.
    post: str | None = None
    state: dict = field(default_factory=dict)
    skills: dict = field(default_factory=dict)
    story: str | None = None
    drawing: str = "H.......A"

    def play(self, *perks):
        play = _crewed_pond(self.drawing, self.state)
        play.state.officer(self.post).skills |= self.skills
        for perk in perks:
            grant(play, perk, self.post)
        game = self.begin(play)
        events = list(game.opening)
        for number, options in enumerate(self.do.split()):
            option = next(each for each in options.split("|") if each in enabled(game))
            events += act(game, option, "" if number else self.dice)
        return self.see(game, events)

    def begin(self, play):
        if self.story:
            play.push(Sequel(None, self.story))
        return Game(play)


@dataclass(frozen=True)
class Sighting(Scene):
    foe: str = "hulk"

    def begin(self, play):
        play.dice.script(self.dice)
        play.push(Sequel(self.foe, None))
        return Game(play)


@dataclass(frozen=True)
class Fight(Scene):
    """It opens at `post`'s order, or else at the ship's turn."""

    foe: str = "hulk"
    rungs: tuple = (3, 3)
    gives_order: bool = True
    # Set on the fight, on the foe, and on the foe's vessel.
    fight: dict = field(default_factory=dict)
    its: dict = field(default_factory=dict)
    broken: tuple = ()
    drips: tuple = ()

    def begin(self, play):
        play.push(Sequel(self.foe, None))
        game = Game(play)
        if game.prompt.option("engage"):
            game.apply("engage")
        fight = play.fight
        for combatant in fight.combatants:
            combatant.rung = self.rungs[bool(combatant.foe)]
        vars(fight).update(deepcopy(self.fight))
        vars(fight.foe).update(deepcopy(self.its))
        fight.foe.vessel.damage += self.broken
        fight.ship.calamities |= {zone: Stricken("drip") for zone in self.drips}
        play.stack[:] = [
            frame
            for frame in play.stack
            if not isinstance(frame, OfficerTurn) or (self.gives_order and frame.post == self.post)
        ]
        return Game(play)


@dataclass(frozen=True)
class Melee(Fight):
    """One unit under `post` is in the Hold, and one of theirs under the Mate is at `theirs`."""

    foe: str = "raider"
    gives_order: bool = False
    theirs: str = "hold"
    beside: tuple = ()
    fallen: int = 0

    def begin(self, play):
        act(super().begin(play), "board", "+")
        melee = play.fight.melee
        for ours, zone in (True, "hold"), (False, self.theirs):
            first, *others = (unit for unit in melee.units if unit.ours == ours)
            first.zone = zone
            for unit in others:
                unit.zone = "engine" if ours else "bridge"
        for unit in [unit for unit in melee.units if unit.zone == "engine"][: self.fallen]:
            unit.harm = DOWN
        melee.officers = dict.fromkeys([self.post, *self.beside], "hold")
        melee.foe_leader = self.theirs
        play.stack[:] = [frame for frame in play.stack if not isinstance(frame, GroupTurn)]
        play.push(GroupTurn("hold"))
        return Game(play)


def dealt(game, events):
    """The harm of each of the ship's hits."""
    return [each.harm for each in of(events, "attack") if each.by == "ship"]


def suffered(game, events):
    return [each.harm for each in of(events, "attack") if each.by == "foe"]


def struck(game, events):
    return of(events, "strike")[0].harm


def told(game, events):
    return of(events, "outcome")[0].text


def first_result(game, events):
    return of(events, "roll")[0].result


def casualties(game, events):
    """Their units hurt and down."""
    return [(each.hurt, each.down) for each in of(events, "casualties") if each.of == "foe"]


def came_to(condition):
    return lambda game, events: any(e.condition == condition for e in of(events, "condition"))


def happened(kind, **fields):
    return lambda game, events: any(fields.items() <= vars(e).items() for e in of(events, kind))


def can(option):
    return lambda game, events: option in enabled(game)


def status(name):
    return lambda game, events: getattr(game.view.status, name)


def held(good):
    return lambda game, events: game.view.state.held(good)


def used(store):
    return lambda game, events: [getattr(league, store) for league in of(events, "league")]


def both(*sights):
    return lambda game, events: tuple(see(game, events) for see in sights)
