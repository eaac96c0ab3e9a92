"""`play --json`: one object a line out, one option id a line in."""

import json
from dataclasses import asdict
from functools import partial
from typing import Any

from game.cli.streams import answers, prompt_text, warn_if_unsaved
from game.engine.game import Situation
from game.engine.play import RefusedError
from game.engine.prompts import HandingOver, Option, Over
from game.narration.forecasts import detail
from game.narration.options import full_label
from game.table.errors import EXPECTED
from game.table.table import Table


def play_json(table: Table) -> None:
    line = describe(table)
    _send(line)
    incoming, commands = answers(), {"reload": table.reload, "again": table.start_again}
    while line["phase"] != "ended" and (answer := next(incoming, None)) is not None:
        try:
            commands.get(answer, partial(table.apply, answer))()
        except (RefusedError, *EXPECTED) as refusal:
            _send(line | {"error": str(refusal)})
            continue
        warn_if_unsaved(table)
        _send(line := describe(table))


def describe(table: Table) -> dict[str, Any]:
    situation, over = table.situation, table.trial_is_over
    prompt, advice = situation.prompt, None if over else table.suggestion
    line: dict[str, Any] = {
        "phase": "ended" if over else prompt.phase,
        "seat": prompt.seat,
        "text": list(map(table.view.worded, prompt_text(table))),
        "options": []
        if over
        else [_option(situation, option) for option in (*prompt.options, *prompt.asides)],
        "suggested": advice and advice.option,
        "status": asdict(table.view.status),
        "happened": table.journal.happened,
    }
    if lesson := table.lesson:
        line["lesson"] = {"number": lesson.number, "count": lesson.count}
        line["lesson"] |= {"title": lesson.title, "text": lesson.plain}
    if isinstance(prompt.question, HandingOver):
        line["handover"] = True
    if isinstance(prompt.question, Over):
        line["outcome"] = "won" if prompt.question.won else "lost"
    elif over:
        line["outcome"] = "lost" if _gave_way(table) else "won"
    return line


def _gave_way(table: Table) -> bool:
    fights = (event for event in table.journal.happened if event["type"] == "fight_over")
    return any(fight["result"] != "won" for fight in fights)


def _option(situation: Situation, option: Option) -> dict[str, Any]:
    worded = situation.view.worded
    data: dict[str, Any] = {
        "id": option.id,
        "label": worded(full_label(option)),
        "enabled": option.enabled,
    }
    if option.locked:
        data["reason"] = worded(option.locked)
    elif option.verb != "steer" and (lines := detail(situation, option)):
        data["detail"] = worded(" ".join(line.text for line in lines))
    return data | ({"price": option.price} if option.price else {})


def _send(line: dict[str, Any]) -> None:
    print(json.dumps(line), flush=True)
