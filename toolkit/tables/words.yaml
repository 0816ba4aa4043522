# What people write in tables. Letter case does not count.
nothing: [not available, n/a, n.a., "#n/a", "null", nan, unknown, not known, tbc, tbd, "-", "--", "–", "—", "?"]
nothing_unless_a_code: [NA]  # also Namibia and North America; case counts here
no_amount: [none, na, varies, not applicable]
totals: [total, totals, grand total, subtotal, sum, average]
footnotes: ["#", "*", "```", "source:", "sources:", "note:", "notes:"]
"yes": ["yes", "y", "true", "✓", "✔"]
"no": ["no", "n", "false", "✗", "✘"]
ticks: [x, "✓", "✔"]  # in a column that has nothing else, they mean yes and a gap means no
numbers: {free: 0}
times: {noon: "12:00", midday: "12:00", midnight: "00:00"}
