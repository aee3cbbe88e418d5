"""Writes both maps and their posters, over any changes made in Tiled."""

from tools.acts import getaway, prison

if __name__ == "__main__":
    prison.write_poster(prison.lay_out().write("prison-break"))
    getaway.write_poster(getaway.lay_out().write("getaway"))
