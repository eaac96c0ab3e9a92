"""The odds shown are a count of what the engine does with every way that the dice can fall.

Each option is taken on copies of the game with scripted dice. Nothing here uses `game.fate.odds`.
"""

import pickle
import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from game.engine.campaign import Setup, new_play
from game.engine.checks import LIMITS_OF_THE_HULL
from game.engine.fight.state import FRESH
from game.engine.forecasts import Odds
from game.engine.game import Game
from game.engine.outcomes import Sequel
from game.engine.prompts import STANDING, Invoking
from game.engine.yard.building import rehulled, with_fitting, with_stunt
from tests.engine.support import enabled, faces, of
from tests.support import ScriptedDice, base_content

# Order makes no difference, so the 81 rolls are 15 handfuls.
HANDFULS = Counter("".join(sorted(dice)) for dice in product("-0+", repeat=4))
SUMS = Counter(sum(dice) for dice in product((-1, 0, 1), repeat=4))
RESULTS = ("fail", "tie", "success", "style")
FIGHTS = 90
# Blank dice would tie an even contest for ever.
AFTERWARDS = "0000 +000 0000 -000" * 6


class Moment:
    """A prompt that can be played from again and again."""

    def __init__(self, game):
        self._play = play = game.play
        self._saved = pickle.dumps((play.state, play.secrets, play.stack))

    def game(self, dice=""):
        state, secrets, stack = pickle.loads(self._saved)
        secrets.dice = ScriptedDice(dice + AFTERWARDS)
        return Game(replace(self._play, state=state, secrets=secrets, stack=stack, events=[]))

    def take(self, option, dice, invoking=()):
        """The first roll that it leads to, and the events after that."""
        game = self.game(dice)
        events = game.apply(option)
        while not of(events, "roll"):
            events += game.apply(next(o for o in (*invoking, "keep") if o in enabled(game)))
        at = events.index(of(events, "roll")[0])
        return events[at], events[at + 1 :]


@cache
def harbour():
    return new_play(base_content(), Setup(1))


def fitted_out(foe, chance):
    """A fight, with a hull, perks and the house rule picked at random and no limit to the bays."""
    content, game = base_content(), Moment(Game(harbour())).game()
    play, state = game.play, game.play.state
    play.secrets.dice = replace(harbour().dice, seed=str(chance.random()))
    ship = rehulled(content, state.ship, chance.choice(list(content.hull)), None)
    for name in chance.sample(list(content.fitting), 5):
        ship = with_fitting(content, ship, name)
    for name in chance.sample(list(content.ship_stunt), 3):
        ship = with_stunt(content, ship, name)
    for officer in state.officers:
        officer.stunts = chance.sample(list(content.stunt), 3)
    state.ship, state.crew = ship, content.hull[ship.design].least_crew * 3
    state.cargo["gunpowder"], state.terror = 3, chance.randrange(8)
    state.house_rules = [LIMITS_OF_THE_HULL] * chance.randrange(2)
    play.push(Sequel(foe, None))
    return Game(play)


def prompts():
    chance, foes = random.Random(1), sorted(base_content().foe)
    for number in range(FIGHTS):
        game = fitted_out(foes[number % len(foes)], chance)
        for _ in range(30):
            if not game.view.state.fight:
                break
            yield game
            options = [o for o in enabled(game) if o.split(":")[0] not in (*STANDING, "slip")]
            keen = [o for o in options if o in ("board", "prepare") and chance.random() < 0.5]
            game.apply(chance.choice(keen or options))


def features(game, verb, odds):
    """What makes this roll worth checking."""
    spec = game.view.content.foe[game.view.state.fight.foe.foe]
    attack = odds.mean_harm is not None and not game.view.state.fight.melee
    found = {
        "maximized": odds.maximized,
        "capped": odds.cap is not None and odds.bonus + 4 > odds.cap,
        "ward": attack and game.view.state.fight.foe.ward is not None,
        "swarm": attack and spec.swarm,
        "flight": attack and spec.boats > 1,
        "guarded": odds.notes,
        "backed": odds.backed,
    }
    return {(verb, name) for name, present in {"plain": True, **found}.items() if present}


@cache
def survey():
    """Moments and their options: one for each kind of roll, reroll and quick fight that is met."""
    found, seen = {"odds": [], "reroll": [], "quick": []}, set()

    def note(kind, game, option, traits):
        if traits - seen:
            seen.update(traits)
            found[kind].append((Moment(game), option))

    for game in prompts():
        question, state = game.prompt.question, game.view.state
        for option in filter(lambda each: each.enabled, game.prompt.options):
            if option.verb == "reroll":
                traits = question.action, question.cap is None, option.target
                note("reroll", game, option.id, {("reroll", traits)})
            elif option.verb == "settle":
                traits = bool(state.house_rules), bool(state.ship.damage)
                note("quick", game, option.id, {("settle", traits)})
            elif isinstance(odds := game.forecast(option.id), Odds):
                note("odds", game, option.id, features(game, option.verb, odds))
    return found, seen


def harm_done(moment, after):
    for event in after:
        if event.type in ("attack", "strike"):
            return event.harm
        if event.type == "casualties" and event.of == "foe":
            # Nobody falls until all who were fresh are hurt.
            return event.down + fresh_in(moment, event.zone) if event.down else event.hurt
        if event.type == "roll":
            break
    return 0


def fresh_in(moment, zone):
    return sum(unit.harm == FRESH for unit in moment.game().play.fight.melee.group(False, zone))


def count(moment, option):
    """Each way that the roll can end, as (the roll, the events after it, its share of 81 x 81).

    Our 15 handfuls and their 9 sums are each played once, and then every margin that they make.
    """
    played, totals, againsts = {}, {}, {}
    for number, handful in enumerate(HANDFULS):
        theirs = number % 9 - 4
        rolled, after = moment.take(option, handful + faces(theirs))
        totals[handful], againsts[theirs] = rolled.total, rolled.against
        played[rolled.total - rolled.against] = rolled, after
    ways = Counter()
    for handful, theirs in product(HANDFULS, SUMS):
        margin = totals[handful] - againsts[theirs]
        if margin not in played:
            played[margin] = moment.take(option, handful + faces(theirs))
        assert played[margin][0].total - played[margin][0].against == margin
        ways[margin] += HANDFULS[handful] * SUMS[theirs]
    return [(*played[margin], n / 81**2) for margin, n in ways.items()]


def chances_of(ends):
    return {each: sum(share for r, _, share in ends if r.result == each) for each in RESULTS}


def test_the_survey_meets_every_kind_of_roll():
    seen = survey()[1]
    verbs = "fire ram board use manoeuvre flee gather prepare clear hail jam strike brawl shoot"
    assert {(verb, "plain") for verb in [*verbs.split(), "charge", "drive", "duel"]} <= seen
    assert {("fire", each) for each in ("capped", "ward", "swarm", "flight", "backed")} <= seen
    assert {("use", each) for each in ("maximized", "swarm", "flight")} <= seen


def test_the_chances_and_the_mean_harm_of_every_option_are_exact():
    for moment, option in survey()[0]["odds"]:
        odds, ends = moment.game().forecast(option), count(moment, option)
        assert {(rolled.who, rolled.skill) for rolled, _, _ in ends} == {(odds.who, odds.skill)}
        assert odds.chances == pytest.approx(chances_of(ends)), option
        if odds.mean_harm is not None:
            harm = sum(share * harm_done(moment, after) for _, after, share in ends)
            assert odds.mean_harm == pytest.approx(harm), option


def backed_ends(moment, option, odds):
    """The same, spending every free invoke that is offered."""
    ways, dice, turned = Counter(), {}, odds.maximized
    for (handful, ours), (theirs, n) in product(HANDFULS.items(), SUMS.items()):
        total = turned + sum(sorted("-0+".index(face) - 1 for face in handful)[turned:])
        theirs *= odds.opposed
        # Without a cap, only the difference between the dice matters.
        key = (total, theirs) if odds.cap is not None else total - theirs
        ways[key] += ours * n
        dice[key] = handful + faces(theirs)
    free = "invoke:outside", "invoke:free"
    return [(*moment.take(option, dice[key], free), n / 81**2) for key, n in ways.items()]


def test_the_odds_with_free_invokes_are_what_spending_them_gives():
    exact = Counter()
    for moment, option in survey()[0]["odds"]:
        odds = moment.game().forecast(option)
        if not odds.backed:
            continue
        ends, shown = backed_ends(moment, option, odds), odds.backed
        if shown.mean_harm is None:
            # Nobody is offered an invoke that would only reach a tie that is no use.
            wanted = RESULTS[2:] if option in ("jam", "hail") else RESULTS[1:]
            got = sum(chances_of(ends)[each] for each in wanted)
            assert got == pytest.approx(sum(shown.chances[each] for each in wanted)), option
            exact["chance"] += 1
            continue
        # Nor one that would only add to a blow that has finished the foe.
        fight = moment.game().play.fight
        harms = [(harm_done(moment, after), share) for _, after, share in ends]
        mean = sum(harm * share for harm, share in harms)
        if fight.melee or max(harms)[0] < fight.foe.vessel.endurance:
            assert mean == pytest.approx(shown.mean_harm), option
            exact["harm"] += 1
        else:
            assert odds.mean_harm - 1e-9 <= mean <= shown.mean_harm + 1e-9, option
    assert min(exact["chance"], exact["harm"]) >= 3


def test_a_rerolls_chance_of_doing_better_is_exact():
    rerolls = survey()[0]["reroll"]
    assert {moment.game().prompt.question.action for moment, _ in rerolls} >= {"attack", "defend"}
    for moment, option in rerolls:
        game = moment.game()
        question, steps = game.prompt.question, game.play.stack[-1].check.steps
        assert isinstance(question, Invoking)
        wanted = min(step for step in steps if step > question.standing.margin)
        rolls = [(moment.take(option, handful)[0], n) for handful, n in HANDFULS.items()]
        better = sum(n for rolled, n in rolls if rolled.total - question.against >= wanted)
        assert {rolled.against for rolled, _ in rolls} == {question.against}
        assert game.forecast(option).chance == pytest.approx(better / 81), option


def contest(ends):
    """Plays the exchanges out, with the victories that the engine scored for each."""
    exchange = Counter()
    for _, after, share in ends:
        exchange[of(after, "score")[0].won, of(after, "score")[0].lost] += share
    going, found = Counter({(0, 0): 1.0}), dict.fromkeys(RESULTS, 0.0)
    for _ in range(40):
        before, going = going, Counter()
        for ((won, lost), p), ((ours, theirs), q) in product(before.items(), exchange.items()):
            if won + ours >= 3:
                found["success" if lost else "style"] += p * q
            elif lost + theirs >= 3:
                found["fail"] += p * q
            else:
                going[won + ours, lost + theirs] += p * q
    return found


def challenge(moment, option):
    """Each of its three rolls with each handful, and then every run of done and not done."""
    holds = [0.0] * 3
    for handful, n in HANDFULS.items():
        game = moment.game(handful * 3)
        events = game.apply(option)
        while len(of(events, "score")) < 3:
            events += game.apply("keep")
        for part, rolled in enumerate(of(events, "roll")[:3]):
            holds[part] += n / 81 * (rolled.result != "fail")
    found = dict.fromkeys(RESULTS, 0.0)
    for done in product((False, True), repeat=3):
        a, b, c = (p if each else 1 - p for p, each in zip(holds, done, strict=True))
        found[("fail", "fail", "success", "style")[sum(done)]] += a * b * c
    return found


def test_the_chances_of_settling_a_fight_quickly_are_exact():
    forms = Counter()
    for before, settle in survey()[0]["quick"]:
        game = before.game()
        game.apply(settle)
        moment = Moment(game)
        for option in (each.id for each in game.prompt.with_verb("quick")):
            gamble = game.forecast(option)
            forms[gamble.form] += 1
            contested = gamble.form == "contest"
            found = contest(count(moment, option)) if contested else challenge(moment, option)
            assert gamble.odds.chances == pytest.approx(found, abs=1e-9), option
    assert min(forms["contest"], forms["challenge"]) >= 2
