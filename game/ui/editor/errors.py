"""What the editor tells the modder, and then carries on."""


class RefusalError(Exception):
    """This cannot be done, and nothing has changed."""


class ChangedOnDiskError(RefusalError):
    """Saving would undo what another program has written."""
