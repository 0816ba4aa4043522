"""`dialoom list`"""

import ast
from importlib.util import find_spec
from pathlib import Path

import click

from dialoom.cli import options, stdio
from dialoom.documents import Document
from dialoom.files import shipped
from dialoom.registry import POLICIES


@click.command()
@options.as_json
def command(as_json: bool) -> None:
    """Show the domains, policies, user profiles and experiments that can be named."""
    sections = {
        "domains": _files("domains"),
        "policies": {name: _summary(name, target) for name, target in POLICIES.targets().items()},
        "users": _files("config/users"),
        "experiments": _files("config/experiments"),
    }
    if as_json:
        stdio.emit(sections)
        return
    width = max(len(name) for section in sections.values() for name in section)
    for number, (title, section) in enumerate(sections.items()):
        click.secho("\n" * bool(number) + ("User profiles" if title == "users" else title.title()), bold=True)
        for name, about in section.items():
            stdio.show(stdio.wrapped(f"  {name:<{width}}  {about}".rstrip(), indent=width + 4))


def _files(folder: str) -> dict[str, str]:
    return {name: str(Document.read(path).data.get("about") or "") for name, path in shipped(folder).items()}


def _summary(name: str, target: str) -> str:
    """The first line of a built-in policy's docstring, read without importing it and so torch."""
    module, _, attribute = target.partition(":")
    if name not in POLICIES.built_in or not (spec := find_spec(module)) or not spec.origin:
        return f"A plug-in: {target}"
    for node in ast.parse(Path(spec.origin).read_bytes()).body:
        if isinstance(node, ast.ClassDef) and node.name == attribute:
            return (ast.get_docstring(node) or "").partition("\n")[0]
    return ""
