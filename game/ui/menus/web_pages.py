"""Showing a web page in the player's browser."""

import threading
import webbrowser
from pathlib import Path

from game.storage.files import WriteFailed
from game.storage.web_pages import save_page
from game.ui.window import Window


def open_page(window: Window, folder: str, name: str, page: str) -> None:
    """It is written to that folder among the saves."""
    try:
        path = save_page(folder, name, page)
    except WriteFailed as error:
        window.tell("Page not written", str(error))
    else:
        browse(path)
        window.tell("Page written", f"Read or print it in your browser. The page is:\n{path}")


def browse(page: Path) -> None:
    """In a thread, because some browsers block until they are closed."""
    threading.Thread(target=webbrowser.open, args=(page.resolve().as_uri(),), daemon=True).start()
