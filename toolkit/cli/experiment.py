"""`dialoom experiment`"""

from collections.abc import Sequence
from pathlib import Path

import click

from dialoom.cli import options, stdio
from dialoom.cli.progress import progress
from dialoom.documents import Document
from dialoom.experiments import workers
from dialoom.experiments.ledger import Ledger
from dialoom.experiments.plan import Plan, Scope
from dialoom.experiments.runs import Result, Run
from dialoom.files import locate


@click.command()
@click.argument("config")
@click.option("--out", type=click.Path(path_type=Path, file_okay=False), help="[default: results/NAME]")
@click.option(
    "--data",
    type=click.Path(path_type=Path, exists=True, file_okay=False),
    help="The folder of data that Dialoom does not ship.",
)
@click.option("--only", multiple=True, metavar="LABEL", help="Run only these domains, policies or users.")
@click.option("--seeds", type=click.IntRange(1, 1000), help="Run this many seeds instead.")
@click.option("--dialogues", type=click.IntRange(min=1), help="Train every learner on this many instead.")
@click.option("--test-dialogues", type=click.IntRange(2, 10**7), help="Score on this many instead.")
@click.option("--jobs", type=click.IntRange(min=1), help="Runs at a time.  [default: one for each core]")
@click.option("--dask", metavar="ADDRESS", help="Run on the Dask cluster whose scheduler is here.")
@click.option("--fresh", is_flag=True, help="Do finished runs again, such as after changing a simulator.")
@options.seed
@options.force
@options.as_json
def command(
    config: str,
    out: Path | None,
    data: Path | None,
    only: tuple[str, ...],
    seeds: int | None,
    dialogues: int | None,
    test_dialogues: int | None,
    jobs: int | None,
    dask: str | None,
    fresh: bool,
    seed: int,
    force: bool,
    as_json: bool,
) -> None:
    """Run domains, policies, users and seeds in every combination, and write a table and curves.

    Run it again to resume: finished runs are kept. The exit status is 1 if any run failed.
    """
    from dialoom.experiments import report
    from dialoom.experiments.summary import summarise

    document = Document.read(locate(config, "config/experiments", "experiment"))
    out = out or Path("results", document.path.stem)
    plan = Plan(document, Scope(data, only, seeds, seed, dialogues, test_dialogues), out)
    results = _complete(plan, Ledger(out, force), fresh, jobs or workers.cores(), dask)

    outcomes = [(run, results[run.key]) for run in plan.runs]
    good = [(run, result) for run, result in outcomes if "error" not in result]
    rows = summarise(good, plan.file.report)
    report.write_report(plan, outcomes, rows)
    if as_json:
        for row in rows:
            stdio.emit(row.as_json())
    elif rows:
        header, *lines = report.table(rows, plan.file.report)
        stdio.print_table(header, lines, labels=header.index("policy") + 1)
        stdio.show(stdio.wrapped(report.method(plan)))
    for warning in report.unknown_figures(plan.file.report, rows) if rows else ():
        stdio.note(warning)
    stdio.note(f"Table, CSV and curves: {out / 'results.md'}")
    if failed := len(outcomes) - len(good):
        stdio.note(f"{failed} of {len(outcomes)} runs failed. The same command tries them again.")
        raise SystemExit(1)


def _complete(plan: Plan, ledger: Ledger, fresh: bool, jobs: int, dask: str | None) -> dict[str, Result]:
    """Every run's result by its key, from the ledger or else by doing the run."""
    runs = {run.key: run for run in plan.runs}
    results = {key: result for key, run in runs.items() if not fresh and (result := ledger.finished(run))}
    if results:
        stdio.note(f"{len(results)} of {len(runs)} runs were finished earlier; --fresh does them again.")
    if not (pending := [run for key, run in runs.items() if key not in results]):
        return results
    with progress(plan.name, len(runs)) as update:
        update(len(results), "")
        for run, result in _start(pending, jobs, dask):
            ledger.record(run, result)
            results[run.key] = result
            if "error" in result:
                stdio.note(f"Failed: {run}: {result['error']}")
            update(len(results), str(run))
    return results


def _start(runs: Sequence[Run], jobs: int, dask: str | None) -> workers.Finished:
    if dask:
        return workers.on_dask(runs, dask)
    return workers.in_this_process(runs) if jobs == 1 else workers.in_processes(runs, jobs)
