"""What a campaign's label says."""

from dataclasses import replace

from game.content.catalogue import Content
from game.engine.beginning import Setup
from game.engine.game import Game
from game.engine.prompts import Over
from game.storage.records import Label


def first_label(name: str, game: Game, setup: Setup) -> Label:
    state = game.view.state
    return Label(
        name=name,
        seed=str(setup.seed),
        chart=setup.chart.lower() or game.view.rules.start.chart,
        mods=mod_folders(game.view.content),
        ship=state.ship.name,
        captain=state.captain.name,
        day=state.day,
        place="",
        outcome=None,
    )


def current_label(label: Label, game: Game) -> Label:
    state, question = game.view.state, game.prompt.question
    label = replace(label, day=state.day, ship=state.ship.name, captain=state.captain.name)
    label.words = game.view.rules.words.say
    if isinstance(question, Over):
        outcome = "won" if question.won else "lost"
        return replace(label, place=question.title, outcome=outcome, revealed_on=state.day)
    place = game.view.port_name(state.port) if state.port else game.view.worded("at zee")
    return replace(label, place=place, outcome=None)


def mod_folders(content: Content) -> dict[str, str]:
    return {mod: str(folder.resolve()) for mod, folder in content.mods.items()}
