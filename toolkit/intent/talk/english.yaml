# The English of intent domains, beside that in language/english.yaml. Nothing here is about one domain.
markers:
  not:
    - (skip|forget|forget about|no more|enough of|no longer|refuse|keep out of|stay out of|fed up with)
    - no (need|desire|wish|interest|intention|reason) (for|to|in|of)
    - (can|could) not (stand|bear|face|go)
    - (last place|last thing|changed my mind about|never mind the|stop going|stop taking)
    - no way (am|are|will|do|should) (i|we|you)
    - (under no circumstances|on no account|by no means)
  # Negative in form only.
  innocent:
    - (can|could) not (wait|)
    - (have|has|had) not
    - (did not|never) (get|got|receive|received|arrive|arrived|came)
    - (make sure|did not go through|do not understand)
    - (do not|not) (forget|be late|want to be late)
    - if you (do not mind|would|could|can|will|please|like|say so|insist)
  # A yes beside one of these is not yet a yes.
  hedge: ["(if|unless|provided|as long as|later|tomorrow|eventually)", "in a (minute|moment|bit|while|second|sec)",
          you sure, exactly where]
  unsure: ["not (quite|really|too|so|entirely|completely|that|very|at all) (sure|certain)"]
  stop: ["(stop|halt|cancel|abort|never mind|forget it|nowhere|nothing|stay here|stay put|wait here)"]
  other: ["(other|another|different|wrong)", "(something|somewhere) else", "(neither|none)"]
  go: ["(go|let us go|please|that one|that is the one|proceed|take me there|take me|mhm|mm hmm|okey dokey|onwards|roll)"]
  correction: ["(actually|i mean|i meant|wait|hang on|hold on|make that|changed my mind|on second thoughts|instead)"]
  # What follows is not where the user is heading: never, or unless nothing else is named.
  origin: ["(i am|we are) (now|still|already|) (in|at)", "(out of|leave|leaving|done with|finished with)",
           "(just|already) (been|was|were) (to|in|at)", "(just|already) left"]
  aside: ["(from|near|nearest|next to|beside|behind|past|via|through|opposite|by|after|before|then|because)"]
  fallback: ["(if not|otherwise|failing that|or else|if that is not possible|if you can not)"]
  options:
    - how many (places|rooms|destinations|things|) (are there|do you know|do you have)
    - (options|choices|list|menu|possibilities)
    - (where|what) (else|) can (i|you|we) (go|take me|choose|pick|have|get)
    - (what|which) (places|rooms|destinations|things|) (are there|do you know|do you have|is there|is available)
  first: ["(first|former|1st|number one|1)"]
  second: ["(second|2nd|number two|2)"]
  third: ["(third|3rd|number three|3)"]
  last: ["(last|latter)"]
contrasts: but instead rather just so actually because
alternatives: or nor
interruptions: ", ever"
joining: and the to
pointing: that this
destination: to
determiners: the a an my our to
questions: what who why how when which
# These open questions too, but may ask for a goal: "is there a gym?"
inquiries: where is are am was were does did should
# What may stand beside "ok" or the goal's name, for that to count as a yes.
insisting: >-
  i me us we let want would like need said say take bring drive put through there then now just oh um uh well so
  sounds that it is will be very thank you
# Nouns that say nothing alone, but belong to a name such as "happy place".
generic: place spot room area one thing
fillers: >-
  take bring drive move roll head go get come want like need love wish prefer try make put send give show help
  find know think guess mean say tell call talk speak visit see look back away quick quickly right hurry today
  thanks thank really maybe kindly possible time way could sorry hmm erm umm ah aw er eh oops ugh haha lol
  blah bla still first next anyway ready
