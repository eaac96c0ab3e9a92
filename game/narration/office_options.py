"""The options of the shipyard and the wardroom, in words."""

LABELS = {
    "yard": "{subject}",
    "hull": "{subject}",
    "upgrade": "{subject}",
    "fit": "{subject}",
    "unfit": "Take out {subject}",
    "stunt": "{subject}",
    "unstunt": "Take out {subject}",
    "drill": "Drill the crew",
    "wardroom": "Officers: {subject}",
    "promote": "Advance {subject}",
    "engage-officer": "Hire {subject}",
    "make": "Make an officer of your own",
    "edit": "{line}: {subject}",
    "sign": "Sign on {subject}",
    "raise": "Raise {subject}",
    "learn": "Learn a stunt",
    "earn": "Write a new aspect",
    "pick": "{subject}",
    "write": "Keep it as it is",
}
EXPLANATIONS = {
    "yard": "The shipyard: hulls, upgrades, fittings and stunts.",
    "drill": "+1 competence. The hands roll it at any station where no officer stands.",
    "wardroom": "Hire officers, make your own, and spend milestones.",
    "promote": "Spends a milestone on a skill point, a stunt or a new aspect.",
    "make": "Choose the post, name, aspects, skills and stunt yourself.",
    "earn": "A fate point can invoke it, on rolls of the two skills that you pick.",
}


def line_of_a_draft(target: str) -> str:
    return target.partition("-")[0].capitalize()
