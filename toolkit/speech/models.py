"""Where the optional libraries and their models come from, with a line of advice when one is missing."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from dialoom.errors import DialoomError


def library(name: str) -> Any:
    try:
        return import_module(name)
    except ImportError as error:
        raise DialoomError(
            f"Speech needs {error.name or name}. In Dialoom's folder, run: pip install '.[speech]'"
        ) from None


def download(repository: str, names: Sequence[str], option: str) -> Path:
    """The folder of a Hugging Face repository, holding these files. The hub shows the progress."""
    hub = library("huggingface_hub")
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


def reason(error: Exception) -> str:
    return str(error).strip().partition("\n")[0].rstrip(".")
