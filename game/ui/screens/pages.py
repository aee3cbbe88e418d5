"""Writes a web page among the saves, and opens it in the player's browser."""

from game.storage.files import WriteFailed
from game.storage.gang_files import save_page
from game.ui.screens.browser import browse
from game.ui.window import Window


def open_page(window: Window, folder: str, name: str, page: str) -> None:
    try:
        path = save_page(folder, name, page)
    except WriteFailed as error:
        window.tell("Page not written", str(error))
    else:
        browse(path)
        window.tell("Page written", f"Read or print it in your browser. The page is:\n{path}")
