# The English that every kind of domain shares. Nothing here is about any one domain.
# Phrases are written as tokens: lower case, with contractions spelt out.
# In a phrase, (a|b) gives a choice, and (a|) makes a word optional.

contractions: {
  dont: do not, doesnt: does not, didnt: did not, isnt: is not, arent: are not, wasnt: was not,
  wouldnt: would not, couldnt: could not, shouldnt: should not, havent: have not, hasnt: has not,
  "can't": can not, cant: can not, cannot: can not, "won't": will not, wont: will not, "shan't": shall not,
  "ain't": is not, aint: is not, im: i am, ive: i have, youre: you are, theyre: they are, whats: what is,
  wheres: where is, whens: when is, hows: how is, whos: who is, thats: that is, theres: there is,
  heres: here is, "it's": it is, lets: let us, gonna: going to, wanna: want to, gotta: got to,
  gimme: give me, lemme: let me, dunno: do not know, idk: i do not know, idc: i do not care, pls: please,
  plz: please, thx: thanks, thanx: thanks, thankyou: thank you, nevermind: never mind, u: you,
  okay: ok, alright: all right, til: until, till: until, "&": and, "@": at, "👍": "yes", "👎": "no",
  tmrw: tomorrow, tmr: tomorrow, tomorow: tomorrow, tommorow: tomorrow, tommorrow: tomorrow,
  bout: about, saint: st, mount: mt, teh: the, "o'clock": oclock, dnt: do not, realy: really, rly: really,
  "either's": either is, "anything's": anything is, "anywhere's": anywhere is, "whatever's": whatever is,
  "wherever's": wherever is, "whenever's": whenever is, "whichever's": whichever is,
  "everything's": everything is, "nothing's": nothing is, "one's": one is}
contracted_endings: {"n't": not, "'m": am, "'re": are, "'ve": have, "'ll": will, "'d": would}
abbreviations: st mt ft mr mrs ms dr rd ave approx vs jan feb mar apr jun jul aug sep sept oct nov dec

# Each group is tried in turn. An ending has its replacement, and the shortest word that it applies to.
endings:
  - {ies: [y, 5], sses: [ss, 5], ss: [ss, 4], us: [us, 4], is: [is, 4], s: ["", 4]}
  - {ably: [able, 6], ibly: [ible, 6], ily: [y, 6], ly: ["", 6], ied: [y, 5], eed: [eed, 4], ed: ["", 5],
     ing: ["", 6]}
  - {ie: [y, 5], ey: [y, 5], e: ["", 4]}
irregular: {
  went: go, gone: go, goes: go, going: go, took: take, taken: take, gave: give, given: give, got: get,
  made: make, ran: run, came: come, saw: see, seen: see, said: say, told: tell, bought: buy,
  brought: bring, sold: sell, paid: pay, kept: keep, held: hold, hid: hide, flew: fly, ate: eat,
  drank: drink, slept: sleep, threw: throw, broke: break, broken: break, spoke: speak, used: use,
  using: use, doing: do, children: child, men: man, women: woman, feet: foot, teeth: tooth, mice: mouse,
  knives: knife, loaves: loaf, shelves: shelf, wolves: wolf, buses: bus, center: centre, theater: theatre,
  color: colour, gray: grey}
# First letters that can sound the same.
initials: {ph: f, kn: n, wr: r, k: c, q: c, s: c, z: c, j: g, e: a, i: a, o: a, u: a, y: a}

cardinals: {
  zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
  eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17,
  eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, fourty: 40, forty: 40, fifty: 50, sixty: 60,
  seventy: 70, eighty: 80, ninety: 90}
ordinals: {
  first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10,
  eleventh: 11, twelfth: 12, thirteenth: 13, fourteenth: 14, fifteenth: 15, sixteenth: 16,
  seventeenth: 17, eighteenth: 18, nineteenth: 19, twentieth: 20, thirtieth: 30}
scales: {dozen: 12, hundred: 100, thousand: 1000, k: 1000, grand: 1000, million: 1000000, billion: 1000000000}
amounts: {a couple of: 2, a couple: 2, couple of: 2, a pair of: 2, half a dozen: 6, dozen: 12,
          a fiver: 5, a tenner: 10}
minus: [minus, negative]
article: a
plural: s
joiner: and
point: point
and_a_half: and a half
range_openers: [between, from]

markers:
  "yes":
    - (yes|yeah|yea|yep|yup|yeh|ya|yah|aye|yess|yse|ys|y|sure|correct|exactly|indeed|affirmative|agreed)
    - (absolutely|definitely|certainly|of course|by all means|why not|uh huh|you bet|please do|spot on)
    - (that is|it is|you are|sounds|looks|all|quite) (right|correct)
    - (that is all|that is about|sounds about|looks about) (right|correct)
    - that is all (good|fine|ok)
    - (that is it|you got it|you have got it|go ahead|go on then|go for it|do it|confirm|confirmed|deal)
    - i (think|guess|suppose|believe) so
  "no":
    - (no|nope|nah|naw|noo|nay|negative|wrong|incorrect|no way|no thanks|no thank you|no need)
    - (absolutely|definitely|certainly|of course|probably|afraid|rather|better) not
    - not (really|quite|exactly|at all|right|correct|now|today thanks|this time|that|needed|necessary)
    - (that is|it is) not (right|correct|it|what i said|what i want|what i meant|what i asked for)
    - i do not think so
  not:
    - (not|never|neither|nor|without|except|excluding|exclude|avoid|avoiding|hate|dislike|nothing|nowhere|non)
    - (anything|anywhere|everything|any|all|anyone|anybody|whatever) (but|except|besides|bar)
    - (hates|dislikes|detest|loathe|rather not|prefer not|fed up with|bored of|steer clear of)
    - (other than|apart from|aside from|instead of|rather than|sick of|tired of|allergic to|away from)
  dontcare:
    - (do not|does not|would not) (really|much|particularly|even|) (care|mind|matter)
    - (whatever|whichever|wherever|whenever|anything|anywhere|anytime|any|either|dontcare|indifferent)
    - not (really|too|that|very|at all|) (fussed|fussy|bothered|picky|important|particular|concerned)
    - (no|do not have a|do not have any|without) (real|strong|particular|special|) (preference|preferences)
    - (up to you|you choose|you pick|you decide|your choice|surprise me|i am easy|all the same)
    - do not (really|particularly) have (a|any) (preference|preferences)
    - (no matter|makes no difference|could not care less|unimportant|irrelevant|flexible|who cares)
    - (makes no odds|whoever)
  unsure: ["(do not know|not sure|no idea|no clue|maybe|perhaps|unsure|can not decide)"]
  ack:
    - (ok|fine|good|great|perfect|lovely|cool|nice|excellent|brilliant|awesome|wonderful|fantastic|right)
    - (all right|i see|got it|that works|that will do|no problem|no worries|not bad|very well)
  hello: ["(hello|hi|hey|hiya|howdy|greetings)", "good (morning|afternoon|evening|day)"]
  thanks: ["(thanks|thank you|cheers|ta|much appreciated|appreciate it|much obliged)"]
  bye:
    - (bye|goodbye|good bye|byebye|farewell|see you|see ya|good night|goodnight|cheerio)
    - (that is|that will be|that would be|that was) (all|everything)
    - (i am|we are) (all|) (done|finished|all set)
    - have a (nice|good|great|lovely|wonderful) (day|evening|night|one)
contrasts: but instead rather just so actually

# A line is a control if nothing but `politeness` stands beside the phrase.
controls:
  help:
    - (help|help me|i need help|i need some help|instructions|i am lost|i am confused|i am stuck)
    - what (can|should|do) i (say|type|do) (here|)
    - (what can you do|what can you do for me|how does this work|how do i use this|what do you mean|i do not understand)
    - (like what|such as|for example|for instance|why do you ask)
    - (some help|need help|help me out|give me a hand|what are the commands|how does it work)
    - what am i (supposed|meant) to (say|do|type)
  repeat:
    - (repeat|repeat that|repeat it|repeat yourself|repeat the question|repeat that again|again)
    - (say that again|say it again|say again|come again|one more time|once more|pardon|pardon me|huh|eh)
    - (what|sorry|what was that|what did you say|what was the question|i beg your pardon)
    - i (did not|do not) (quite|) (catch|hear|get) (that|you)
    - (say|repeat) (that|it) (once more|one more time)
    - (i missed that|tell me again|run that by me again|what was that again|repeat what you said|repeat the last thing you said)
    - (mind repeating that|repeat your last message|ask me again|ask that again)
  undo:
    - (undo|undo that|go back|back up|go back one|go back a step|go back one step|step back|take that back)
    - (scratch that|i take that back|previous question|undo the last step|undo my last answer)
    - (take me back|go back|back up|step back|back) (a step|one step|a question|one question|a bit)
    - (take me back|go back|back|return) to the (previous|last) (question|step)
    - (undo|take back|cancel|ignore|forget) (my last answer|the last thing i said|what i just said|that last bit)
  restart:
    - (restart|reset|start over|start again|start afresh|begin again|start all over|start all over again)
    - (start over again|new conversation|new search|forget everything|clear everything)
    - (scrap|forget|ignore|scratch) (all that|all of that|everything)
    - (start|begin|restart) (again|over|) from (scratch|the beginning|the start|the top)
    - (start fresh|start anew|fresh start|from the top|start the whole thing again|start the whole thing over)
    - (go back|take me back|back) to the (beginning|start)
    - (restart|reset) (everything|the conversation|the chat|the search|the booking|the order)
    - (let me|i need to|i have to) (start|begin) (again|over)
  bye: ["(quit|exit|bye|goodbye|good bye|bye bye|hang up|end the conversation|end chat|i quit)",
        "(get me out of here|let me out)", "(end|stop|close|quit|exit) (the|this) (chat|conversation)"]
# What may stand beside a control, unless that is a weak one: `no, sorry` asks for no repetition.
excuses:
  - (no|nope|wrong|wrong one|oops|whoops|argh|ugh|hang on|hold on|thanks|thank you|and|so|then|never mind|excuse me|my mistake|my bad)
  - (that|this|it) (is|was) (all|) (wrong|not right|a mistake|confusing|not working|not what i meant)
  - i (have|) (made a mistake|messed up|messed that up|got that wrong|changed my mind|missed that|missed it)
  - i (did not|do not) (quite|) (catch|hear|get|understand) (that|you|it|)
  - (i am|we are) (a bit|) (lost|confused|stuck)
  - (scrap|forget|scratch|cancel|ignore) (that|it|this|all that|everything)
  - (i think|i need to|i have to|do you mind if|for me)
weak_controls: [what, sorry, again, huh, eh, pardon, once more, one more time, bye, goodbye, good bye, bye bye,
                like what, such as, for example, for instance]
control_marks: {"?": help, "??": help, ":q": bye}
politeness: >-
  please can could would will you we i just let us to want like ok oh um uh er hmm well now sorry actually
  wait may shall kindly hey hi
pleading: please sorry now um uh  # the part of it that may also follow `what` or `again`

function_words: >-
  a about above after again all also am an and another any anything anywhere are around as at be because
  been before being below between both but by can could did do does down during each either else for from
  had has have having he her here hers him his how i if in into is it its just let may me might mine more
  most much must my neither no nor not now of off oh ok on onto or other our out over please shall she
  should so some something somewhere such than that the their them then there these they this those through
  to too uh um under until up upon us very was we well were what when where whether which while who whom
  whose why will with within without would yes yet you your yours

# Everyday words, which are taken as meant: never as a misspelt value or as a name that is not served.
common_words: >-
  ability able absolutely accept acceptable access according account across act actually add address
  admit adult advance advice advise afford afraid afternoon afterwards against age ago agree ahead aim air
  allow almost alone along already alternative alternatively although altogether always amazing among
  amount answer anybody anymore anyone anyhow anyway apart apologies appear apply appreciate approximately
  area argue arrange arrangement arrival arrive art aside ask assist assistance assume attend available
  availability avoid aware away awesome awful baby back bad bag base basic basically bear beat beautiful
  become bed begin beginning behind believe belong beside best bet better beyond big bill birthday bit
  black blah block blue board body book boring born boss bother bottom box boy brain break brief bright
  brilliant bring brother build bunch business busy buy bye call calm cancel car card care careful carry
  case catch category cause certain certainly chair chance change charge chat check cheers child choice
  choose city class clean clear click client close closer closest code cold colleague collect come
  comfortable common company compare complete concern confirm confuse connect consider contact contain
  continue convenient cook cool copy corner correct cost count country couple course cover crave crazy
  create cross current customer cut dad daily damn dark date daughter day dead deal dear decent decide
  decision deep definitely delicious deliver depart departure depend describe description desire detail
  die difference different difficult dine dinner direct direction discuss distance dog door double doubt
  draw dream dress drink drive drop dry due early earlier earliest ease easy eat edge effect effort
  elsewhere empty end enjoy enough enter entire equal error especially establishment even evening event
  ever every everybody everyone everything everywhere exact example excellent except excuse exist expect
  experience explain extra extremely eye face fact fail fair fall family fantastic far fare fast father
  fault favour favorite favourite fear feature feed feel fetch few field fight figure fill final find fine
  finish fire firm first fit fix flat floor fly folk follow food foot force forget forgot form forward
  found free fresh friend front full fun funny further future game general get gift girl girlfriend give
  glad go god good goodbye gosh grab great green ground group grow guess guest guide guy half hall hand
  handle hang happen happy hard hate head hear heard heart heat heavy hell hello help helpful hey hide high
  hire hit hold hole holiday home honest hope hopefully hot hour house however huge human hundred hungry
  hurry hurt husband idea ideal imagine immediately important impossible include indeed inform information
  info inside instead intend interest involve issue item job join joke journey jump keen keep key kid kill
  kind kinda knew know known lack lady land large last late later latest laugh lay lead learn least leave
  left less letter level lie life lift light like limit line list listen little live load local locate
  location lock long longer look loose lose lost lot loud love low luck lunch mad mail main major make man
  manage many mark market match mate matter maximum maybe meal mean meant meet meeting member mention menu
  mess message method middle mind minimum minute miss mistake mix moment money month mood morning mother
  mouth move mum myself name narrow near nearby nearest necessary need never new news next nice night nobody
  noise none nope normal note nothing notice nowhere number obviously occasion odd offer office often old
  once one only open opinion opposite option order ordinary original otherwise ought outside overall own
  pack page pair paper pardon parent park part particular partner party pass past pay peace people per
  perfect perhaps period person phone pick picture piece place plain plan plane play pleasant plenty plus
  point poor popular position possible possibility post power prefer preferable preference prepare present
  press pretty previous price print prior probably problem proceed promise proper provide public pull
  purchase purpose push put quality question quick quiet quit quite raise range rate rather reach read ready
  real realise realize really reason recall receive recent reckon recommend recommendation record red refer
  regard regardless region regular relate remain remember remind remove rent repeat replace reply report
  request require requirement reservation reserve respond rest result retry return review rich ride right
  ring rise road rock roll room rough round route rule run rush sad safe sake sale same save say schedule
  school score search seat second section see seek seem select sell send sense sent separate serious serve
  service set settle several shame shape share sharp shop short shot shout show shut sick side sign silly
  similar simple since single sir sister sit site situation size skip sleep slight slow small smart smell
  soft solve somebody somehow someone someplace sometime son soon sooner sorry sort sound space spare speak
  special specific specifically specify speed spell spend spent spot staff stand standard star start
  starving state stay step stick still stop store story straight strange street strong stuck stuff stupid
  style subject sudden suggest suggestion suit suitable super supply support suppose sure surprise sweet
  switch system table take talk tall taste tasty teach team tell tend term terrible test text thank thing
  think thirsty though thought thousand throw thus ticket tight time tiny tired today together tomorrow
  tonight top total touch tough toward town track trade train travel treat trip trouble true trust truth
  try turn twice type typical understand understood unfortunately unless unsure update upset urgent use
  useful useless usual value variety various venue version via view visit voice wait wake walk wall want
  warm wash waste watch water way wear weather week weekend weird welcome whatever whenever wherever
  whichever white whole wide wife wild willing win window wise wish woman wonder wonderful word work world
  worry worse worst worth wow write wrong yeah year yep yesterday young yourself hmm erm umm ah aw oops
  ugh haha lol meh id ill
