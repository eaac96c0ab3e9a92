"""The errors that a user can mend, which are shown as plain messages."""

from game.content.faults import ContentError
from game.engine.beginning import SetupError
from game.storage.documents import SaveError
from game.storage.shelf import BadNameError

BAD_FILES = (ContentError, SaveError)
BAD_REQUESTS = (SetupError, BadNameError)
EXPECTED = (*BAD_FILES, *BAD_REQUESTS)
