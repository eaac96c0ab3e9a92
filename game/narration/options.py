"""Options, in words."""

from game.content.schema.rules import Rules
from game.engine.invokes import FATE, HELP
from game.engine.prompts import Option
from game.narration import fight_options, office_options, seat_options, words

_LABELS = {
    "buy": "Buy {good}",
    "sell": "Sell {good}",
    "reports": "File reports",
    "repair": "Repair the {subject}",
    "hire": "Hire a hand",
    "surgeon": "Treat {subject}",
    "leave": "Give shore leave",
    "repay": "Pay off debt",
    "story": "{subject}",
    "ambition": "{subject}",
    "compel": "{subject}",
    "course": "{subject}",
    "seek": "{subject} (dark)",
    "resume": "Zail on to {subject}",
    "explore": "Explore",
    "steer": "Steer {compass}",
    "douse": "Douse the lamp",
    "light": "Light the lamp",
    "choose": "{subject}",
    "pass": "Let it pass",
    "accept": "Give in to it",
    "refuse": "Resist it",
    "keep": "Let the roll stand",
    "invoke": "+2: {subject}",
    "reroll": "Reroll: {subject}",
    "trade": "Trade 1 harm for a boost",
    "jettison": "Jettison 1 {good}",
    "abandon": "Leave the {good}",
    "damage": "The {subject}",
    "gang": "Hire {subject}",
    "commission": "{subject}",
    "deliver": "Deliver: {subject}",
    "retire": "Retire",
    "scout": "Send up the scout",
    "hunt": "Make for the {subject}",
    "declare": "Declare it, and pay the duty",
    "forfeit": "Hand it over",
    "smuggle": "Have nothing to declare",
    "legacy": "{subject}",
    "pursue": "{subject}",
    "back": "Go back",
    "go-back": "Go back to {subject}",
    "give-up": "Let it end here",
    **fight_options.LABELS,
    **office_options.LABELS,
    **seat_options.LABELS,
}
_WITHOUT_SUBJECT = {
    "repair": "Repair the hull",
    "surgeon": "See the surgeon",
    "resume": "Zail on",
    "strike": "Strike in person",
    "board": "Send the crew (Hearts)",
    "quick": "A challenge of all three",
    "share": "Let the hands take it",
    "wardroom": "Officers",
}
_EXPLANATIONS = {
    "reports": "The Admiralty pays for news of every other port that you have called at.",
    "repair": "Damaged stations come first, then hull boxes.",
    "hire": "With too few hands the ship's rolls suffer, and with none she is lost.",
    "surgeon": "Heals the worst wound aboard. Mild ones heal by themselves between ports.",
    "leave": "Lowers Terror, once a visit.",
    "repay": "Tugs and lenders refuse a captain who owes too much.",
    "story": "A story of this port.",
    "ambition": "The next step of your ambition.",
    "douse": "You will see foes sooner and the zee less, and Terror will rise faster.",
    "accept": "The trouble has its way, and nothing else is chosen:",
    "trade": "A boost is one free invoke, on any later roll.",
    "go-back": "The ship is made sound, and has hands enough to work her.",
    "retire": "Ends this captain's story, unfinished. An heir can carry on.",
    "scout": "For 1 food, once a journey: marks the nearest unknown port, if there is one near.",
    "hunt": "Leaves your course, to close with it.",
    "gang": "With too few hands the ship's rolls suffer.",
    **office_options.EXPLANATIONS,
    **seat_options.EXPLANATIONS,
}
_PAID_WITH = {"free": "free", "outside": "free", "fate": "1 fate"}


def label(option: Option) -> str:
    if not option.subject and option.verb in _WITHOUT_SUBJECT:
        return _WITHOUT_SUBJECT[option.verb]
    return _LABELS[option.verb].format(
        subject=option.subject,
        line=office_options.line_of_a_draft(option.target),
        good=option.subject.lower(),
        compass=words.COMPASS.get(option.target),
    )


def full_label(option: Option) -> str:
    """For a flat list, where no heading says what sort of thing it is."""
    prefix = {
        "course": "Set course for ",
        "seek": "Set course for ",
        "story": "Story: ",
        "ambition": "Ambition: ",
        "compel": "Invite trouble: ",
        "commission": "Commission: ",
        "yard": "Shipyard: ",
        "hull": "Hull: ",
        "upgrade": "Upgrade: ",
        "fit": "Fitting: ",
        "stunt": "Ship stunt: ",
    }
    return prefix.get(option.verb, "") + label(option)


def cost(option: Option) -> str:
    if option.price:
        return words.echoes(option.price) if option.price > 0 else f"+{words.echoes(-option.price)}"
    if option.verb in ("invoke", "reroll"):
        return _PAID_WITH.get(FATE if option.target.startswith(HELP) else option.target, "1 unit")
    return ""


def explanation(rules: Rules, option: Option) -> str:
    text = _EXPLANATIONS.get(option.verb) or fight_options.explanation(rules, option)
    return option.about or text
