"""`python -m benchmarks [SCENARIO...]`."""

import asyncio
import signal
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.report import HEADER, Invalid, machine
from benchmarks.scenarios import burst, commands, crowd, exports, moving, readers, scale, soak, steady, worst

SCENARIOS = {
    module.__name__.rpartition(".")[2]: module.run
    for module in (burst, steady, scale, crowd, readers, exports, worst, moving, commands, soak)
}
# /tmp is often in memory, where a commit would cost nothing.
ON_DISK = "/var/tmp"


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(SCENARIOS)))
def main(names: tuple[str, ...]) -> None:
    """Runs the named scenarios, or all but the soak. Exits with 1 if a target is missed."""
    if sys.platform != "linux":
        raise click.ClickException("the benchmark reads /proc, so it needs Linux")
    # As with Ctrl-C, the child processes and the scratch folder go too.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    click.echo(f"{machine(ON_DISK)}\n\n{HEADER}")
    missed = False
    for name in names or [name for name in SCENARIOS if name != "soak"]:
        with TemporaryDirectory(prefix="questbot-bench-", dir=ON_DISK) as folder:
            try:
                rows = asyncio.run(SCENARIOS[name](Path(folder)))
            except Invalid as problem:
                click.echo(f"| {name} | No figures: {problem} | | | **failed** |")
                missed = True
                continue
        for row in rows:
            click.echo(row.markdown(name))
            missed |= row.met is False
    sys.exit(missed)


if __name__ == "__main__":
    main()
