import click


@click.command()
@click.argument("goal", type=int)
def count(goal):
    """Count up to GOAL."""
    click.echo(" ".join(map(str, range(1, goal + 1))))


COMMANDS = (count,)
