"""Opening a page in the player's browser."""

import threading
import webbrowser
from pathlib import Path


def browse(page: Path) -> None:
    """In a thread, because some browsers block until they are closed."""
    threading.Thread(target=webbrowser.open, args=(page.resolve().as_uri(),), daemon=True).start()
