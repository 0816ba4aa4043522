"""Optional libraries and their models, with a line of advice when one is missing."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from dialoom.errors import DialoomError


class MissingExtra(DialoomError, ImportError):
    """An optional library is not installed."""


def library(name: str, extra: str) -> Any:
    """A module that comes with one of the extras in setup.cfg."""
    try:
        return import_module(name)
    except ImportError as error:
        advice = f"In Dialoom's folder, run: pip install '.[{extra}]'"
        raise MissingExtra(f"This needs {error.name or name}. {advice}") from None


def download(repository: str, names: Sequence[str], extra: str, option: str) -> Path:
    """The folder of a Hugging Face repository, holding these files. `option` takes a folder instead."""
    hub = library("huggingface_hub", extra)
    for name in names:
        try:
            path = hub.try_to_load_from_cache(repository, name)
            path = path if isinstance(path, str) else hub.hf_hub_download(repository, name)
        except Exception:  # the hub passes on those of whichever HTTP client it uses
            raise DialoomError(
                f"Cannot download {Path(name).name} from {repository} on huggingface.co. "
                f"Check the name and the connection, or give {option} a folder that holds the model."
            ) from None
    return Path(path).parents[name.count("/")]
