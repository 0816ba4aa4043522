"""From a PyDial ontology and its table to a domain file with a CSV beside it."""

import json
from pathlib import Path

from pydantic import ConfigDict, Field

from dialoom.acts import DONTCARE
from dialoom.authoring.names import called
from dialoom.documents import MOST_MEGABYTES, Document, Schema
from dialoom.errors import DialoomError, Mistake, Mistakes, refuse, suggest
from dialoom.files import check_domain_path, read_text, refuse_to_overwrite, write_yaml
from dialoom.tables import read_table
from dialoom.tables.writing import write_csv


class Rules(Schema):
    """The parts of a PyDial ontology that describe the domain."""

    model_config = ConfigDict(extra="ignore")

    informable: dict[str, list[str]] = Field(description="The values of each slot.")
    system_requestable: list[str] = Field(min_length=1, description="The slots that the system asks about.")
    requestable: list[str] = Field([], description="What the user may ask about.")
    type: str = Field("", description="What one row is.")


def import_pydial(rules: Path, table: Path, out: Path, force: bool = False) -> None:
    check_domain_path(out, force)
    rows_out = out.with_suffix(".csv")
    refuse_to_overwrite(rows_out, force)
    ontology, sheet = _read_rules(rules), read_table(table)
    slots = sorted(set(ontology.system_requestable) - {"name"})
    info = [name for name in dict.fromkeys(ontology.requestable) if name not in (*slots, "name")]
    columns = {name: sheet.find(name) or "" for name in ("name", *slots, *info)}
    if absent := [name for name, column in columns.items() if not column]:
        problems = (
            f"has no column '{n}', which {rules.name} needs. {suggest(n, sheet.columns)}" for n in absent
        )
        raise Mistakes(Mistake(table, None, problem) for problem in problems)

    def entry(name: str) -> dict[str, list[str]]:
        values = [value for value in ontology.informable.get(name, []) if value not in (DONTCARE, "")]
        keys = {"called": called(name, columns), "values": values if name in slots else []}
        return {key: listed for key, listed in keys.items() if listed}

    domain = {
        "name": out.stem,
        "kind": "slots",
        "entity": ontology.type,
        "table": rows_out.name,
        "slots": {name: entry(name) for name in slots},
        "info": {name: entry(name) for name in info},
    }
    rows = zip(*(sheet.columns[column] for column in columns.values()), strict=True)
    write_csv(rows_out, [dict(zip(columns, row, strict=True)) for row in rows])
    advice = "Imported from PyDial. Add `synonyms` and `ask` to suit the people who use it."
    write_yaml(out, {key: value for key, value in domain.items() if value}, advice)


def _read_rules(path: Path) -> Rules:
    try:
        data = json.loads(read_text(path, MOST_MEGABYTES), parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        refuse(path, error.lineno, f"is not JSON: {error.msg}.")
    except RecursionError:
        data = None
    if not isinstance(data, dict):
        raise DialoomError(f"{path}: is not a PyDial ontology, which is an object with 'informable' in it.")
    return Document(path, data).parse(Rules)
