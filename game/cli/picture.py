"""`picture`: draw a battle or a campaign to a file."""

from argparse import Namespace

from game.cli.choosing import chosen_match_or_campaign, map_files, named_inputs
from game.cli.output import print_json
from game.scenarios.match import Match
from game.storage.outputs import PICTURE, Outputs, signed_picture


def run(args: Namespace) -> None:
    subject = chosen_match_or_campaign(args)
    art = map_files(subject) if isinstance(subject, Match) else ()
    out = Outputs([*named_inputs(args), *art]).file("picture", args.out, PICTURE)
    from game.ui.launch import picture  # after the arguments are known to be good

    out.write(signed_picture(picture(subject, args.size)))
    if args.json:
        print_json({"file": str(args.out), "size": args.size, "seed": subject.seed})
