"""`picture`: draw the battle screen to a file."""

from argparse import Namespace

from game.cli.choosing import chosen_match
from game.cli.output import print_json
from game.core.errors import BadInput


def run(args: Namespace) -> None:
    if args.out.suffix.lower() != ".png":
        raise BadInput(f"{args.out}: the picture's name must end in .png.")
    match = chosen_match(args)
    from game.ui.launch import picture  # after the arguments are known to be good

    picture(match, args.out, args.size)
    if args.json:
        print_json({"file": str(args.out), "size": args.size, "seed": match.seed})
