"""Options, in words."""

from game.engine.prompts import Option
from game.narration import words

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
    "engage": "Attack from above",
    "slip": "Slip away",
    "prepare": "{subject}",
    "climb": "Climb the gauge",
    "patch": "Patch the hull",
    "clear": "Tackle {subject}",
    "strike": "Strike at its {subject}",
    "blast": "Hurl {good}",
    "fire": "Fire (Iron)",
    "ram": "Ram (Veils)",
    "board": "Board (Hearts)",
    "manoeuvre": "Climb (Veils)",
    "flee": "Flee (Veils)",
    "muster": "Muster (Hearts)",
    "gather": "Gather {good} (Hearts)",
    "withdraw": "Put back to zee",
    "wait": "End the turn",
    "concede": "Concede",
}
_WITHOUT_SUBJECT = {
    "repair": "Repair the hull",
    "surgeon": "See the surgeon",
    "resume": "Zail on",
    "strike": "Strike in person",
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
    "accept": "In place of the story's own choices:",
    "trade": "A boost is one free invoke, on any later roll.",
    "engage": "Start on the top rung of the gauge.",
    "slip": "No fight, and no spoils.",
    "prepare": "Makes a free invoke for the ship, or two with style.",
    "climb": "Up one rung, or two with style. Attacks from below are at a penalty.",
    "patch": "Clears one hull box filled in this fight.",
    "clear": "Left alone, it hinders its station, worsens, and then does harm each round.",
    "strike": "Uses up a Calamity on the foe to hurt it directly.",
    "blast": "Spends a unit to hurt the foe directly.",
    "fire": "The guns. If you are below the foe, it gets an invoke.",
    "ram": "A hit hurts you too.",
    "board": "Ignores armour. A failure costs a hand.",
    "manoeuvre": "Up one rung, or two with style.",
    "muster": "The crew clears the worst Calamity, or two with style.",
    "gather": "One unit, or two with style. Clear the place for its spoils.",
    "withdraw": "Leave with what you have.",
    "wait": "Keep your invokes for later.",
    "concede": "Lose the stakes and keep the ship.",
}
_PAID_WITH = {"free": "free", "fate": "1 fate"}


def label(option: Option) -> str:
    if not option.subject and option.verb in _WITHOUT_SUBJECT:
        return _WITHOUT_SUBJECT[option.verb]
    return _LABELS[option.verb].format(
        subject=option.subject,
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
    }
    return prefix.get(option.verb, "") + label(option)


def cost(option: Option) -> str:
    if option.price:
        return words.echoes(option.price) if option.price > 0 else f"+{words.echoes(-option.price)}"
    if option.verb in ("invoke", "reroll"):
        return _PAID_WITH.get(option.target, "1 unit")
    return ""


def explanation(option: Option) -> str:
    return _EXPLANATIONS.get(option.verb, "")
