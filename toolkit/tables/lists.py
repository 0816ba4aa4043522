"""Cells that hold several values, such as `calm, shy`."""

from collections.abc import Sequence

SEPARATORS = ";|,/"
SAMPLE = 1000  # different cells


def list_separator(cells: Sequence[str]) -> str | None:
    """The mark between the values, if the cells look like lists.

    In `York, England` and `Smith, Jo` each piece keeps its position. In lists a piece also stands alone,
    or comes first in one cell and later in another.
    """
    for mark in SEPARATORS:
        split = [[piece.strip().casefold() for piece in cell.split(mark)] for cell in cells[:SAMPLE]]
        several = [pieces for pieces in split if len(pieces) > 1]
        alone = {pieces[0] for pieces in split if len(pieces) == 1}
        first = {pieces[0] for pieces in several}
        later = {piece for pieces in several for piece in pieces[1:]}
        wordy = all(any(map(str.isalpha, piece)) for piece in later if piece)
        if len(several) > 1 and wordy and (first & later or alone & (first | later)):
            return mark
    return None
