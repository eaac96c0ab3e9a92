"""One process to a campaign. The system frees the lock of one that dies."""

from collections.abc import Callable
from pathlib import Path
from threading import Thread

from filelock import FileLock, Timeout

from game.storage.documents import SaveError, unwritable
from game.storage.layout import HEAD, LOCK

# This process's own campaigns that are closed, but for their last sync.
_closing: dict[Path, Thread] = {}


class CampaignLock:
    """A campaign in a folder that cannot be written opens without it, and takes it to save."""

    def __init__(self, folder: Path) -> None:
        if closing := _closing.pop(folder, None):
            closing.join()
        self._folder = folder
        self._lock = FileLock(folder / LOCK, thread_local=False)
        self._head_found = self._stamp()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._acquire()
        except OSError as error:
            if self._head_found is None:
                mend = "Set ZEEFARER_HOME to a folder that can be written."
                raise SaveError(f"{folder}: cannot save here: {error.strerror}. {mend}") from error

    @property
    def is_held(self) -> bool:
        return self._lock.is_locked

    def hold(self) -> None:
        """Raises unless this process may write."""
        if self.is_held:
            return
        try:
            self._acquire()
        except OSError as error:
            raise unwritable(self._folder, error) from error
        if self._stamp() != self._head_found:
            self.release()
            raise SaveError(f"{self._folder}: another Zeefarer has saved this campaign meanwhile")

    def release(self) -> None:
        self._lock.release()

    def release_after(self, work: Callable[[], None]) -> None:
        """Returns at once. The process does not end until the work is done."""

        def finish() -> None:
            try:
                work()
            finally:
                self.release()

        _closing[self._folder] = Thread(target=finish)
        _closing[self._folder].start()

    def _acquire(self) -> None:
        try:
            self._lock.acquire(timeout=0)
        except Timeout as error:
            message = "this campaign is open in another Zeefarer. Close that one first."
            raise SaveError(f"{self._folder}: {message}") from error

    def _stamp(self) -> tuple[int, int] | None:
        try:
            status = (self._folder / HEAD).stat()
        except OSError:
            return None
        return status.st_ino, status.st_mtime_ns
