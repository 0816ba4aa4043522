# The English of intent domains, beside that in language/english.yaml. Nothing here is about one domain.
markers:
  not: ["(skip|forget|forget about|no more|enough of|no need for|no longer|refuse|keep out of|stay out of)"]
  # Negative in form only.
  innocent:
    - (can|could) not (find|wait|reach|get to|remember)
    - have not (had|eaten|been|seen)
    - (do not|not) (forget|be late|want to be late)
    - if you do not mind
  stop: ["(stop|halt|cancel|abort|never mind|forget it|nowhere|nothing|stay here|stay put|wait here)"]
  other: ["(other|another|different|wrong)", "(something|somewhere) else", "(neither|none)"]
  go: ["(go|let us go|please|that one|that is the one|proceed|take me there)"]
  correction: ["(actually|i mean|i meant|wait|hang on|hold on|make that|changed my mind|on second thoughts|instead)"]
  # What follows is not where the user is heading: never, or unless nothing else is named.
  origin: ["(i am|we are) (now|still|already|) (in|at)", "(out of|leave|leaving|done with|finished with)"]
  aside: ["(from|near|nearest|next to|beside|behind|past|via|through|opposite|by|after|before|then|because)"]
  options:
    - (options|choices|list|menu|possibilities)
    - (where|what) (else|) can (i|you|we) (go|take me|choose|pick|have|get)
    - (what|which) (places|rooms|destinations|things|) (are there|do you know|do you have|is there|is available)
  first: ["(first|former|1st|number one|1)"]
  second: ["(second|2nd|number two|2)"]
  third: ["(third|3rd|number three|3)"]
  last: ["(last|latter)"]
contrasts: but instead rather just so actually because
alternatives: or nor
joining: and the to
pointing: that this
destination: to
determiners: the a an my our to
questions: what who why how when which
# Nouns that say nothing alone, but belong to a name such as "happy place".
generic: place spot room area one thing
fillers: >-
  take bring drive move roll head go get come want like need love wish prefer try make put send give show help
  find know think guess mean say tell call talk speak visit see look back away quick quickly right hurry today
  thanks thank really maybe kindly possible time way could sorry hmm erm umm ah aw er eh oops ugh haha lol
  blah bla still first next anyway ready
