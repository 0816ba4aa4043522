"""From the manager's moves to English, for any slot domain.

`wording` holds the templates, and `phrasing` turns values into phrases by what their `labels` show.
`speaker` makes single sentences of both, and `narrator` chooses the sentences for a move.
"""
