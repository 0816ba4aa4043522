"""`dialoom check-policy`"""

import click

from dialoom.cli import options, stdio
from dialoom.loading import load_domain
from dialoom.policy_check import check_policy

ONE_OF_EACH_KIND = ("flights", "wheelchair-five", "taikun", "lighthouse")


@click.command()
@click.argument("name", metavar="POLICY", callback=options.find_plug_ins)
@click.argument("domains", metavar="[DOMAIN]...", nargs=-1)
@options.as_json
def command(name: str, domains: tuple[str, ...], as_json: bool) -> None:
    """Test that a policy of your own keeps the contract, by default on a domain of each kind."""
    passed = True
    for domain in domains or ONE_OF_EACH_KIND:
        problems = check_policy(load_domain(domain), name)
        passed &= not problems
        if as_json:
            stdio.emit({"domain": domain, "problems": problems})
        else:
            stdio.show("\n".join(f"{domain}: {line}" for line in problems or ["passed"]))
    if not passed:
        raise SystemExit(2)
