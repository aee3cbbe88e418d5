from itertools import combinations

from pygame import Rect

from game.ui.kit.placer import Placer

ROOM = Rect(0, 0, 800, 560)


def test_panels_keep_off_what_they_describe_and_off_each_other():
    placer = Placer()
    placer.keep_clear([(700, 40)])
    frames = [placer.take(Rect(0, 0, 300, 40)), placer.panel("odds", (276, 300), ROOM, [(700, 500)])]
    frames += [placer.panel(name, (150, 60), ROOM, near=(400, 300)) for name in ("dice", "result")]
    assert not any(a.colliderect(b) for a, b in combinations(frames, 2))
    assert all(ROOM.contains(frame) for frame in frames)
    assert not any(frame.collidepoint(point) for frame in frames for point in ((700, 40), (700, 500), (400, 300)))


def test_a_panel_stays_where_it_is_until_that_covers_something():
    placer, places = Placer(), []
    for avoid in ([(700, 40)], [], [(700, 500)]):
        placer.begin()
        places.append(placer.panel("odds", (200, 200), ROOM, avoid))
    assert [place.topleft for place in places] == [(600, 360), (600, 360), (600, 0)]


def test_labels_stack_upward_and_downward_at_the_top_of_the_room():
    placer = Placer()
    assert [placer.label(Rect(100, 25, 60, 20), ROOM).y for _ in range(3)] == [25, 5, 45]
