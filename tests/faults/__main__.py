"""The long form: python -m tests.faults"""

import asyncio
import secrets
import shutil
import tempfile
from pathlib import Path

import click

from tests.faults.simulation import simulate


@click.command()
@click.option("--seed", type=int, default=lambda: secrets.randbelow(10**6), help="Random by default.")
@click.option("--kills", default=50, show_default=True, help="For each transport.")
@click.option("--transport", "transports", type=click.Choice(["polling", "webhook"]), multiple=True)
def main(seed, kills, transports):
    for transport in transports or ("polling", "webhook"):
        folder = Path(tempfile.mkdtemp(prefix="questbot-faults-"))
        click.echo(f"{transport}, seed {seed}; a failed run leaves its database, log and chat in {folder}")
        report = asyncio.run(simulate(folder, seed, kills, webhook=transport == "webhook"))
        click.echo(", ".join(f"{name} {count}" for name, count in report.counts.items()))
        if report.problems:
            raise click.ClickException("\n".join(report.problems))
        shutil.rmtree(folder)
    click.echo("Every check holds.")


main()
