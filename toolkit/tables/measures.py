"""Numbers, times and dates as cells spell them. A whole column decides what one cell leaves open."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime

from dialoom.tables.grid import table_words

Reader = Callable[[str], float]  # its ValueError finishes a sentence that starts with the cell

_NUMBER = re.compile(
    r"""(?P<minus>[-−–]?)\+?\ ?(?P<before>[A-Z]{0,2}[$£€¥₹]|[A-Z]{3}(?=\ ))?\ ?(?P<inner_minus>[-−]?)
    (?P<digits>[0-9]+(?:[.,'’\ ][0-9]+)*\.?|[.,][0-9]+)(?P<power>[eE][-+]?[0-9]{1,3})?
    \ ?(?P<after>[^\s\d.,:+-][^\d]{0,11})?""",
    re.VERBOSE,
)
_WITH_MARK = {
    mark: re.compile(rf"(?:\d*|[1-9]\d{{0,2}}(?:[{other}'’ ]\d{{2,3}})*[{other}'’ ]\d{{3}})(?:[{mark}]\d*)?")
    for mark, other in (".,", ",.")
}
CURRENCIES = frozenset("$£€¥₹")
_TIME = re.compile(r"(\d{1,2})(?:[:.h]?(\d\d)(?::\d\d(?:\.\d+)?)?)? ?(?:([ap])\.?m?\.?|h)?", re.IGNORECASE)
_TIME_OF_A_DATE = re.compile(r"[ T]\d\d?:\d\d.*")
_DATE = re.compile(r"(\d{1,4})([-/.]) ?(\d\d?)\2 ?(\d{1,4})")
_MONTH_BY_NAME = ("%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y", "%A %d %B %Y", "%A %B %d %Y")


def is_blank(cell: str) -> bool:
    return not cell or (cell[0].isalpha() and cell.casefold() in table_words("no_amount"))


def reader(type: str, column: list[str], table_marks: Callable[[], set[str]]) -> Reader:
    if type == "number":
        return _number_reader(column, table_marks)
    return read_time if type == "time" else _date_reader(column)


def decimal_marks(cells: Iterable[str]) -> set[str]:
    """The marks that some cell can only be using for decimals."""
    return {
        marks[0] for cell in cells if (found := _NUMBER.fullmatch(cell)) and len(marks := _marks(found)) == 1
    }


def _marks(number: re.Match[str]) -> list[str]:
    return [mark for mark, form in _WITH_MARK.items() if form.fullmatch(number["digits"])]


def _unit(number: re.Match[str]) -> str:
    return f"{number['before'] or ''}{number['after'] or ''}".casefold().rstrip("s.")


def _number_reader(column: list[str], table_marks: Callable[[], set[str]]) -> Reader:
    if all(map(re.compile(r"-?[0-9]{1,15}(\.([0-9]{1,2}|[0-9]{4,}))?").fullmatch, column)):
        return float
    numbers = {cell: found for cell in column if (found := _NUMBER.fullmatch(cell))}
    units = Counter(map(_unit, numbers.values()))
    # A bare 12 among £10 is £12, but a bare 900 among 1.2k is not 900k.
    if units.keys() & CURRENCIES:
        del units[""]
    unit = max(units, key=units.__getitem__, default="")
    shown = decimal_marks(numbers) or table_marks()

    def read(cell: str) -> float:
        if (number := numbers.get(cell)) is None or not (marks := _marks(number)):
            if (amount := table_words("numbers").get(cell.casefold())) is None:
                raise ValueError("is not a number. Write one such as 12.5, or leave the cell empty.")
            return float(amount)
        if _unit(number) != unit and _unit(number) in units:
            raise ValueError(f"is not written like the rest, which have {unit or 'no unit'}. Use one unit.")
        digits = re.sub("['’ ]", "", number["digits"])
        if len(marks) > 1 and not digits.isdigit():
            marks = list(shown or {".", "," if "," in digits else "."})
            if len(marks) > 1:
                whole = re.sub("[.,]", "", digits)
                raise ValueError(f"may have a decimal or a thousands mark. Write {whole} or {digits}0.")
        plain = digits.replace("," if marks[0] == "." else ".", "").replace(",", ".")
        if not math.isfinite(amount := float(plain + (number["power"] or ""))):
            raise ValueError("is too large a number.")
        return -amount if number["minus"] or number["inner_minus"] else amount

    return read


def read_time(cell: str) -> float:
    if found := _TIME.fullmatch(table_words("times").get(cell.casefold(), cell)):
        hour, minute, half = int(found[1]), int(found[2] or 0), (found[3] or "").lower()
        if half and 1 <= hour <= 12:
            hour = hour % 12 + 12 * (half == "p")
        if (hour, minute, half) == (24, 0, ""):
            return 24 * 60 - 1  # the end of this day, which is later than any other time
        if hour < 24 and minute < 60 and not (half == "a" and hour > 12):
            return hour * 60 + minute
    raise ValueError("is not a time. Write one such as 07:30 or 7:30 pm, or leave the cell empty.")


def _date_reader(column: list[str]) -> Reader:
    found = [match for cell in column if (match := _DATE.match(cell)) and len(match[1]) < 3]
    day_first = any(int(match[1]) > 12 for match in found)
    month_first = any(int(match[3]) > 12 for match in found)

    def read(cell: str) -> float:
        text = _TIME_OF_A_DATE.sub("", cell)
        if len(text) == 5 and text.isdigit():  # counted from 1900 or from 1904
            raise ValueError(
                "is a spreadsheet's count of days. Format the column as dates and save it again."
            )
        forms: tuple[str, ...]
        if not (parts := _DATE.fullmatch(text)):
            text = " ".join(re.sub(r"(?<=\d)(st|nd|rd|th)\b|\bof\b|[-,./]", " ", text).split())
            forms = ("%Y%m%d",) if len(text) == 8 and text.isdigit() else _MONTH_BY_NAME
        elif len(parts[1]) == 4:
            text, forms = " ".join(parts.group(1, 3, 4)), ("%Y %m %d",)
        else:
            by_day = day_first or (parts[2] == "." and not month_first)  # dotted dates start with the day
            if by_day == month_first and int(parts[1]) != int(parts[3]):
                raise ValueError("may start with the day or the month. Write dates like 2027-10-23.")
            order = "%d %m" if by_day else "%m %d"
            text, forms = " ".join(parts.group(1, 3, 4)), (f"{order} %Y", f"{order} %y")
        for form in forms:
            with suppress(ValueError):
                return datetime.strptime(text, form).toordinal()
        raise ValueError("is not a date. Write one such as 2027-10-23, or leave the cell empty.")

    return read
