# The words that say what a sentence does, in any slot domain. They add to `markers` in language/english.yaml.
# Phrases are tokens: lower case, with contractions spelt out. (a|b) is a choice, and (a|) is optional.
# Where two phrases overlap, the longer one counts.
signals:
  plain:  # these only look like a negation, an answer or a question
    - (do|would|is|are|can|have) not (you|there)
    - (nothing but|not only|not just|can not wait|if possible|no doubt|or not|never tried|never had|never been)
    - (is it|would it be) (possible|too late|ok to|ok if|all right to|all right if)
    - do not (suppose|think) (you|there)
    - (any chance|any of them|any of those|any of these|by any chance|in any case|right now|right away|make sure)
    - (what|how) about
    - (is|are) there (really|) no
    - drop (me|us)
    - than the others
    - (not|nothing|nowhere) (too|very|that|so|) far (away|) from
    - (a|some|any|something|somewhere|anything|really|very) (good|nice|great|fine|lovely|cool|decent)
  why_not: [why not]
  not:
    - (no more|not interested in|had enough of|not really)
    - (none of us|neither of us|nobody|no one) (have|has|want|wants|need|needs|like|likes|eat|eats)
    - (far|far away|miles|well away) from
    - do not (want|like) (it|them|that) to
    - (just had|already had|cancel|leave out|take off|get rid of|hold the)
  outside: ["outside (of|) (the|)"]
  needless:
    - (do not|will not|does not|would not) (really|) (need|require|be needing|have to)
    - (no need for|no need to|drop|remove|relax|ignore|scrap|skip|forget|forget about|never mind|do without)
    - (do not care|do not mind|does not matter|no problem) (if|whether) (it|they) (is|are)
    - do not (bother|worry) (with|about)
    - already (have|got)
    - (have|got|bringing) (my|our) own
  rejected:  # after the thing
    - (is|are|was) (no good|not good|not ok|out|not possible|impossible|not an option|not for me|a no)
    - (does not|will not|would not|do not) (work|do|suit)
    - (is|are) not (really|) (my thing|my cup of tea|for me|my favourite|what i want|what i wanted|what i had in mind)
    - (yesterday|last night|is the last thing)
    - (sounds|is) (awful|bad|terrible|horrible)
  unwanted: ["(is|are|) not (needed|necessary|required|essential|a must)", "(is|are|) optional"]
  accepted: ["(is|are|will be|would be) (also|) (fine|ok|good|all right)", "(will|would) (do|work)", works]
  preferring: ["(ideally|preferably|prefer|would rather|first choice)"]
  absent:  # neither what the system lacks nor the person's other plans are wishes
    - (i|we) (have|have got|got) (a|an) (meeting|interview|call|exam|wedding|funeral|show) (at|until)
    - (my|the|our) (meeting|interview|exam|wedding|conference|shift) (is|starts|ends|finishes) at
    - (since|as|because|so|seeing as|) there (is|are|was|were) (no|not any|not a|not an|not|nothing)
    - (since|as|because|so|) you (do not have|have no|can not find|could not find) (any|)
  otherwise:
    - (otherwise|failing that|or else|alternatively|if not|if no|if none|if need be|at a push|in a pinch)
    - if (that|it|this|they|those) (is|are|does|do) not
    - if (that|it) (fails|is unavailable|is full)
    - if (there is|there are|you have) (no|none|nothing|not any|not one|not)
    - if (you|we|i) (do not|can not) (have|find|get|do)
    - if (nothing|none) (is|are|) (available|there|free|open|found)
    - (settle for|make do with|fall back on|willing to go|also consider|if unavailable|if necessary)
    - (second|next|backup|back up) (choice|best|preference)
    - (is|are|would be) (fine|ok|good) (too|as well)
    - (as a|my|for a) (backup|back up|fallback|fall back|last resort)
  correction:
    - (i mean|i meant|i said|sorry|wait|actually|make that|make it|or rather|oops|scratch that|correction)
    - (on second thought|on second thoughts|changed my mind|instead)
    - (bump|put|take|bring|knock|move|push|cut|round|go|make) (it|that|them|) (up|down) to
    - (increase|raise|reduce|lower|cut|drop|up|change) (it|that) to
    - (too many|too few|not enough|better make it|my mistake|my bad)
  dontcare:
    - (no|do not have a|do not have any|not any|nothing|nowhere|nobody) (particular|specific|special|in particular)
    - (does not|do not) (have to|need to) be (any|anything)
    - (is|are) (no|not an|not a) (object|issue|concern|problem|factor|priority)
    - (all|both|anyone|anybody|not sure about|no idea about|with or without|i am open|it is all good)
    - (first|next) available
    - no object
    - (can|could) (live|do|manage|cope) without (it|one|that)
    - (take it or leave it|not a deal breaker|not a dealbreaker)
    - open to (anything|any|all|suggestions)
    - (regardless of|irrespective of|all kinds|all types|all sorts)
    - (any|anything|either|whatever|anywhere|whichever|both|any one|either one|either way) (is|are|would be|will be) (fine|ok|good|great)
    - (any|anything|either|whatever|anywhere|whichever|any one|either one) (will do|would do|works|goes|will work)
    - (any|either) of (them|those|these) (is|are|will|would)
    - (i do not know or care|doesn matter|does it matter|no limit|no maximum|no budget|not matter|do not give a damn|no opinion)
  verify:  # a yes/no question about the offer
    - (is|are|was) (it|he|she|that|this|they|these|those|its|their)
    - (does|do|will) (it|he|she|that|this|they|these|those)
    - (has it|have they|did you say|do i need|do i have to|would it be|would that be)
  wonder: ["(know|do you know|tell me|wonder|wondering|check|ask) (if|whether) (it|that|this|they)"]
  claim: ["(it|that|this) (is|has|does|serves)", "they (are|have|do|serve)"]  # a question if marked as one
  tag: ["(is|does) not (it|that)", "(are|do) not they"]
  is_there: ["(is|are) there (any|a|an|)", "(do|can) (you|i) (have|get) (any|)"]
  ask:
    - (what|which|whose|how|tell me|give me|send me|show me|remind me|provide|know|need|list)
    - how (long|far|big|large|old|hot|high|late|early|cheap|expensive|heavy|hard|easy|good)
    - (can|could|may) (i|we) (please|also|just|) (have|get|ask)
    - (would like|want|like|looking for|get|have|and|about|with|also) (the|their|its|your)
  alternatives:
    - (anything|something|anywhere|somewhere|what|someplace|where|any place) else
    - (any|some|what|are there) (other|others|more|alternatives|alternative)
    - (another|others|alternative|alternatives|other options|other choices|more options|a different one)
    - (next one|the next|next please|one more|something different|anything different|show me more|keep looking)
    - (not that one|not this one|been there|no good|too far|too far away)
    - do not (like|want) (that one|this one|it|that place)
    - (have|already) (read|seen|tried|been to|had|done|got) (that|this|it) (one|)
  count: [how many, "is (that|this|it) the (only|last)", "is (that|this|it) the last (one|) of the day",
          "number of (options|matches|results|choices)"]
  list:
    - (options|choices|possibilities|what is available|what is there|what is on|what is on offer|what is on the menu|the menu)
    - (what|which|which ones) (do you|have you|can i|could i) (have|got|offer|do|sell|choose|pick|get|order)
    - (list|show|show me|name|see|give me) (them|them all|all|all of them|everything|the list|a list|the matches)
    - (list|show me all|show all|which ones|what are they|which are they|what are there)
    - (compare them|the difference between them)
  range:  # after the name of a slot
    - (do|have|can|could) (you|i) (have|got|offer|do|serve|cover|sell|choose|pick|fly|go|stock|know)
    - (are there|is there|are available|is available|are possible|are on offer)
  take:
    - (i will|we will|let us|let me|i would like to|i want to|just) (take|go with|go for|pick|choose|try)
    - (book|reserve|take|buy|order|i will have|i want|i would like|i like|give me|go with|go for) (it|that|this|that one|this one)
    - (that one|this one|book the|reserve the|take the|go with the|book me on|put me on)
    - (can|could|may) (i|we) have (it|that one|this one)
  fine:
    - (sounds|looks|seems|that is|it is|that sounds|that would be|that will be) (good|great|fine|perfect|ok|lovely|nice|ideal)
    - (that|it|this) (works|will work|would work|will do|suits me|should do)
    - (works for me|fine by me|all good|looks right)
  change:
    - (change|changing|rebook|different|wrong|incorrect|alter|modify|switch|amend|edit|fix|update|move|correct the)
    - (not the right|is not right|is not correct|another)
  least: ["(lowest|least|fewest|smallest|minimum|shortest|worst|low)"]
  most: ["(highest|most|greatest|largest|biggest|maximum|longest|best|top|high|highly)"]
  less: ["(lower|less|fewer|smaller|shorter)"]
  more: ["(higher|more|greater|larger|bigger|longer|better)"]
  details: ["(tell me more|more details|more detail|more information|more info|the details|details)"]
  only_one: ["(just|only) the one"]
  some_of_them: ["(make|change|swap|but|with|and) (one|1|two|2|half) of (them|those|these)"]
  becomes: ["(should|ought to|needs to) (be|have been)"]
  swap: ["(the|) (other|wrong) way (round|around)", "(swap|switch|reverse|flip) (them|those|that|it|the two)",
         "(vice versa|backwards|mixed them up)"]
  recap:
    - what (have|did) (i|we) (book|booked|order|ordered|say|said|ask for|asked for|choose|chosen|got so far)
    - what (do you|have you) (have|got|) so far
    - (read|say) (that|it|my order|everything) back
    - (what is the total|summary|summarise|summarize|recap|itinerary|what is my order|what is my booking|show my order|show my booking)
  enough: [that is it]
  having_it: ["(one|any|somewhere|something|anywhere|anything|a place) (that|which) (does|do|has it)", "(one|somewhere) with it"]
  purpose:  # why someone has come, which is no wish yet
    - (i am|we are|feeling) (so|really|very|a bit|) (hungry|starving|famished|peckish|thirsty)
    - (something|somewhere|a place|a bite) to (eat|drink)
    - (make|book|place|need|want|like) (a|an) (booking|reservation|order|appointment)
    - (like|want|need|ready) to (book|order|reserve|travel|fly)
    - (what is good|any recommendations|any suggestions)
  wait: ["(hang on|hold on|one moment|just a moment|just a second|one sec|wait a minute|let me think|let me see)",
         "(let me|i will|i need to|i have to) (just|) (check|ask|think about it)", "(give me|i need|i would like) a (second|sec|minute|moment)",
         "do not (book|order|confirm) (it|that|anything|) (just|) yet"]
  owned: ["(i|we) (have|have got|got|have booked|booked) (a|an)"]  # of an optional part, which is then not wanted
  the_rest: ["(about|) the rest", everything else]
  contained: ["(on|in|with) (it|them|mine)", "for (me|us)"]  # no mushrooms on it
  enquiry: ["(do|can|could|will|are) you", "(can|could|may) (i|we)", "how (much|long)"]
  whole_stay: ["the (whole|entire|full) (stay|trip|time|duration|holiday)", "(every|each) night", "the duration"]

# Changes to a number or a time that is already known, the present among them.
# `family` and `with_me` count people, and `length` minutes.
shifts:
  more: ["{count} (more|extra|additional)", "(add|another) {count}", "add another", "an (extra|additional)",
         "{count} (night|nights) (more|longer)"]
  fewer: ["{count} (fewer|less)", "(remove|take off) {count}", "{count} (night|nights) (fewer|less)"]
  later: ["({hours}|{count} {unit}) later", "(push|move|put) (it|that) back (by|) ({hours}|{count} {unit})",
          "(delay|postpone) (it|that) (by|) ({hours}|{count} {unit})"]
  earlier: ["({hours}|{count} {unit}) (earlier|sooner)", "(bring|move) (it|that) forward (by|) ({hours}|{count} {unit})"]
  same_time: ["(the|) same time"]
  limit: ["the (max|maximum)", "as many as (possible|i can|you can)"]
  length: ["({hours}|{count} {unit})"]
  from_now: ["in (about|around|) ({hours}|{count} {unit}) (time|)", "({hours}|{count} {unit}) from now"]
  soonest: [asap, as soon as (possible|you can|poss)]
  now: ["(right|) now", "(right|straight) away", immediately]  # only as an answer
  family: ["{count} (adult|adults) (and|plus|,|) {extra} (child|children|kid|kids)"]
  with_me: ["(me|myself) (and|plus) (my|) {count}"]
lengths:  # in minutes
  hours: {an hour: 60, half an hour: 30, an hour and a half: 90, (a|) quarter of an hour: 15}
  unit: {(minute|minutes|min|mins): 1, (hour|hours|hr|hrs): 60}

# Whole answers, without their `courtesies`.
short_answers:
  "yes": ["(i|we) (do|would|will|am|are|have|did)", "(it|that) (is|does|would)", "(please|true|book|k|kk|a must|essential)",
          "(i|we) (need|want|would like|would love) (it|one|that|to|some)", "(that would help|it is a must|preferably|ideally|go on)",
          "(that|it|) would be (handy|useful|helpful)", "(would be nice|it would be nice|i guess|i suppose|if possible|if you can)",
          "(i|we) (need|want|would like) one that (does|is|has it)"]
  "no": ["(i|we) (do|would|will|am|are|have|did) not", "(it|that) (is|does|would) not", "(n|neither|neither of them|neither one|know|false|none|not|never|without|pass|cancel|nothing|skip|skip it|skip that)",
         "(i|we) (do|will) not (need|want) (it|one|that|any|to)", "(i|we) (am|are|will be) (good|fine|ok|all right|sorted)",
         "(i|we) (am|are|will be) staying with (friends|family|a friend|relatives)",
         "(nothing else|no more|not for me|never mind|forget it|cancel it|cancel that|maybe later|not yet)"]
  unsure: ["(tell me|what do recommend|which do recommend|what would suggest|what do suggest|n a)"]
  others: ["(next|more|other|different|keep going|continue)",
           "(can|could|) (recommend|suggest) (something|anything|one|somewhere)"]
  rethink: ["(no|sorry|wait|) i (have|) changed my mind", "(no|sorry|wait|oops|) i (have|) made a mistake"]

# Whole lines, without their `courtesies`, that give up a form or a booking.
giving_up:
  leave: ["(oh|no|ok|) (forget it|forget about it|cancel|cancel it|do not bother|leave it|i give up|i will leave it)",
          "(no|) (forget|cancel|scrap) (the whole thing|it all|my order|the order|my booking|the booking)",
          "(no|) cancel everything", "(no|) (stop|abort|i have to go|i got to go|got to go)",
          "(no|sorry|) (i want to|i would like to|i need to|can i|let us) (cancel|stop) (it|that|this|my order|the order|my booking|the booking|)",
          "(no|sorry|) i do not want to (book|order) (anything|anymore|any more|after all)"]

# Openings of a question about a value, which do not choose it.
enquiries:
  curious: ["how (much|big|long|large) (is|are|does|do|would|will)", "what (does|is in|is on|comes on|comes with|is included in)",
            "what is the (price|cost|difference)", "(do|would|will) (i|we) (need|have to)", "why (do|would|should)"]

# What stands just before a number that counts nothing, or before the day on which a stay ends.
leads:
  uncounted: ["(phone|mobile|telephone|house|card|my) number (is|)", at number, aged, "(deliver|deliver it|address) (to|is)",
              "(he|she|son|daughter|child|kid|youngest|eldest|oldest) is (only|)"]
  position: [number, option]
  stay_end: ["(until|through)", "(check|checking) out (on|)"]
  leaving: ["(leave|leaving|depart|departing) (on|)"]  # where the date is that of one of the `arrivals`

# Doing without a yes/no slot, and without a slot that has a value such as `none`.
opposites: ["un{name}", "non{name}"]
without: ["no {name}", "without {name}", "without any {name}"]

# What complains as `too` does in `too late`.
excess: [a bit, a bit too, a little, a tad, bit, kind of, kinda, that is quite, that is rather, that is very, that is so]

# What a code such as BA123 is called, after the name of its column.
codes: ["{name} number", "{name} code"]

# After the name of a time or a date.
ends: {least: [first], most: [last]}

# Which of the things on offer.
positions:
  "1": ["(the|) (first|1st|former|top) (one|option|choice)", "the (first|1st|former)", "(number|option) (one|1)",
        "the one you (said|mentioned|offered|suggested|gave me) (first|at first|at the start)", "the original one"]
  "2": ["(the|) (second|2nd) (one|option)", "the (second|2nd)", "(number|option) (two|2)"]
  "3": ["(the|) (third|3rd) (one|option)", "the (third|3rd)", "(number|option) (three|3)"]
  "4": ["(the|) (fourth|4th) (one|option)", "the (fourth|4th)", "(number|option) (four|4)"]
  "5": ["(the|) (fifth|5th) (one|option)", "the (fifth|5th)", "(number|option) (five|5)"]
  last: ["(the|) (last|final) (one|option)", "the (last|latter)"]
  other: ["(the|) other (one|option)"]
  previous: ["(the|) previous (one|option)", "the previous", "the one before (that|)",
             "the one you (said|mentioned|offered|suggested|gave me) (before|earlier)"]

bounds:
  before:  # the value
    "<": ["(under|below|less than|fewer than|lower than|smaller than|cheaper than|shorter than|<)"]
    "<=": ["(at most|up to|max|maximum|a maximum of|maximum of|max of|within|<=|limit is|limit of)"]
    ">": ["(over|above|more than|greater than|higher than|bigger than|larger than|longer than|better than|exceeding|exceed|>)"]
    ">=": ["(at least|min|minimum|a minimum of|minimum of|>=|upwards of)"]
    earlier: ["(before|earlier than|prior to|sooner than|ahead of)"]
    by: ["(by|on or before)"]
    until: ["(until|up until|through)"]
    later: ["(after|later than|past|beyond)"]
    since: ["(since|on or after|starting from|starting at)"]
    about: ["(around|about|roughly|approximately|approx|around about|close to|near)"]
    exactly: ["(exactly|precisely)"]
  after:
    "<=": ["(or|and) (less|under|below|fewer|lower|smaller|shorter|cheaper|earlier|before|sooner)", "(max|maximum|at most|at the most|tops|at the latest)"]
    ">=": ["(or|and) (more|over|above|up|higher|bigger|larger|longer|better|later|after)", "(+|plus|minimum|at least|at the earliest|onwards|onward|upwards)"]
    about: ["(or so|ish)"]

words:
  "or": or nor
  "and": and
  to: to - until through
  between: between
  from: from
  at: at
  so: so
  before_so: be is are it one anything something anywhere somewhere place  # "to be so expensive"
  "on": on for
  the: the
  titles: the dr doctor mr mrs ms miss prof professor  # a name may go without
  greetings: morning afternoon evening  # without their `good`
  persons: people persons adults passengers travellers guests tickets seats
  possessives: the my our
  equals: for as is  # "Hull for the destination"
  quantifiers: all both
  partitives: of to for
  indefinites: a an some any
  agents: by from with about  # "anything by Tolstoy" is a wish
  needed: needed necessary required
  before_pronoun: there have got need want like find the that this another any  # "is there one at night"
  too: too
  excepting: but besides bar
  which: which
  arrivals: in checkin arrival arrive arriving
  included: included
  clipped_numbers: bye  # what a recogniser makes of a short "five"
  ingredients: topping toppings filling fillings extra extras sauce dressing garnish ingredient ingredients
  not_before_days: the some i we he she they  # "some sun", "I sat"
  # These say that something is wanted, and nothing of what.
  wanting: look looking want need like love find get place places please eat go help see try
  desires: want need fancy prefer like
  none: no none without zero
  articles: a an
  before_one: for with just only and
  owners: my our the any no whatever what about your its their
  before_verbs: i we you not really quite might would do just
  also_verbs: fancy book order pick like need
  other: other another different
  wh: where when how
  places: in within
  existentials: there know of suggest recommend
  requesters: can could may give tell send show need provide
  than: than
  "no": no
  replacers: to for with into
  auxiliaries: is are does do has
  openers: and but so ok also yes great
  # One of these ends the reach of a `not`.
  restarts: i we just only instead rather maybe please and
  one: one
  ones: one ones
  courtesies: please thanks thank you uh um oh well ah er hmm actually really just
  determiners: the this that which another any each other no a an some next last first second different cheaper better
  relatives: that which with in near serving way where without
  "if": if unless
  currencies: $ £ € pound pounds quid dollar dollars buck bucks euro euros usd gbp eur
  minutes: minutes min mins
  durations_in_minutes: duration runtime
  durations: minute minutes min mins hour hours hr hrs day days night nights week weeks month months year years time times
  # Between a cue and its value.
  fillers: the a an either both my our some uh um er maybe perhaps say like just probably beautiful sunny downtown city airport of
  # Between the name of a slot and its value.
  links: is are was to of be should must will would as at in on for , - it the a an my with needs has about around
  # These go before values of every sort, so they tell little about the slot.
  faint_cues: in on at with a an the of is
  # `any` shows indifference only by itself or before the name of a slot.
  vague: all both anyone anybody whoever any anything anywhere anytime either whatever whichever wherever whenever flexible
  sorts: kind kinds type types sort sorts style of old particular specific one the other part side
  # Words of a longer name that do not stand for it.
  empty_names: has have good allowed friendly available included range number type class level free served required needed
  pointers: that this same those these
  hedges: really too very much so that particularly especially overly super at all is are will would be do fine ok good works please
  # A new clause starts at `and` or `so` before one of these, and always at a contrast.
  subjects: i we it they what which where when how can could is are does do may no not also then please
  contrasts: but however although though because since
  # A verb follows `to` after these.
  infinitives: want wants need needs like love have has hoping hope trying try looking plan planning wish able prefer how going got used us me possible
  # One of these makes another name of the one that follows: New York is not York.
  name_openers: new san santa port fort st los las

# Whole answers to a question about a number, some as a recogniser writes them.
lone_numbers: {to: "2", too: "2", for: "4", won: "1", ate: "8", a single one: "1", a single: "1", single: "1",
               her: "1", him: "1", only her: "1", only him: "1"}
