"""`warpmaze remove`: for whoever runs the server."""

import re

import click

from warpmaze.errors import InputError
from warpmaze.plumbing.terminal import note
from warpmaze.text.wording import quoted

_ID_OR_LINK = re.compile(r"(?:.*/[sa]/)?([0-9a-f]{14})(?:[./?#].*)?")


@click.command()
@click.argument("story_id")
def remove(story_id: str) -> None:
    """Remove a story or an article from the server's database, whoever made it.

    STORY_ID may also be its whole link.
    """
    from warpmaze.server import settings
    from warpmaze.store.database import Database, Unavailable
    from warpmaze.store.stories import KINDS, StoryStore

    if not (found := _ID_OR_LINK.fullmatch(story_id.strip().lower())):
        raise InputError(
            f"{quoted(story_id, 60)} names no story or article."
            " Its id is the 14 characters after /s/ or /a/."
        )
    story_id, database = found[1], Database(settings.load({})["DATABASE_URL"])
    try:
        for kind in KINDS:
            store = StoryStore(database, kind)
            if store.remove(story_id):
                return click.echo(f"Removed the {kind} {story_id}.")
            if store.was_removed(story_id):
                return click.echo(f"The {kind} {story_id} was removed already.")
    except Unavailable as error:
        raise click.ClickException(f"{error} See the setting WARPMAZE_DATABASE_URL.") from None
    note(
        f"There is no story or article {story_id} in {database.engine.url.database}."
        " Set WARPMAZE_DATABASE_URL as it is for the server."
    )
    raise click.exceptions.Exit(1)
