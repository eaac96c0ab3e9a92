"""The small questions that an officer's sheet is filled in with. Each finishes with its answer."""

from dataclasses import field
from functools import partial

from game.content.text import one_line
from game.engine.company import OFFICER_SKILLS
from game.engine.play import Ask, Frame, Offer, Play, RefusedError
from game.engine.prompts import Option, Picking, Wanted, Writing
from game.engine.record import record
from game.fate.aspects import Aspect

LONGEST_NAME = 24
LONGEST_ASPECT = 40
_TAGS_OF_AN_ASPECT = 2


@record
class Write(Frame):
    """Finishes with the text, or with "" if the player goes back."""

    what: Wanted
    now: str
    longest: int

    def advance(self, play: Play) -> Ask:
        def write(typed: str) -> None:
            if len(text := one_line(typed)) > self.longest:
                raise RefusedError(f"There is room for only {self.longest} characters")
            # Characters of no width would make a name that nobody can see.
            play.finish(text if any(map(str.isprintable, text.replace(" ", ""))) else self.now)

        keep, back = partial(play.finish, self.now), partial(play.finish, "")
        offers = [Offer(Option("write"), keep, write=write), Offer(Option("back"), back)]
        return Ask(Writing(self.what, self.now, self.longest), offers)


@record
class Pick(Frame):
    """Finishes with one of the ids, or with "" if the player goes back."""

    what: Wanted
    subject: str
    ids: list[str]

    def advance(self, play: Play) -> Ask:
        stunts = play.content.stunt
        options = [
            Option("pick", each, stunts[each].name, about=stunts[each].text)
            if self.what == "stunt"
            else Option("pick", each, each.capitalize())
            for each in self.ids
            if self.what != "stunt" or each in stunts
        ]
        offers = [Offer(option, partial(play.finish, option.target)) for option in options]
        back = Offer(Option("back"), partial(play.finish, ""))
        return Ask(Picking(self.what, self.subject), [*offers, back])


@record
class WriteAspect(Frame):
    """Finishes with an `Aspect`, or with "" if the player goes back."""

    is_trouble: bool
    now: str
    answers: list[str] = field(default_factory=list)

    def advance(self, play: Play) -> None:
        if "" in self.answers:
            play.finish("")
        elif not self.answers:
            play.push(Write("trouble" if self.is_trouble else "aspect", self.now, LONGEST_ASPECT))
        elif len(self.answers) > (1 if self.is_trouble else _TAGS_OF_AN_ASPECT):
            play.finish(Aspect(self.answers[0], self.answers[1:]))
        elif self.is_trouble:
            play.push(Pick("trouble-tag", self.answers[0], _trouble_tags(play)))
        else:
            tags = [*OFFICER_SKILLS, *play.state.ship.skills]
            play.push(Pick("tag", self.answers[0], [t for t in tags if t not in self.answers[1:]]))

    def receive(self, play: Play, result: str) -> None:
        self.answers.append(result)


def _trouble_tags(play: Play) -> list[str]:
    return sorted({tag for each in play.content.officer.values() for tag in each.trouble.tags})
