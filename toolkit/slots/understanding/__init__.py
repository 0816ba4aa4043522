"""From a line of English to scored acts, for any slot domain, with nothing but its file to go on.

`lexicon` knows the domain's phrases, and `sentence` marks them and the small words in a line. `mentions` and
`quantities` find the values said, `roles` gives each its slot and `stances` says what is meant by it.
`statements`, `questions`, `replies` and `guesses` turn that into acts, which `reader` scores.
"""

from dialoom.slots.understanding.context import Context
from dialoom.slots.understanding.reader import Understanding

__all__ = ["Context", "Understanding"]
