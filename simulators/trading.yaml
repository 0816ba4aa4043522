# How the simulated trader words its acts.
accept: [Deal., Yes., "Sure, why not.", OK., I accept., "Yes please!", Sounds good to me., You have a deal.,
  "Fine, I'll take it.", Agreed.]
reject: [No., "No, thanks.", No deal., Not interested., "Sorry, I can't do that.", I'd rather not., Nope.,
  I don't think so., No way!, I have to decline.]
pass: [Pass., I pass., I'll skip this one., Nothing from me., No offer this time., Your turn.,
  I have nothing to offer., Next round please.]
offer:
  - "I'll give you a(n) {give} for a(n) {get}."
  - "{give} for {get}?"
  - "How about my {give} for your {get}?"
  - "Can I have a(n) {get} for a(n) {give}?"
  - "I need {get}. I can pay with {give}."
  - "Would you take one {give} in exchange for one {get}?"
  - "Give me a(n) {get} and I'll give you a(n) {give}."
  - "Your {get} for my {give}, deal?"
  - "I'd like to swap a(n) {give} for some {get}."
  - "Do you have any {get}? I've got a spare {give}."
  - "For a(n) {get} you can have a(n) {give}."
  - "I'll buy 1 {get} with 1 {give}."
