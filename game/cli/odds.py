"""`odds`: the exact odds of one shot."""

from argparse import Namespace

from game.cli.output import print_json, print_table, print_text
from game.play.odds import road_shot, single_shot


def run(args: Namespace) -> None:
    rules = road_shot if args.rules == "roadwar" else single_shot
    shot = rules.chances(
        rules.find_attack(args.weapon, args.mode),
        bs=args.bs,
        distance=args.range,
        cover="open" if args.cover == "none" else args.cover,
        toughness=args.toughness,
        wounds=args.wounds,
        save=args.save,
    )
    if args.json:
        numbers = {key: float(chance) for key, chance in shot.odds.items()}
        print_json({**numbers, "refusal": shot.refusal} if shot.refusal else numbers)
        return
    rows = ((key.replace("_", " "), f"{float(chance):.1%}", chance) for key, chance in shot.odds.items())
    print_table((shot.attack, "Chance", "Exactly"), rows)
    if shot.refusal:
        print_text(shot.refusal)
