"""Every fitting and stunt of the base game changes an outcome, and only when its text says."""

from dataclasses import dataclass, replace

import pytest

from game.engine.fight.state import Stricken
from game.engine.vessels import Damage
from tests.engine.perks.scenes import (
    Fight,
    Melee,
    Scene,
    Sighting,
    both,
    came_to,
    can,
    casualties,
    dealt,
    first_result,
    happened,
    held,
    status,
    struck,
    suffered,
    told,
    used,
)
from tests.engine.support import of
from tests.support import base_content


@dataclass
class Case:
    perk: str
    scene: Scene
    without: object
    with_it: object
    # Changes to the scene after which the perk should make no difference.
    unless: dict | None = None


def cargo(**goods):
    held = {name.replace("_", "-"): units for name, units in goods.items()}
    return {"cargo": {"food": 4, "fuel": 4} | held}


def bought(game, events):
    while game.prompt.option("buy:fuel").enabled:
        game.apply("buy:fuel")
    return sum(game.view.state.cargo.values())


def first_rung(game, events):
    return next(each.rung for each in of(events, "gauge") if each.who == "ship")


def our_units(game, events):
    return of(events, "boarding")[0].units


def stations_damaged(game, events):
    return [each.shifts for each in game.view.state.ship.damage]


def invokes_gained(game, events):
    return sum(each.invokes for each in of(events, "advantage") if not each.boost)


def hands_saved(game, events):
    return of(events, "saved")[0].hands


def wounds(game, events):
    return game.view.state.officer("surgeon").consequences


LONG = {"drawing": "H" + "." * 23 + "A", "state": {"hold": 20} | cargo(food=8, fuel=8)}
POWDER = cargo(gunpowder=1)
FORE, AFT = Damage("Fore", 2), Damage("Aft", 4)
OPENING = {"calamities": {"Fore": Stricken("fire")}}
IN_THE_WATER = {"fight": {"overboard": 6}, "state": {"crew": 6}}
MEDIUM, HEAVY = {"scale": 2}, {"scale": 3}
SHOP = Scene("", bought, state={"echoes": 99})
FLED, CLEARED = happened("fight_over", result="fled"), happened("calamity", change="cleared")
BOARDED, CLIMBED = happened("boarding"), happened("gauge", who="ship", rung=4)
ALL_IN = {"do": "concede", "see": status("crew")} | IN_THE_WATER


def arm(name, see=dealt, dice="-", **scene):
    """Without the weapon, she fires her own guns."""
    return Fight(f"use:{name}|fire", see, dice, **scene)


FITTINGS = [
    Case("cargo-bay", SHOP, 10, 14),
    Case("mushroom-beds", Scene("course:alder", used("food"), **LONG), [1] * 6, [1, 1, 0] * 2),
    Case("great-lamp", Sighting("", can("slip"), "--00"), False, True),
    Case(
        "great-lamp",
        Scene("douse light", lambda game, _: game.view.lamp_radius),
        5,
        7,
        unless={"do": "douse"},
    ),
    Case("lifeboats", Fight(**ALL_IN), 6, 8),
    Case("lifeboats", Fight(**ALL_IN | {"state": {"crew": 6} | MEDIUM}), 6, 9),
    Case("lifeboats", Fight(**ALL_IN | {"state": {"crew": 6} | HEAVY}), 6, 10),
    Case("lifeboats", Fight("rescue", hands_saved, post="surgeon", **IN_THE_WATER), 3, 5),
    Case(
        "steadying-tonic",
        Fight("wait", suffered, "-", foe="gunboat"),
        [3],
        [1],
        unless={"foe": "snatcher"},
    ),
    Case("smoke-decoy", Fight("wait", suffered, foe="battery"), [5], [0], {"foe": "gunboat"}),
    Case(
        "ward",
        Fight("ward|reroute:iron wait", suffered, "+++", "engineer", foe="gunboat"),
        [3],
        [0],
    ),
    Case("dark-lantern", Fight("vanish|wait", suffered, "+", foe="gunboat"), [1], []),
    Case("long-gun", Fight("fire", dealt), [1], [2], unless={"do": "ram"}),
    Case("turret", Fight("fire", dealt, rungs=(2, 3)), [0], [1], unless={"rungs": (1, 3)}),
    Case("marine-berths", Fight("board", our_units, "+", foe="raider"), 4, 5),
    Case(
        "harpoon-line",
        arm("harpoon-line", both(dealt, came_to("held")), "+", rungs=(2, 3)),
        ([0], False),
        ([1], True),
    ),
    Case("swivel-guns", arm("swivel-guns", foe="convoy"), [0], [2, 2, 0]),
    Case("swivel-guns", arm("swivel-guns", dice="", foe="launch"), [0], [4]),
    Case(
        "torpedo-tube",
        arm("torpedo-tube", both(dealt, held("gunpowder")), foe="convoy", state=POWDER),
        ([0], 1),
        ([4, 4, 0], 0),
        unless={"state": {}},
    ),
    Case("torpedo-tube", arm("torpedo-tube", rungs=(5, 3), state=POWDER), [0], [4]),
    Case(
        "burning-torpedoes",
        arm("burning-torpedoes", both(dealt, held("gunpowder")), foe="plated", state=POWDER),
        ([0], 1),
        ([4], 0),
        unless={"state": {}},
    ),
    Case(
        "leviathan-gun",
        arm("leviathan-gun", dice="", rungs=(5, 3), foe="giant", state=HEAVY),
        [1],
        [5],
    ),
    Case(
        "leviathan-gun",
        arm("leviathan-gun", dice="", rungs=(4, 3), foe="giant", state=MEDIUM),
        [1],
        [6],
    ),
]

SHIP_STUNTS = [
    Case("opening-remarks", Fight("fire", dealt), [1], [3], unless={"fight": {"round": 2}}),
    Case("and-another-thing", Fight("fire", dealt, broken=(FORE, AFT)), [1], [3], {"broken": ()}),
    Case("point-blank", Fight("fire", dealt), [1], [3], unless={"rungs": (4, 3)}),
    Case(
        "thick-skinned",
        Fight("wait", suffered, foe="gunboat", its={"invokes": 1}),
        [4],
        [3],
        unless={"its": {}},
    ),
    Case("ram", Fight("ram", both(dealt, status("hull"))), ([1], 3), ([2], 4), {"do": "fire"}),
    Case("early-riser", Sighting("", first_rung), 2, 3),
    Case("french-leave", Fight("flee", FLED, "--", rungs=(4, 3)), False, True),
    Case(
        "french-leave",
        Fight("shake", came_to("untailed"), "--", its={"tailing": True}),
        False,
        True,
    ),
    Case("french-leave", Fight("cut", came_to("freed"), its={"gripping": True}), False, True),
    Case("innocent-bystander", Fight("wait", suffered, foe="gunboat"), [2], [1], {"do": "fire"}),
    Case(
        "innocent-bystander",
        Fight("wait", suffered, foe="gunboat", fight={"round": 3, "fired_in": 1}),
        [2],
        [1],
        unless={"fight": {"round": 3, "fired_in": 2}},
    ),
    Case("over-the-rail", Fight("board", BOARDED, "-", foe="raider"), False, True),
    Case(
        "bucket-drill",
        Fight("muster", CLEARED, "--", drips=("helm", "hold")),
        False,
        True,
        unless={"drips": ("helm",)},
    ),
    Case("part-songs", Fight("wait", status("crew"), foe="snatcher"), 9, 10),
    Case(
        "part-songs",
        Fight("wait", status("terror"), foe="howler"),
        2,
        1,
        {"foe": "gunboat", "see": suffered},
    ),
    Case(
        "happy-ship",
        Scene("choose:3", told, story="task", state={"terror": 3}),
        "failure",
        "success",
        unless={"state": {"terror": 4}},
    ),
    Case("happy-ship", Melee("brawl", casualties, "-", "gunner"), [], [(1, 0)]),
    Case("thrifty-engine", Scene("course:alder", used("fuel"), **LONG), [1] * 6, [1, 1, 0] * 2),
    Case("deep-hold", SHOP, 10, 13),
    Case("receiver-of-wreck", Fight("gather", held("candles"), "-", foe="wood"), 0, 1),
    Case(
        "receiver-of-wreck",
        Fight(
            "demand ransom", status("echoes"), post="captain", foe="raider", its={"lost_hands": 9}
        ),
        70,
        90,
    ),
    Case(
        "spare-parts",
        Scene("choose:6", happened("ending"), story="task"),
        True,
        False,
    ),
    Case(
        "spare-parts",
        Scene("steer:e", stations_damaged, state={"damage": [Damage("guns", 4)]}),
        [4],
        [],
    ),
]

OFFICER_STUNTS = [
    Case(
        "voice-that-carries",
        Scene("choose:1", told, "-", "captain", {"terror": 7}, story="task"),
        "failure",
        "success",
        unless={"state": {"terror": 6}},
    ),
    Case(
        "shall-not-ask-again",
        Fight(
            "command|prepare",
            happened("advantage", name="Now, All Together"),
            post="captain",
            fight={"spent": ["commands"]},
        ),
        False,
        True,
        unless={"fight": {"spent": ["commands"] * 2}},
    ),
    Case(
        "pulls-rank",
        Melee("duel", happened("units", action="leader-down"), post="captain"),
        False,
        True,
    ),
    Case(
        "keeps-a-cellar",
        Fight(
            "hail",
            happened("fight_over", result="parleyed"),
            "",
            "captain",
            cargo(mushroom_wine=1),
            foe="envoy",
        ),
        False,
        True,
        unless={"state": {}},
    ),
    Case(
        "first-over-the-side",
        Fight("board", BOARDED, "-", "captain", gives_order=False, foe="raider", broken=(FORE,)),
        False,
        True,
        unless={"broken": ()},
    ),
    Case(
        "born-with-a-caul",
        Scene("choose:7", status("fate_points"), post="captain", story="task"),
        18,
        19,
    ),
    Case(
        "knows-when-to-run",
        Fight("climb", CLIMBED, "---", "navigator", {"filled": 4}),
        False,
        True,
        unless={"state": {"filled": 3}},
    ),
    Case(
        "fair-copy",
        Scene("course:alder", happened("league", on_course=True), "---", "navigator", cargo(ink=1)),
        False,
        True,
        unless={"state": {}},
    ),
    Case(
        "where-i-would-lurk",
        Sighting("", can("slip"), "", "lookout", skills={"navigation": 4}),
        False,
        True,
    ),
    Case(
        "follows-at-a-distance", Fight("tail", came_to("tailing"), "----", "navigator"), False, True
    ),
    Case(
        "keeps-the-gauge",
        Fight("wait", suffered, post="navigator", gives_order=False, foe="battery", rungs=(4, 3)),
        [3],
        [2],
        unless={"rungs": (3, 3)},
    ),
    Case("repel-boarders", Melee("brawl", casualties, "-", "gunner"), [], [(1, 0)]),
    Case(
        "interrupts",
        Fight("fire", dealt, post="gunner", gives_order=False, its={"charge": 1}),
        [1],
        [3],
        unless={"its": {}},
    ),
    Case(
        "raking-fire",
        Fight("fire", dealt, post="gunner", gives_order=False, its={"tailed": True}),
        [3],
        [5],
        unless={"its": {}},
    ),
    Case(
        "small-charge",
        Fight("clear:guns", CLEARED, post="gunner", state=POWDER, drips=("guns",)),
        False,
        True,
        unless={"state": {}},
    ),
    Case(
        "spoilt-for-choice",
        Fight("fire", dealt, post="gunner", gives_order=False, foe="convoy"),
        [1],
        [3],
        unless={"foe": "hulk"},
    ),
    Case("rook-rifle", Fight("strike", struck, "+", "gunner", its=OPENING), 1, 2),
    Case("rook-rifle", Melee("shoot:guns", casualties, "-", "gunner", theirs="guns"), [], [(1, 0)]),
    Case(
        "string-and-spite",
        Fight("patch", status("hull"), "-", "engineer", {"filled": 3}, fight={"patchable_to": 0}),
        1,
        2,
    ),
    Case(
        "uses-the-piano",
        Fight("patch", status("hull"), "++", "engineer", {"filled": 3}, fight={"patchable_to": 0}),
        2,
        3,
        unless={"fight": {"patchable_to": 2}},
    ),
    Case(
        "best-in-a-crisis",
        Fight("clear:engine", CLEARED, "--", "engineer", drips=("engine", "hold")),
        False,
        True,
        unless={"drips": ("engine",)},
    ),
    Case(
        "sits-on-the-valve",
        Fight("fire ram|prepare", dealt, "", "engineer", cargo(fuel=3), gives_order=False),
        [1],
        [1, 1],
        unless={"state": cargo(fuel=2)},
    ),
    Case(
        "counts-the-lumps",
        Scene("course:alder", used("fuel"), post="engineer", **LONG),
        [1] * 6,
        [1, 1, 1, 0, 1, 1],
    ),
    Case(
        "told-you-so",
        Fight("fire ram|prepare", dealt, post="lookout", gives_order=False),
        [1],
        [1, 1],
    ),
    Case(
        "afraid-of-the-dark",
        Sighting("", can("slip"), "", "lookout", {"terror": 4}),
        False,
        True,
        unless={"state": {"terror": 3}},
    ),
    Case("reads-lips", Fight("read", came_to("read"), "-", "lookout"), False, True),
    Case(
        "rude-semaphore",
        Fight("jam", came_to("jammed"), post="lookout", its={"charge": 1}),
        False,
        True,
        unless={"its": {}},
    ),
    Case(
        "by-the-rigging",
        Fight("clear:lookout", CLEARED, post="engineer", drips=("lookout",)),
        False,
        True,
    ),
    Case(
        "by-the-rigging",
        Fight(
            "move:guns",
            invokes_gained,
            "+",
            "lookout",
            skills={"gunnery": 3},
            fight={"stands": {"gunner": "helm"}},
        ),
        0,
        1,
    ),
    Case(
        "clean-linen",
        Scene("choose:2", told, "-", "surgeon", cargo(parabola_linen=1), story="task"),
        "failure",
        "success",
        unless={"state": {}},
    ),
    Case("not-dead-yet", Fight("rescue", hands_saved, "-", "surgeon", **IN_THE_WATER), 2, 4),
    Case("not-dead-yet", Melee("fall-back", hands_saved, "---", "surgeon", fallen=2), 0, 6),
    Case("knows-where-it-hurts", Fight("strike", struck, "+", "surgeon", its=OPENING), 0, 1),
    Case("knows-where-it-hurts", Melee("brawl", casualties, post="surgeon"), [], [(1, 0)]),
    Case("knows-where-it-hurts", Melee("duel", first_result, post="surgeon"), "fail", "success"),
    Case(
        "spoonful-of-honey",
        Fight(
            "wait",
            status("terror"),
            "",
            "surgeon",
            cargo(prisoners_honey=1),
            gives_order=False,
            foe="howler",
        ),
        2,
        1,
        unless={"state": {}},
    ),
    Case("has-had-everything", Scene("choose:5", wounds, post="surgeon", story="task"), [2], []),
]

CASES = [*FITTINGS, *SHIP_STUNTS, *OFFICER_STUNTS]


def by_perk(case):
    return case.perk


@pytest.mark.parametrize(
    "kind, cases", [("fitting", FITTINGS), ("ship_stunt", SHIP_STUNTS), ("stunt", OFFICER_STUNTS)]
)
def test_every_fitting_and_stunt_of_the_base_game_has_a_case(kind, cases):
    assert {case.perk for case in cases} == set(getattr(base_content(), kind))


@pytest.mark.parametrize("case", CASES, ids=by_perk)
def test_it_changes_what_comes_of_the_same_dice(case):
    assert case.without != case.with_it
    assert (case.scene.play(), case.scene.play(case.perk)) == (case.without, case.with_it)


@pytest.mark.parametrize("case", [case for case in CASES if case.unless], ids=by_perk)
def test_it_changes_nothing_outside_the_case_that_its_text_names(case):
    scene = replace(case.scene, **case.unless)
    assert scene.play(case.perk) == scene.play()


@pytest.mark.parametrize("name", dict.fromkeys(map(by_perk, CASES)))
def test_its_text_gives_the_figures_that_it_adds(name):
    content = base_content()
    perk = {**content.fitting, **content.ship_stunt, **content.stunt}[name]
    weapon = getattr(perk, "arm", None)
    claims = {
        f"+{perk.bonus} to": perk.bonus,
        f"+{perk.weapon} Weapon": perk.weapon,
        f"Weapon {weapon and weapon.weapon}": weapon,
        "orst di": perk.maximize or (weapon and weapon.maximize),
    }
    assert {claim for claim in claims if claim in perk.text} == {
        claim for claim, true in claims.items() if true
    }


@pytest.mark.parametrize("rungs, harm", [((5, 3), 9), ((4, 3), 9), ((3, 3), 7), ((2, 3), 5)])
def test_a_special_weapon_is_at_minus_two_for_each_rung_off_the_gap_that_it_likes(rungs, harm):
    scene = Fight("use:leviathan-gun", dealt, "++++", state=HEAVY, foe="giant", rungs=rungs)
    assert scene.play("leviathan-gun") == [harm]


def test_a_harpooned_foe_defends_at_minus_two():
    assert Fight("use:harpoon-line fire", dealt, "+").play("harpoon-line", "told-you-so") == [1, 3]


@pytest.mark.parametrize(
    "perk, scene",
    [
        ("smoke-decoy", Fight("wait", suffered, foe="battery", fight={"spent": ["decoys"]})),
        ("dark-lantern", Fight("", can("vanish"), fight={"spent": ["cloak"]})),
        ("repel-boarders", Scene("choose:4", told, post="gunner", story="task")),
    ],
)
def test_one_that_is_spent_or_out_of_its_fight_does_nothing(perk, scene):
    assert scene.play(perk) == scene.play()


def test_an_officers_stunt_is_no_help_to_another_officer():
    scene = Scene("choose:1", told, "-", "gunner", {"terror": 7}, story="task")
    assert scene.play("voice-that-carries") == "failure"


def test_a_skill_used_in_place_of_another_brings_its_own_stunts_and_not_the_others():
    duel = Melee(
        "duel", lambda _, events: of(events, "roll")[0].total, "", "captain", {"terror": 7}
    )
    assert duel.play("pulls-rank") == 3
    assert duel.play("pulls-rank", "voice-that-carries") == 5
    assert duel.play("pulls-rank", "repel-boarders") == 3


def test_a_navigator_who_knows_where_to_lurk_sees_a_foe_first():
    assert Sighting("", can("slip"), "", "navigator").play("where-i-would-lurk")


@pytest.mark.parametrize(
    "perk, post, do",
    [("knows-where-it-hurts", "surgeon", "brawl"), ("pulls-rank", "captain", "duel")],
)
def test_an_officer_whose_stunt_makes_them_the_best_fighter_leads_the_group(perk, post, do):
    scene = Melee(do, first_result, post=post, beside=("gunner",))
    assert scene.play(perk) == "success"


@pytest.mark.parametrize("perk, store", [("thrifty-engine", "fuel"), ("mushroom-beds", "food")])
def test_a_course_forecasts_the_stores_that_a_thrifty_ship_will_use(perk, store):
    foreseen = Scene("", lambda game, _: getattr(game.forecast("course:alder"), store), **LONG)
    assert foreseen.play(perk) == sum(Scene("course:alder", used(store), **LONG).play(perk))
