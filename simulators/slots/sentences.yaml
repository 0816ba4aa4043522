# What simulated users say in slot domains. Model-written. (a|b) is a choice, and (a|) is optional.
hello: [(hello|hi|hey) (there|), good (morning|afternoon)]
bye: [(goodbye|bye|bye bye), (thanks|thank you|okay thanks) (goodbye|bye), "that's all, bye"]
thankyou: [thank you (very much|), thanks (a lot|), "(great|lovely), thanks"]
ack: [(okay|ok|all right|I see|got it)]
affirm: [(yes|yeah|yep|sure), yes please]
agree: [(yes|yeah|yep|correct|exactly), "(yes,|) that's (right|correct)"]
accept: [(yes|yeah|sure), yes please, "(yes,|) book it", "(that|it) (sounds good|works for me)", "I'll take it"]
negate: [(no|nope), "no, sorry"]
no_more: [(no|nope), no (thanks|thank you), "(no,|) that's (all|everything)", nothing else]
deny: ["not {wrong}", "no, not {wrong}", "I didn't say {wrong}"]
reqalts: ["(anything|something) else?", "(is there|do you have) (anything else|another one)?", "what else (is there|do you have)?",
          show me another one, "not that one, (another|a different one) please"]
instead: [(okay|all right|in that case|hmm|actually)]

# Wishes. {such} is "a cheap café in the north", and {wishes} is "cheap, in the north".
want: ["(I want|I need|I'd like|I'm looking for|I am after|we need|find me) {such}", "(can you find me|do you have) {such}",
       "{such} please"]
list: ["{wishes} (please|)", "(I want|I'd like|I'd prefer|let's say|how about|make it) {wishes}"]
label: ["the {label} (should be|is|must be|has to be) {value}", "{value} for the {label}"]
answer: ["{value} (please|)", "(I think|let's say|I'd like|um) {value}"]
any: ["any {label} (is fine|will do|)", "I don't (care|mind) about the {label}", "the {label} (doesn't matter|is not important)"]
shrug: [I don't (care|mind), (it|) doesn't matter, (any|anything|whatever) (is fine|will do|), no preference]
name: ["I (meant|want|was asking about) {name}"]

# Questions about an offer.
request: ["what('s| is) (the|its) {labels}?", "(can|could|may) I (have|get) the {labels}(| please)?",
          "(tell|give) me the {labels}", "(I need|I'd like to know) the {labels}", "and the {labels}?", "{labels} please"]
request_named: ["what('s| is) the {labels} (of|for) {name}?", "(tell|give) me the {labels} (of|for) {name}"]
confirm: ["is (it|that|this) {such}?"]
no_nouns: how where when arrive land get leave depart take  # a name that starts with one of these cannot follow "the"

# Values.
exactly: ["(exactly|precisely) {value}"]
am: ["{plain}", "{clock}( am|am| a.m.)"]
pm: ["{plain}", "{clock}( pm|pm| p.m.)"]
date: ["({weekday}|) {day} {month}", "{month} {nth}", "the {nth} of {month}"]
date_soon: ["{weekday}", "({weekday}|) {day} {month}", "{month} {nth}", "the {nth}"]
ordinals: {1: st, 2: nd, 3: rd, 21: st, 22: nd, 23: rd, 31: st}
numbers: zero one two three four five six seven eight nine ten eleven twelve
parts_of_day: {"05:00-12:00": in the morning, "12:00-18:00": in the afternoon, "17:00-23:59": in the evening}
