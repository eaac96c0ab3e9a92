"""The errors that a user can mend, which are shown as plain messages."""

from shlex import quote

from game.content.faults import ContentError
from game.engine.beginning import SetupError
from game.storage.documents import DamageError, SaveError
from game.storage.shelf import BadNameError


class RestorableError(DamageError):
    """`restore_campaign(name)` would mend it, as `offer` describes."""

    def __init__(self, damage: str, name: str, offer: str) -> None:
        super().__init__(damage, f"{offer} To go on from there: zeefarer restore {quote(name)}")
        self.name = name
        self.offer = offer


BAD_FILES = (ContentError, SaveError)
BAD_REQUESTS = (SetupError, BadNameError)
EXPECTED = (*BAD_FILES, *BAD_REQUESTS)
