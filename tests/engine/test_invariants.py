"""Mixes good play, any play, refusals and reloading, and checks every state on the way."""

import tempfile
from collections import Counter
from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from game.bots.captains import careful
from game.engine.campaign import Setup, new_game
from game.engine.game import Game
from game.engine.outcomes import Sequel
from game.engine.play import RefusedError
from game.engine.prompts import InPort, Over
from game.storage.snapshots import restore, snapshot
from tests.engine.support import enabled
from tests.support import base_content

ANY = st.integers(0, 10_000)


def one_of(things, number):
    return list(things)[number % len(things)]


class Campaign(RuleBasedStateMachine):
    @initialize(seed=ANY, seats=st.sampled_from([1, 1, 3]))
    def begin(self, seed, seats):
        content = base_content()
        ambition, difficulty = one_of(content.ambition, seed), one_of(content.difficulty, seed)
        setup = Setup(seed, ambition=ambition, difficulty=difficulty, seats=seats)
        self.game = new_game(content, setup)

    def take(self, choose):
        if isinstance(self.game.prompt.question, Over):
            self.game.pass_on("")
        self.game.apply(choose())
        self.all_is_within_its_limits()

    @rule(decisions=st.integers(5, 60))
    def play_well(self, decisions):
        for _ in range(decisions):
            self.take(lambda: careful(self.game.situation).option)

    @rule(numbers=st.lists(ANY, min_size=3, max_size=20))
    def play_anyhow(self, numbers):
        for number in numbers:
            self.take(lambda number=number: one_of(enabled(self.game), number))

    @precondition(lambda self: isinstance(self.game.prompt.question, InPort))
    @rule(number=ANY)
    def meet_a_foe(self, number):
        self.game.play.push(Sequel(one_of(base_content().foe, number), None))
        self.game = Game(self.game.play)

    @rule()
    def what_is_refused_changes_nothing(self):
        before, prompt = deepcopy(snapshot(self.game)), self.game.prompt
        for refused in ["", "buy:", "mutiny", *(each.id for each in prompt.options if each.locked)]:
            with pytest.raises(RefusedError):
                self.game.apply(refused)
        assert (snapshot(self.game), self.game.prompt) == (before, prompt)

    @rule()
    def each_kind_of_enabled_option_can_be_taken(self):
        for option in {
            each.verb: each for each in self.game.prompt.options if each.enabled
        }.values():
            self.reloaded().apply(option.id)

    @rule()
    def reloading_asks_the_same_and_advises_the_same(self):
        """Whatever the engine and the bot have kept from earlier prompts must still be true."""
        game, again = self.game, self.reloaded()
        assert again.prompt == game.prompt
        if game.prompt.options:
            assert careful(again.situation) == careful(game.situation)

    def reloaded(self):
        play, saved = self.game.play, deepcopy(snapshot(self.game))
        return restore(play.content, play.world, saved, Path(tempfile.gettempdir()))

    @invariant()
    def all_is_within_its_limits(self):
        game, view = self.game, self.game.view
        state, ship, rules = view.state, view.state.ship, view.rules
        assert enabled(game) or isinstance(game.prompt.question, Over)
        assert min(state.echoes, state.debt, state.crew, state.day, *state.cargo.values()) >= 0
        assert sum(state.cargo.values()) <= ship.hold
        assert view.least_terror <= state.terror <= rules.terror.most
        assert 0 <= ship.filled <= ship.boxes
        assert not Counter(damage.shifts for damage in ship.damage) - Counter(ship.slots)
        assert all(officer.fate_points >= 0 for officer in state.officers)
        assert all(advantage.invokes > 0 for advantage in state.advantages)
        assert view.charted.terrain_at(state.position).cost > 0
        for combatant in state.fight.combatants if state.fight else []:
            assert 1 <= combatant.rung <= rules.fight.rungs


def test_the_invariants_hold():
    seeded = {"derandomize": True, "database": None, "deadline": None}
    size = {
        "max_examples": 8,
        "stateful_step_count": 25,
        "suppress_health_check": list(HealthCheck),
    }
    run_state_machine_as_test(Campaign, settings=settings(**seeded, **size))
