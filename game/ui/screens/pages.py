"""Writes a web page among the saves, and opens it in the player's browser."""

import threading
import webbrowser

from game.storage.files import WriteFailed
from game.storage.gang_files import save_page
from game.ui.window import Window


def open_page(window: Window, folder: str, name: str, page: str) -> None:
    try:
        path = save_page(folder, name, page)
    except WriteFailed as error:
        window.tell("Page not written", str(error))
    else:
        address = path.resolve().as_uri()
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()  # some browsers block
        window.tell("Page written", f"Read or print it in your browser. The page is:\n{path}")
