"""The options, read out briefly. Each keeps its number, whether or not it is read."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from game.engine.forecasts import Course, Errand
from game.engine.game import Situation
from game.engine.prompts import (
    COURSES,
    AtZee,
    InPort,
    InStory,
    Invoking,
    InWardroom,
    InYard,
    Option,
)
from game.narration import words
from game.narration.affairs import errand_line
from game.narration.forecasts import brief, detail
from game.narration.options import cost, full_label
from game.narration.spoken.surroundings import ports_by_distance

_NEAREST_COURSES = 3
_LONGEST_SHELF = 8
# Each of these has a command of its own, or is seldom wanted.
_UNREAD = ("buy", "sell", "steer", "compel", "douse", "light", "scout", "retire")


@dataclass(frozen=True)
class Menu:
    situation: Situation

    @cached_property
    def numbered(self) -> dict[str, Option]:
        prompt = self.situation.prompt
        return {str(n): option for n, option in enumerate((*prompt.options, *prompt.asides), 1)}

    def short(self) -> Iterator[str]:
        question, numbered = self.situation.prompt.question, self.numbered
        if isinstance(question, InStory):
            yield from (self.in_full(number) for number in numbered)
            return
        read = [number for number, option in numbered.items() if option.enabled]
        if isinstance(question, InPort | AtZee):
            view = self.situation.view
            ports = [*ports_by_distance(view)[:_NEAREST_COURSES], view.aim.port]
            read = [n for n, option in numbered.items() if self._is_wanted_abroad(option, ports)]
            yield from map(self.in_brief, read)
            verbs = "market, buy, sell, " if isinstance(question, InPort) else ""
            yield f"Or type: {verbs}courses, look, options, help."
            return
        if isinstance(question, InYard | InWardroom) and len(read) > _LONGEST_SHELF:
            read = read[: _LONGEST_SHELF - 1] + read[-1:]
        yield from map(self.in_full if isinstance(question, Invoking) else self.in_brief, read)
        if isinstance(question, InYard | InWardroom):
            rest = len(numbered) - len(read)
            others = f" For the other {rest}, type options, or options and a word." * bool(rest)
            yield f"To hear of one before choosing it, type more and its number.{others}"

    def in_brief(self, number: str) -> str:
        situation, option = self.situation, self.numbered[number]
        heading = self._heading(number)
        if option.locked:
            return f"{heading} Locked: {option.locked}"
        if option.verb in ("buy", "sell", "steer", "story", "yard", "wardroom", "hire", "reports"):
            return heading
        match situation.forecast(option.id):
            case Course() as course:
                return f"{heading} {_course(situation, course)}"
            case Errand() as errand:
                return f"{heading} {errand_line(situation.view, errand).text}"
        if isinstance(situation.prompt.question, InPort | InYard | InWardroom):
            return self.in_full(number) if option.verb == "compel" else heading
        if situation.prompt.phase == "fight" and option.verb != "concede":
            odds = brief(situation, option)
            return f"{heading} {words.sentence(odds)}" if odds != cost(option) else heading
        return self.in_full(number)

    def in_full(self, number: str) -> str:
        option = self.numbered[number]
        lines = [] if option.verb == "steer" and option.enabled else detail(self.situation, option)
        locked = ["Locked:"] * bool(option.locked)
        return " ".join([self._heading(number), *locked, *(line.text for line in lines)])

    def courses(self) -> list[str]:
        """Their numbers, nearest first."""
        rank = {port: n for n, port in enumerate(ports_by_distance(self.situation.view))}
        found = {n: option for n, option in self.numbered.items() if option.verb in COURSES}
        return sorted(found, key=lambda number: rank.get(found[number].target, -1))

    def _heading(self, number: str) -> str:
        option = self.numbered[number]
        price = f" ({cost(option)})" * bool(cost(option))
        return words.stopped(f"{number}. {full_label(option).rstrip('.')}{price}")

    def _is_wanted_abroad(self, option: Option, ports: list[str]) -> bool:
        if option.verb in ("course", "seek") and option.enabled:
            charted = self.situation.prompt.option(f"course:{option.target}")
            is_second_way = option.verb == "seek" and charted and charted.enabled
            return option.target in ports and not is_second_way
        # What the ambition or an errand still needs is worth hearing.
        return option.verb in ("ambition", "deliver") or (
            option.enabled and option.verb not in _UNREAD
        )


def _course(situation: Situation, course: Course) -> str:
    way = f"{words.counted(course.leagues, 'league')} {words.COMPASS[course.bearing]}"
    short = f" Short by {words.goods(situation.view.content, course.lacking)}."
    return (f"{way}." if course.leagues else "Within this league.") + short * bool(course.lacking)
