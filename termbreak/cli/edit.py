"""`termbreak edit`."""

from argparse import Namespace

from termbreak.cli.launch import launch
from termbreak.session.editor.sources import named, new_pack
from termbreak.storage.files import data_folder


def run(args: Namespace) -> int:
    # Read now, so that a mistake is reported before the screen is taken over.
    opened = named(args.file, data_folder(args.data_dir)) if args.file else new_pack()
    return launch(args, lambda routes: [routes.editor().on(opened)])
