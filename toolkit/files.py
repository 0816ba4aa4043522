"""Reading and writing files safely, and where Dialoom keeps its own."""

import os
import re
import uuid
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

import webencodings
import yaml

from dialoom.errors import DialoomError, suggest

YAML_SUFFIXES = (".yaml", ".yml")


def read_bytes(path: Path, most_megabytes: int) -> bytes:
    limit = most_megabytes * 2**20
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise DialoomError(f"{path}: cannot be read: {getattr(error, 'strerror', error)}.") from None
    if len(content) > limit:
        raise DialoomError(f"{path}: is larger than the limit of {most_megabytes} MB.")
    return content


def read_text(path: Path, most_megabytes: int) -> str:
    content = read_bytes(path, most_megabytes)
    try:
        return webencodings.decode(content, "utf-8", errors="strict")[0]  # it honours byte-order marks
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise DialoomError(
            f"{path}:{line}: is not UTF-8 text. Save it as UTF-8 (in Excel: CSV UTF-8)."
        ) from None


def write_atomically(path: Path, content: bytes | str) -> None:
    """Replace `path` whole or not at all."""
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise DialoomError(f"{path}: cannot be written: {error.strerror}.") from None


def write_yaml(path: Path, fields: Mapping[str, Any], comment: str = "") -> None:
    """In the order given, with each list or mapping that holds no other on one line."""
    text = yaml.safe_dump(fields, sort_keys=False, default_flow_style=None, allow_unicode=True, width=100)
    write_atomically(path, f"# {comment}\n{text}" if comment else text)


def refuse_to_overwrite(path: Path, force: bool) -> None:
    if path.exists() and not force:
        raise DialoomError(f"{path}: already exists. Choose another name, or pass --force to replace it.")


def check_domain_path(path: Path, force: bool) -> None:
    """Refuse a place where a converted domain should not be written."""
    if path.suffix.lower() not in YAML_SUFFIXES:
        raise DialoomError(f"{path}: a domain file's name should end in .yaml.")
    refuse_to_overwrite(path, force)


def file_name(text: str) -> str:
    return re.sub(r"[^\w-]+", "-", text, flags=re.ASCII).strip("-")[:60] or "unnamed"


def home() -> Path:
    """The folder for trained policies, memories and logs. DIALOOM_HOME moves it."""
    from platformdirs import user_data_path

    return Path(os.environ.get("DIALOOM_HOME") or user_data_path("dialoom"))


def shipped(folder: str) -> dict[str, Path]:
    """The YAML files that come with Dialoom in a folder such as `domains` or `config/users`, by name."""
    package, _, below = folder.partition("/")
    root = Path(str(files(f"dialoom.{package}"))) / below
    return {path.stem: path for path in sorted(root.glob("*.yaml"))}


def locate(name: str | Path, folder: str, what: str, beside: Path = Path()) -> Path:
    """A shipped name, or else a path relative to `beside`."""
    known = shipped(folder)
    if isinstance(name, str) and name in known:
        return known[name]
    for path in (beside / name, beside / f"{name}.yaml"):
        if os.path.isfile(path):  # noqa: PTH113  (Path.is_file raises on an overlong name)
            return path
    raise DialoomError(f"There is no {what} or file called '{name}'. {suggest(str(name), known)}")
