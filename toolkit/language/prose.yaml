# The English that prose.py writes with.
joining: {and: and, or: or, more: "{count} more"}
articles: {plain: a, before_vowel: an}
vowel_sounds: '(?i:[aeio]|u(?!ni|s[aeu]|t[ei]|k|r[aeiou])|h(?:our|onest|onou?r|eir))|8|1[18](?:,\d{3})*\b|[FHLMNRSX](?:[A-Z]{0,2}\b|\d)'
consonant_sounds: '(?i:eu|ewe|one\b|once)'
plural_endings: {'([^aeiou])y$': '\1ies', '(s|x|z|ch|sh)$': '\1es', '$': s}  # the first that fits
plurals: {
  person: people, child: children, man: men, woman: women, mouse: mice, foot: feet, tooth: teeth, knife: knives,
  shelf: shelves, loaf: loaves, leaf: leaves, half: halves, scarf: scarves, potato: potatoes, tomato: tomatoes,
  hero: heroes, quiz: quizzes, sheep: sheep, fish: fish, deer: deer, series: series, species: species,
  aircraft: aircraft}
after_head: [of, for, to, in, at, with]  # "places to stay"
weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
months: [January, February, March, April, May, June, July, August, September, October, November, December]
date: "{weekday} {day} {month}"
distant_date: "{weekday} {day} {month} {year}"
