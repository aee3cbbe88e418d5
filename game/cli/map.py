"""`map`: write a new Tiled map."""

from argparse import Namespace

from game.cli.choosing import chosen_seed
from game.cli.output import print_json, print_text
from game.core.errors import BadInput
from game.storage.maps import MAP, map_beside_its_pictures
from game.storage.outputs import Outputs
from game.storage.typed.spelling import quoted, recognise
from game.table.new import THEMES, check_size, make_plan, size_from
from game.table.tiled.document import PROPS_FOLDER


def run(args: Namespace) -> None:
    theme, seed = recognise(args.theme, THEMES, "theme", "--theme"), chosen_seed(args)
    size = THEMES[theme].usual if args.size is None else size_from(args.size)
    if size is None:
        raise BadInput(f"--size: {quoted(args.size)} is not a width and depth in whole inches, such as 48x36.")
    try:
        check_size(theme, size)
    except BadInput as error:
        raise BadInput(f"--size: {error}") from error
    out = Outputs().file("map", args.out, MAP)
    plan = make_plan(theme, size, seed)
    out.write(map_beside_its_pictures(plan, args.out))
    if args.json:
        print_json({"file": str(args.out), "title": plan.title, "theme": theme, "size": size, "seed": seed})
        return
    print_text(f'Wrote {args.out}: {plan.title}, {size[0]}" by {size[1]}", from seed {seed}.')
    print_text(f"Tiled finds its pictures in {args.out.parent / PROPS_FOLDER}.")
