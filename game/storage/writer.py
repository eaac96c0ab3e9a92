"""Writes documents in order, at once or on a thread of its own, and keeps those that fail."""

from collections.abc import Callable
from threading import Event, Lock, Thread

from game.storage.documents import Document, SaveError

SECONDS_TO_RETRY = 1.0


class Writer:
    """Only the latest document for each name is written, so a slow disk builds no queue."""

    def __init__(self, write: Callable[[str, Document], None], rest: float = 0) -> None:
        """The thread rests for `rest` seconds after each round."""
        self.error: SaveError | None = None
        # Called, on any thread, when writing begins to fail and when it works again.
        self.on_change: Callable[[], object] = lambda: None
        self._write = write
        self._rest = rest
        self._owed: dict[str, Document] = {}
        self._listing, self._writing = Lock(), Lock()
        self._wanted, self._stopped = Event(), Event()
        self._thread: Thread | None = None

    def put(self, name: str, document: Document) -> None:
        with self._listing:
            self._owed.pop(name, None)
            self._owed[name] = document

    def owes(self, name: str) -> bool:
        return name in self._owed

    def write_now(self) -> None:
        """Stops at the first failure, since a later document may count on an earlier one."""
        with self._writing:
            with self._listing:
                owed = list(self._owed.items())
            before = self.error
            try:
                for name, document in owed:
                    self._write(name, document)
                    with self._listing:
                        if self._owed[name] is document:
                            del self._owed[name]
                self.error = None
            except SaveError as error:
                self.error = error
            if str(before) != str(self.error):
                self.on_change()

    def write_soon(self) -> None:
        """Returns at once. The thread tries until it succeeds."""
        self._wanted.set()
        if self._thread is None:
            thread = Thread(target=self._run, daemon=True)
            thread.start()
            # Only now, since a signal may come between, and one that never began cannot be joined.
            self._thread = thread

    def finish(self) -> None:
        self._stopped.set()
        self._wanted.set()
        if self._thread:
            self._thread.join()
        self.write_now()

    def _run(self) -> None:
        while not self._stopped.is_set():
            self._wanted.wait()
            self._wanted.clear()
            self.write_now()
            if self.error:
                self._wanted.set()
            self._stopped.wait(SECONDS_TO_RETRY if self.error else self._rest)
