"""`picture`: draw a battle or a campaign to a file."""

from argparse import Namespace

from game.cli.choosing import chosen_match_or_campaign
from game.cli.output import print_json
from game.core.errors import BadInput


def run(args: Namespace) -> None:
    if args.out.suffix.lower() != ".png":
        raise BadInput(f"{args.out}: the picture's name must end in .png.")
    subject = chosen_match_or_campaign(args)
    from game.ui.launch import picture  # after the arguments are known to be good

    picture(subject, args.out, args.size)
    if args.json:
        print_json({"file": str(args.out), "size": args.size, "seed": subject.seed})
