"""An officer of the player's own making: a sheet that is filled in already, and can be changed."""

from copy import deepcopy
from functools import partial

from game.engine.company import OFFICER_SKILLS
from game.engine.officers.asking import LONGEST_NAME, Pick, Write, WriteAspect
from game.engine.officers.berths import berth_offer, holder_of, officer_from
from game.engine.play import Ask, Frame, Offer, Play
from game.engine.prompts import Drafting, Option
from game.engine.record import record
from game.engine.state import Officer
from game.engine.stations import station_of
from game.fate.aspects import REFRESH, Aspect

_ASPECTS = ("concept", "trouble", "aspect")


def fee_to_make(play: Play, post: str) -> int:
    """The first officers can be made over for nothing, until the ship has left port."""
    first = [play.content.officer[name].post for name in play.rules.start.officers]
    return 0 if post in first and not play.state.leagues else play.rules.officers.fee


def first_draft(play: Play, post: str) -> Officer:
    """Modelled on whoever has the post, or else on someone who could."""
    specs = [name for name, each in play.content.officer.items() if each.post == post]
    holder = holder_of(play, post)
    model = holder or (officer_from(play.content, specs[0], 1) if specs else play.state.captain)
    own = play.content.station[station_of(play, post)].skill
    ranked = sorted(OFFICER_SKILLS, key=lambda skill: (skill != own, -model.skill(skill)))
    skills = dict(zip(ranked, play.rules.officers.pyramid, strict=False))
    name = holder.name if holder and not play.state.leagues else f"The new {post}"
    aspects = (deepcopy(getattr(model, each)) for each in _ASPECTS)
    concept, trouble, aspect = aspects
    seat = play.state.captain.seat
    return Officer(name, post, seat, concept, trouble, aspect, skills, model.stunts[:1], REFRESH)


@record
class Draft(Frame):
    officer: Officer
    editing: str = ""

    def advance(self, play: Play) -> Ask:
        officer, stunts = self.officer, play.content.stunt
        lines = {"name": officer.name} | {each: getattr(officer, each).name for each in _ASPECTS}
        lines |= {
            f"skill-{n}": f"{s.capitalize()} {r:+}"
            for n, (s, r) in enumerate(officer.skills.items(), 1)
        }
        lines["stunt"] = ", ".join(stunts[each].name for each in officer.stunts)
        offers = [
            Offer(Option("edit", line, text), partial(self._edit, play, line))
            for line, text in lines.items()
        ]
        option = Option("sign", subject=officer.name, price=fee_to_make(play, officer.post))
        offers += [
            berth_offer(play, option, officer, play.finish),
            Offer(Option("back"), play.finish),
        ]
        return Ask(Drafting(officer), offers)

    def _edit(self, play: Play, line: str) -> None:
        self.editing, officer = line, self.officer
        if line == "name":
            play.push(Write("name", officer.name, LONGEST_NAME))
        elif line in _ASPECTS:
            play.push(WriteAspect(line == "trouble", getattr(officer, line).name))
        elif line == "stunt":
            play.push(Pick("stunt", officer.name, list(play.content.stunt)))
        else:
            play.push(Pick("skill", f"{officer.skill(self._skill):+}", list(OFFICER_SKILLS)))

    @property
    def _skill(self) -> str:
        return list(self.officer.skills)[int(self.editing.removeprefix("skill-")) - 1]

    def receive(self, play: Play, result: str | Aspect) -> None:
        officer = self.officer
        if not result:
            return
        if isinstance(result, Aspect) or self.editing == "name":
            setattr(officer, self.editing, result)
        elif self.editing == "stunt":
            officer.stunts = [result]
        else:
            # If the officer has the skill already, the two change places.
            swap = {self._skill: result, result: self._skill}
            officer.skills = {swap.get(name, name): n for name, n in officer.skills.items()}
