"""How a command ends when it is told to stop, or fails by a fault of its own."""

import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def stopping_quietly() -> Iterator[None]:
    """Ctrl+C, SIGTERM and a closed terminal leave as `quit` does, closing the campaign."""
    endings = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]
    # One that is being ignored, as under nohup, stays so.
    before = {each: signal.getsignal(each) for each in endings}
    for each in (each for each in endings if before[each] != signal.SIG_IGN):
        signal.signal(each, lambda *_: sys.exit(0))
    try:
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


def report_crash(error: Exception) -> str:
    """Returns what to tell the user. An open campaign has added its seed to the error's notes."""
    import platform
    import traceback
    from importlib.metadata import version
    from tempfile import NamedTemporaryFile

    from game.content.text import one_line, printable
    from game.storage.shelf import home_folder

    report = printable(
        f"Zeefarer {version('zeefarer')}, Python {platform.python_version()}, "
        f"{platform.platform()}\nArguments: {sys.argv[1:]}\n\n"
        + "".join(traceback.format_exception(error))
    )
    cause = one_line(f"{type(error).__name__}: {error}")[:200]
    told = [f"Zeefarer has crashed ({cause}).", *map(one_line, getattr(error, "__notes__", []))]
    folder, stamp = home_folder() / "crashes", time.strftime("%Y-%m-%d-%H%M%S-")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(
            "wb", prefix=stamp, suffix=".txt", dir=folder, delete=False
        ) as file:
            file.write(report.encode())
    except OSError as failure:
        return "\n".join([report, *told, f"The report cannot be saved: {failure.strerror}."])
    return "\n".join([*told, f"Please send this report to the developers: {file.name}"])
