# What people say at a trading table. Phrases are written as tokens, and (a|b) gives a choice.

# Words before a resource that tell which way it would go, from the speaker's side. The longest phrase wins.
give:
  - (give|offer|offering|giving|pay|paying|sell|selling|spare|part with|hand over|throw in|get rid of|lose)
  - (give|offer|pay|sell|trade|swap|hand|send|pass|slide) you
  - (i|we) (will|would|would rather|can|could|shall|) (trade|swap|exchange|switch|barter)
  - (can|could|may|shall) i (trade|swap|exchange|switch|give|offer|interest you in)
  - (i|we) (would like|want|wish|would love|would prefer|prefer|am willing|am happy) to (trade|swap|exchange|give|sell|offer)
  - i (have|have got|got|hold)
  - you (can|could|may|will|would|) (get|take|want|need|like|accept|fancy|buy|receive)
  - you (can|could|may|will) have
  - (here is|here are|fancy|interested in|take|have|too many|too much|plenty of|lots of)
get:
  - (give|offer|pay|sell|trade|swap|hand|send|pass|slide|get|spare) me
  - (i|we) (will|would|can|could|) (really|just|still|only|also|) (get|take|want|need|like|love|buy|receive|use|accept|fancy)
  - i (would|will) (rather|) (have|prefer)
  - i (would like|want|need) to (get|have|buy)
  - (can|could|may|let) (i|me) (please|) (get|have|take|buy)
  - you (can|could|will|would|) (give|offer|pay|sell|spare|trade|swap|part with|hand over)
  - (do you have|have you got|have you|you got|you have|got|looking for|i am after|short of)
  - (buy|buying|get|need|to get|ask for|i prefer|low on|short on|out of)
# These say whose it is, and so outweigh the verb.
owners: {my: give, your: get}
afterwords:
  give: ["(of mine|for you|to you|from me|is yours)"]
  get: ["(of yours|for me|from you|off you|is mine)"]
# The resource after one of these is the other half of the trade.
exchange: ["(for|against|in exchange for|in return for|4)"]
pronouns: [me, you]  # but `for me` is no exchange
# With these, one resource alone changes the offer on the table.
instead: ["(instead|make it|make that|only for|only if|but for|but only|rather|if you|unless|change it to|for that|for it)"]
# The resource after one of these is not for sale, or not wanted.
keep: ["(keep|keeping|hold on to|hang on to|have enough|got enough|no use for)"]
# In `I prefer wheat to sheep`, so is the resource after the second of these.
preferring: [prefer]
over: [to, over]
# A yes or a no in a clause that opens with one of these is only talked about.
wondering:
  - (why|should i|shall i|do you think|how do i|how can i|do i have to|must i|what if|what happens|what does)
  - (is|was|would) (it|that|this)
# A line that has one of these, but no offer, is shown how to make one.
trading: [trade, swap, offer, exchange, barter]
# A yes beside one of these is not yet a yes.
hedges: [if, but, unless, provided, providing, as long as, so long as, on condition, only, except, maybe, perhaps, might,
         later, almost, wait, hang on, hold on, let me, not, you sure, where, who]
reverse: ["(other way|opposite|reverse|reversed|vice versa|backwards|flip it)"]
conjunctions: [and, or, plus]
fillers: a an the one some any of spare extra more single piece pieces bit unit units little nice me you my your

accept:
  - (deal|k|accept|accepted|agree|done|sold|done deal|take it|take that|shake on it|you are on|go on|with pleasure)
  - (it is|that is|you have|you got|you have got|we have) a deal
  - (sounds|seems|looks|that is|it is) (good|fair|great|fine|reasonable|acceptable|sensible|all right)
  - (i am|i am all) (good|fine|ok|happy) with (that|it)
  - i would (love|like|be happy|be glad) (that|it)
  - (fair enough|works for me|let us trade|let us do that|i am in|gladly|happily|here you go|it is yours|hand it over|here you are)
  - (sounds like a plan|not a bad deal|not a bad trade|not a bad offer|i guess|i suppose|if you insist|might as well|i would not mind|do not mind if i do)
  - (do not see why not|can not say no|can not refuse|can not argue with that|how could i refuse)
reject:
  - (reject|rejected|disagree|denied|refuse|refused|decline|declined|never|forget it|dream on|get lost|keep it|nice try)
  - (no|not a|bad|terrible|awful|lousy|rotten|horrible|poor|unfair|worst|raw|stupid) (deal|trade|chance|dice)
  - (good try|kidding|joking|rip off|too expensive|too precious|useless|worthless|unfair|that is too much)
  - not (interested|for me|today|happening|worth it|a good deal|fair|ok|good enough|sure|yet|on your life)
  - (i need|i will keep|i am keeping|i want to keep) (it|that|those|them|mine|my)
  - (can|will|could) not (do|spare|afford) (that|it|this)
  - (maybe later|another time|you wish|i would rather not|never mind|cancel)
pass:
  - (pass|skip|next|next round|next turn|move on|carry on|keep going|continue|roll|none|nothing|stand pat)
  - (your|end|end my|end of|skip my|end the) (turn|go|move)
  - (no|not any) (offer|offers|trades|counter)
  - (nothing|not anything) (to offer|to trade|from me|for now|this time|this round|else)
  - i (am|am all) (good|fine|ok|set|done)
  - (do not|will not) (want to|wish to|) (trade|offer|make an offer)
  - (sit this one out|sit out|sit it out|that is all|you go|over to you|not this round|go to the next)
  - (i will|i would rather|let us) (just|) (wait|stay|stick|stand)
  - i will hold (off|for now)
  - (keep|stick with|happy with) what i (have|have got)
indifferent: ["(whatever|do not care|do not mind|not bothered|up to you)"]  # lets an offer stand, or else passes
correction: ["(no wait|no sorry|i mean|i meant|sorry i mean|no i mean|or rather|scratch that)"]
resign: ["(i give up|i resign|resign|i concede|i surrender|stop the game|end the game|stop playing|you win)"]

questions:
  hand:
    - (hand|my cards|my resources|my holdings|inventory|status|where do i stand|how am i doing|the score)
    - what (do i have|have i got|do i hold|am i holding|can i trade|can i offer|can i give)
    - (do i have|have i got|do i hold|do i own|do i still have)
    - (me|see|know|check) what i (have|hold|am holding|own)
  goal:
    - (goal|my target|me what i need|do i need|do i still need|am i missing|am i after|am i collecting)
    - how (far|close|near) am i
  belief: ["(do you think|do you believe|do you reckon|guess what) i (have|hold|am holding|have got)"]
  round: ["(which|what) (round|turn)", how many rounds]
  advice:
    - (should i|any hints|a hint|any tips|advice|what do you suggest|what would you do|let me think|let me see|do you think)
    - (is|would) (it|that|this) (be|) (a|) (good|fair|bad|wise|worth)
  reason: ["why (did|do|will|would|can) (you|not you)", how come]
  system_hand:
    - (your hand|your cards|your resources|your holdings|who is winning|who is ahead|are you winning)
    - (what|how many|how much) (do you have|have you got|do you hold|are you holding)
  system_goal:
    - (your goal|your target|do you need)
    - what (do you need|do you want|are you after|are you collecting|are you looking for|would you like)
  rules: ["(rules|how do i play|how to play|how do i win|how do you play|how does trading work|how does it work)",
          "how (does|do you play) (this|the) game"]
  offer:
    - what (is|was) (your|the|that) (offer|deal|trade)
    - (whose turn|my turn|what do i get|what are you offering|what did you offer)
  options: ["(my options|what resources|which resources|what can be traded|what is there)"]
  "": ["hand (me|you|over|it|them|that)"]  # no questions, though they hold the words of one
