"""Spending a milestone: a skill point, a stunt or a new aspect."""

from functools import partial

from game.engine.company import OFFICER_SKILLS
from game.engine.events import Advanced
from game.engine.officers.asking import Pick, WriteAspect
from game.engine.play import Ask, Frame, Offer, Play
from game.engine.prompts import Advancing, Option
from game.engine.record import record
from game.fate.aspects import Aspect


@record
class Advance(Frame):
    post: str

    def advance(self, play: Play) -> Ask:
        officer, rules = play.state.officer(self.post), play.rules.officers
        offers = [
            Offer(
                Option(
                    "raise",
                    skill,
                    f"{skill.capitalize()} to {officer.skill(skill) + 1:+}",
                    locked="It is at its best"
                    if officer.skill(skill) >= rules.most_skill
                    else None,
                ),
                partial(self._raise, play, skill),
            )
            for skill in sorted(OFFICER_SKILLS, key=lambda skill: -officer.skill(skill))
        ]
        unlearnt = [name for name in play.content.stunt if name not in officer.stunts]
        full = (
            f"{officer.name} can learn no more"
            if len(officer.stunts) >= rules.most_stunts
            else None
        )
        offers += [
            Offer(
                Option("learn", locked=full),
                partial(play.push, Pick("stunt", officer.name, unlearnt)),
            ),
            Offer(Option("earn"), partial(play.push, WriteAspect(False, "An Old Hand Now"))),
            Offer(Option("back"), play.finish),
        ]
        return Ask(Advancing(officer), offers, self.post)

    def receive(self, play: Play, result: str | Aspect) -> None:
        officer = play.state.officer(self.post)
        if isinstance(result, Aspect):
            officer.earned.append(result)
            self._spend(play, f"the aspect {result.name}")
        elif result:
            officer.stunts.append(result)
            self._spend(play, f"the stunt {play.content.stunt[result].name}")

    def _raise(self, play: Play, skill: str) -> None:
        officer = play.state.officer(self.post)
        officer.skills[skill] = officer.skill(skill) + 1
        self._spend(play, f"{skill.capitalize()} {officer.skill(skill):+}")

    def _spend(self, play: Play, gain: str) -> None:
        play.finish()
        play.state.milestones -= 1
        play.emit(Advanced(play.state.officer(self.post).name, gain))
