"""`play --plain`: numbered prompts, with no colour and no cursor tricks."""

import re
from collections.abc import Callable, Iterable, Iterator

from game.cli.streams import answers, prompt_text, warn_if_unsaved
from game.engine.play import RefusedError
from game.engine.prompts import AtTable, HandingOver, Option, ReadingAim, Voting, Writing
from game.narration import sheets
from game.narration.exports import dated
from game.narration.fight_options import STANDING_ORDER_TEXTS
from game.narration.foes import bestiary_sheet, who_has
from game.narration.forecasts import detail
from game.narration.journal import journal_lines
from game.narration.options import cost, full_label
from game.narration.questions import aim_line
from game.narration.seats import cover_lines, owner_line
from game.narration.spoken.sheets import ledger_sheet, ship_sheet, surroundings
from game.table.table import Table

_HOW = (
    "Type an option's number; for a deal, add a count, like 8 3. Enter alone takes the suggestion, "
    "where there is one. "
    "Or type: look, ship, ledger, chart, journal, bestiary, log, standing, help, quit."
)
_SCREENFUL = 100
_OF_THE_TABLE = (AtTable, HandingOver, ReadingAim, Voting)
_SHEETS: dict[str, Callable[[Table], Iterable[str]]] = {
    "ship": lambda table: ship_sheet(table.view),
    "ledger": lambda table: ledger_sheet(table.view),
    "chart": lambda table: surroundings(table.view),
    "journal": lambda table: (line.text for line in journal_lines(table.view)),
    "bestiary": lambda table: bestiary_sheet(table.view),
    "log": lambda table: map(dated, table.log()),
}


def play_plain(table: Table) -> None:
    print(_HOW, *(entry.text for entry in table.recap), sep="\n")
    incoming = answers()
    if not _uncover(table, incoming):
        return
    _ask(table)
    while _is_open(table):
        print("> ", end="", flush=True)
        typed = next(incoming, "quit")
        answer = typed.lower()
        if answer in ("quit", "q"):
            print()
            return
        if isinstance(table.situation.prompt.question, Writing):
            _take(table, "back" if answer == "back" else f"write:{typed}")
        elif answer == "look":
            _ask(table)
        elif answer == "standing":
            table.next_standing_order()
            print(STANDING_ORDER_TEXTS[table.label.standing_order])
        elif answer.partition(" ")[0] in ("help", "?"):
            _help(table, answer.partition(" ")[2])
        elif answer in _SHEETS:
            print(*_SHEETS[answer](table), sep="\n")
        else:
            _answer(table, answer)


def _uncover(table: Table, incoming: Iterator[str]) -> bool:
    """A campaign that was left at something private opens with a hand-over. False to quit."""
    while cover := cover_lines(table.view):
        print(*(line.text for line in cover), "1. Ready.", "> ", sep="\n", end="", flush=True)
        if (answer := next(incoming, "quit").lower()) in ("1", "ready", "quit", "q"):
            print()
            return answer in ("1", "ready")
    return True


def _help(table: Table, topic: str) -> None:
    pages = {name: page for name, page in table.view.content.help.items() if page.plain}
    if page := pages.get(topic or next(iter(pages), "")):
        print(page.text)
    print(f"{_HOW} For more, type help and one of: {', '.join(pages)}.")


def _is_open(table: Table) -> bool:
    return bool(table.situation.prompt.options) and not table.trial_is_over


def _answer(table: Table, answer: str) -> None:
    prompt = table.situation.prompt
    numbered = {
        str(number): option.id for number, option in enumerate((*prompt.options, *prompt.asides), 1)
    }
    routine = table.routine_suggestion
    if not answer and not routine:
        print("This one is yours to choose. Type its number.")
        return
    if not answer and table.order_sheet:
        _take(table, None)
        return
    picked, count = answer.partition(" ")[::2]
    chosen = numbered.get(picked.rstrip("."), picked or (routine.option if routine else ""))
    is_deal = chosen.startswith(("buy:", "sell:"))
    if count and not (is_deal and re.fullmatch("[1-9][0-9]{0,2}", count)):
        print(f'"{answer}" is not one of the options. Only a deal takes a count, of 1 to 999.')
        return
    # The list is long and a deal does not renumber it, so it is not read out again.
    _take(table, chosen, int(count or 1), in_full=not is_deal)


def _take(table: Table, option_id: str | None, times: int = 1, in_full: bool = True) -> None:
    prompt = table.situation.prompt
    try:
        for _ in range(times):
            table.answer(option_id)
            if table.situation.prompt.question != prompt.question:
                break
    except RefusedError as refusal:
        print(f"{refusal}.")
    if table.situation.prompt is not prompt:
        warn_if_unsaved(table)
        now = table.situation.prompt
        for aside in prompt.asides:
            if aside.id == option_id and aside.verb == "next":
                print(f"{full_label(aside)}.")
        _ask(table, in_full or now.question != prompt.question, now.seat != prompt.seat)


def _ask(table: Table, in_full: bool = True, changed_hands: bool = False) -> None:
    prompt = table.situation.prompt
    # With no cursor tricks, what was private can only be pushed off the screen.
    print("\n" * _SCREENFUL * isinstance(prompt.question, HandingOver))
    print(*(prompt_text(table) if in_full else (e.text for e in table.fresh_lines)), sep="\n")
    if changed_hands and not in_full:
        print(owner_line(table.view, prompt))
    print(sheets.status_line(table.view))
    if table.can_pass_on:
        print(f'To carry on as the heir: zeefarer play "{table.label.name}" --heir --plain')
    if not _is_open(table):
        return
    if isinstance(prompt.question, Writing):
        print("Type it, or Enter alone to keep it, or: back.")
        return
    if in_full:
        if prompt.phase in ("port", "zee") and not isinstance(prompt.question, _OF_THE_TABLE):
            print(f"Ambition: {aim_line(table.view)}")
        for number, option in enumerate((*prompt.options, *prompt.asides), 1):
            if option.enabled or option.verb not in ("sell", "steer", "course"):
                print(f"{number}. {_describe(table, option)}")
    if sheet := table.order_sheet:
        orders = (
            f"{who_has(table.view, slot.situation)}, {full_label(slot.option)}" for slot in sheet
        )
        print(f"Suggested: {'; '.join(orders)}. Enter alone gives them all.")
    elif (advice := table.routine_suggestion) and (best := prompt.option(advice.option)):
        print(f"Suggested: {prompt.options.index(best) + 1}, {full_label(best)}.")


def _describe(table: Table, option: Option) -> str:
    price = f" ({cost(option)})" if cost(option) else ""
    lines = [] if option.verb == "steer" else detail(table.situation, option)
    locked = " Locked:" if option.locked else ""
    heading = f"{full_label(option).rstrip('.')}{price}.{locked}"
    return " ".join([heading, *(line.text for line in lines)])
