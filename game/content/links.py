"""Faults in how entries name each other. Each of these would break a campaign."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from game.content.entries import RULES, Entries, Entry
from game.content.faults import Fault, KeyPath
from game.content.layering import Layers
from game.content.mods import BASE, Mod
from game.content.references import Reference
from game.content.schema.foes import Calamity, Foe
from game.content.schema.rules import TerrorRules
from game.content.schema.seats import Aim
from game.content.schema.ships import Station
from game.content.schema.stories import ZEE, Story
from game.content.text import POSTS, did_you_mean

_SEEN_BY_ALL = ("fight", "goto", "note", "aspect", "ending", "tow", "recruit")
_NEEDED = ("ambition", "station")
# Each guess looks at every id, so there is a limit to them.
_MOST_GUESSES = 50


def dangling_ids(layers: Layers, mods: dict[str, Mod], is_whole: bool) -> Iterator[Fault]:
    """While something could not be read, only those that look like slips of the pen."""
    guesses = count()
    for entry in (each for entries in layers.entries.values() for each in entries.values()):
        for found in entry.references:
            if found.kind == "flag":
                continue
            known = layers.entries[found.kind]
            if target := known.get(found.target):
                yield from _unannounced(entry, found, target, mods)
            elif (found.kind, found.target) in layers.removed:
                yield from _names_what_is_gone(layers, entry, found)
            else:
                guessing = next(guesses) < _MOST_GUESSES
                guess = did_you_mean(found.target, known, is_whole) if guessing else ""
                mend = guess or f"; add [{found.kind}.{found.target}], or name another"
                if found.path == ("where",):
                    guess = guess and did_you_mean(found.target, known, False, likeness=0.75)
                    mend = guess or f'; "where" is "{ZEE}", or the id of one port'
                if guess or is_whole:
                    message = f'there is no {found.kind} "{found.target}"{mend}'
                    yield entry.fault(found.path, message, found.target)


def _unannounced(
    entry: Entry, found: Reference, target: Entry, mods: dict[str, Mod]
) -> Iterator[Fault]:
    if target.added_by == BASE:
        return
    user = entry.at(found.path).source.mod
    if user != BASE and target.added_by not in mods[user].knows:
        owner = target.added_by
        message = f'the {found.kind} "{found.target}" is {owner}\'s; add "{owner}" to requires'
        yield entry.fault(found.path, message, found.target, advice=True)


def _names_what_is_gone(layers: Layers, entry: Entry, found: Reference) -> Iterator[Fault]:
    kind, name, use = found.kind, found.target, entry.at(found.path)
    line, thing = layers.removed[kind, name][1], f'the {kind} "{name}"'
    if layers.is_left_out(kind, name):
        gone, mend = "is left out with the base game", f'add "{kind}.{name}" to borrows'
        if entry.kind == RULES and use.source.mod == BASE:
            key = ".".join(key for key in found.path if isinstance(key, str))
            mend = f'set "{key}" in [patch.rules.{entry.name}], or {mend}'
            yield line.fault((), f"the rules name {thing}, which {gone}; {mend}")
        else:
            yield use.fault((), f"{thing} {gone}; write your own, or {mend}", name)
    elif not found.is_memory:
        user = f'the {entry.kind} "{entry.name}" at {use.place}'
        yield line.fault((), f"{user} still names {thing}; patch or remove that too", name)


def lacking_kinds(layers: Layers) -> Iterator[Fault]:
    for kind in _NEEDED:
        if not layers.entries[kind]:
            message = f"a game needs at least one {kind}; write [{kind}.my-id], or keep one"
            lines = [line for (each, _), (_, line) in layers.removed.items() if each == kind]
            yield from (line.fault((), message) for line in lines[:1])


def impossible_links(entries: Entries) -> Iterator[Fault]:
    stories = {n: e.table for n, e in entries["story"].items() if isinstance(e.table, Story)}
    for entry in (*entries["calamity"].values(), *entries["foe"].values()):
        table = entry.table
        for path, outcome in table.mid_fight_outcomes if isinstance(table, Calamity | Foe) else []:
            if outcome.leads_to_fight(stories):
                message = 'this happens during a fight and cannot start another; use "later"'
                yield entry.fault((*path, "fight" if outcome.fight else "goto"), message)
    yield from _places_in_company(entries["foe"])
    yield from _public_confidences(entries["aim"], stories)
    yield from _endless_mutiny(entries, stories)
    for name in _trapped(stories):
        message = 'there is no way out: every outcome from here on has a "goto"; give one none'
        yield entries["story"][name].fault((), message)


def unstationed_posts(layers: Layers) -> Iterator[Fault]:
    """Anyone may come to hold any post, and must have somewhere to stand in a fight."""
    entries = list(layers.entries["station"].values())
    held = {each.table.post for each in entries if isinstance(each.table, Station)}
    if not entries or not all(each.table for each in entries):
        return
    changed = [each.at(("post",)) for each in entries]
    changed += [line for (kind, _), (_, line) in layers.removed.items() if kind == "station"]
    blamed = next((each for each in changed if each.source.mod != BASE), changed[0])
    if lacking := [f'"{post}"' for post in POSTS if post not in held]:
        message = f"no station has the post {' or '.join(lacking)}; give every post a station"
        yield blamed.fault((), message)


def _places_in_company(foes: dict[str, Entry]) -> Iterator[Fault]:
    tables = {name: e.table for name, e in foes.items() if isinstance(e.table, Foe)}
    for foe_id, foe in tables.items():
        calls = [(("move", n, "calls"), move.calls) for n, move in enumerate(foe.move)]
        escorts = [(("escort", n), name) for n, name in enumerate(foe.escort)]
        company: list[tuple[KeyPath, str | None]] = [*calls, *escorts]
        for path, name in company:
            if name and name in tables and tables[name].gather:
                yield foes[foe_id].fault(
                    path, f'"{name}" is a place, and cannot join a fight', name
                )


def _public_confidences(aims: dict[str, Entry], stories: dict[str, Story]) -> Iterator[Fault]:
    for entry in aims.values():
        for number, name in enumerate(entry.table.stories if isinstance(entry.table, Aim) else []):
            outcomes = stories[name].outcomes if name in stories else []
            if public := [key for key in _SEEN_BY_ALL for each in outcomes if getattr(each, key)]:
                message = f'"{name}" is private, and its "{public[0]}" would show to everyone'
                yield entry.fault(("stories", number), message, name)


def _endless_mutiny(entries: Entries, stories: dict[str, Story]) -> Iterator[Fault]:
    section = entries[RULES].get("terror")
    if not (
        section and isinstance(rules := section.table, TerrorRules) and rules.mutiny in stories
    ):
        return
    for outcome in stories[rules.mutiny].outcomes:
        terror = min(rules.after_mutiny, rules.most - 1)
        for effect in outcome.effects:
            terror = effect.applied_to(terror) if effect.name == "terror" else terror
        if terror < rules.most or outcome.ending or outcome.goto or outcome.fight:
            return
    story = entries["story"][rules.mutiny]
    cause = f"every outcome of the mutiny brings Terror back to {rules.most}, and so another"
    blamed = section if story.changed_by == BASE else story
    yield blamed.fault((), f"there is no way out: {cause}; give one less Terror")


def _trapped(stories: dict[str, Story]) -> list[str]:
    """The stories of each loop that cannot be left. Those that only lead into one are spared."""
    comes_from: dict[str, list[str]] = defaultdict(list)
    free = []
    for name, story in stories.items():
        outcomes = story.outcomes
        for outcome in outcomes:
            comes_from[outcome.goto or ""].append(name)
        # A player whose every choice is locked can pass, and a fight can be fled.
        can_pass = all(choice.needs or choice.costs for choice in story.choice)
        if can_pass or any(o.goto not in stories or o.ending or o.fight for o in outcomes):
            free.append(name)
    trapped = stories.keys() - free
    for name in free:
        freed = trapped.intersection(comes_from[name])
        trapped -= freed
        free += freed
    return [name for name in trapped if trapped.intersection(comes_from[name])]
