"""From the manager's moves to English, for any slot domain.

`wording` holds the templates, `phrasing` turns values into phrases, `speaker` makes single sentences of both,
and `narrator` chooses the sentences for a move.
"""
