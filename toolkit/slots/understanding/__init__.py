"""From a line of English to scored acts, for any slot domain, with nothing but its file to go on.

`nature` infers what each field is, `lexicon` gathers the domain's phrases, and `sentence` marks them and the
small words in a line. `mentions` finds the values said, with `amounts`, `bounds` and `quantities` for
numbers, dates and times. `stances` says what is meant by each, and `roles` gives it its slot.
`stays` turns a last day into a number of nights.
`indifference`, `statements`, `questions`, `guesses` and `replies` turn that into acts, which `reader` scores.
`recognition` weighs the entries of an n-best list.
"""

from dialoom.slots.understanding.context import Context
from dialoom.slots.understanding.reader import Understanding

__all__ = ["Context", "Understanding"]
