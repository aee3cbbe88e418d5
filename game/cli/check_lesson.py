"""`check` for a lesson: plays it through, and shows its author what each step leads to."""

from pathlib import Path

from game.cli.output import print_json, print_table, print_text
from game.core.events import Event
from game.teaching.lesson import read_lesson
from game.teaching.rehearsal import rehearse


def check_lesson(path: Path, as_json: bool) -> None:
    lesson = read_lesson(path)
    scenes = [[[_line(event) for event in step if event.text] for step in rehearse(scene)] for scene in lesson.scenes]
    if as_json:
        played = [{"before": before, "steps": steps} for before, *steps in scenes]
        print_json({"kind": "lesson", "title": lesson.cover.title, "goal": lesson.cover.goal, "scenes": played})
        return
    print_text(f"A sound lesson: {lesson.cover.title}.")
    steps = ((scene, step, lines) for scene, each in enumerate(scenes, 1) for step, lines in enumerate(each) if lines)
    print_table(("Scene", "Step", "What happens"), ((n, step or "", "\n".join(lines)) for n, step, lines in steps))


def _line(event: Event) -> str:
    return f"{event.text} ({event.roll}: {', '.join(map(str, event.dice))})" if event.dice else event.text
