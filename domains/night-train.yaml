# An original story. Its text and its paraphrases are model-written.
name: night-train
kind: story
about: Get a box of serum over the border by dawn, on a train where somebody means to stop you.
step_reward: -0.1
most_steps: 80
shuffle: yes
flags:
  ticket: Your ticket is in your hatband.
  ice: The serum is packed in fresh ice.
  friend: Madame Orlo is on your side.
  stamp: Your permit bears the doctor's signature.
counters:
  crowns: {start: 3, most: 5, show: "Crowns in your purse: {crowns}."}
examples:
  - {say: [buy a ticket], state: {scene: barrow, crowns: 2}}
scenes:
  platform:
    text: >-
      Ten to midnight at Varn Central. In the box under your arm are forty doses of serum, and in Halm, over
      the mountains, forty children need them by morning. The Ministry would rather not admit that there is a
      fever. The ticket window is still open. A tout whispers that he has tickets for nothing, and his fingers
      are wet with ink.
    choices:
      - say: Buy a ticket at the window
        set: ticket, crowns -= 1
        to: barrow
        paraphrases: [Purchase a ticket from the window, Go to the window and buy your ticket]
        also: [Pay the clerk for your fare, Get a proper ticket from the booking office]
      - say: Take the tout's free ticket
        to: {arrested_early: 0.6, barrow: 0.4}
        paraphrases: [Accept a free ticket from the tout, Get the tout's ticket for free]
        also: [Accept what the whispering man offers, Get one from the tout for nothing]
      - say: Board without a ticket
        to: barrow
        paraphrases: [Get on board with no ticket, Board the train ticketless]
        also: [Sneak on and skip the fare, Travel without paying]
  arrested_early:
    text: >-
      The ink comes off on the gateman's glove. You explain about the children to a sergeant, who writes it
      all down slowly as the train pulls out.
    reward: -20
  barrow:
    text: >-
      The label on the box says KEEP COLD, and the box is already dripping. A fishwife is packing up her
      barrow, and will part with the last of her ice for a crown. Next to her, a man is selling lucky medals
      of Saint Christopher at the same price.
    choices:
      - say: Buy the fishwife's ice
        set: ice, crowns -= 1
        reward: 2
        to: boarding
        paraphrases: [Purchase ice from the fishwife, Pay the fishwife for her ice]
        also: [Spend a crown on ice for the box, Pay the woman to chill the serum]
      - say: Buy a lucky medal
        set: crowns -= 1
        reply: It is made of tin, and bends.
        to: boarding
        paraphrases: [Purchase a lucky medal, Pay for one of the lucky medals]
        also: [Spend a crown on Saint Christopher, Get a charm for the journey]
      - say: Keep your money and hurry on
        to: boarding
        paraphrases: [Save your money and hurry along, "Hurry onward, keeping your money"]
        also: [Save your crowns and go to the train, Walk past both sellers]
  boarding:
    text: >-
      The whistle blows. At the nearest door an old lady in a moth-eaten fur is losing a fight with a
      birdcage, and the guard is holding the train for her. Further up, a man in grey gloves stands at an open
      door, studying everyone who carries a box.
    choices:
      - say: Help the old lady with her cage
        set: friend
        reward: 1
        to: orlo
        paraphrases: [Assist the old lady with the cage, Give the old woman help with her cage]
        also: [Give the woman in fur a hand, Lift the birdcage aboard for her]
      - say: Push past her
        to: corridor
        paraphrases: [Shove past her, Push your way by her]
        also: [Shove by and get on, Squeeze ahead of the woman]
      - say: Get in by the man in grey gloves
        to: {snatched: 0.6, corridor: 0.4}
        paraphrases: [Board beside the man in grey gloves, Climb in next to the grey-gloved man]
        also: [Use the door further up, Board next to the watching stranger]
  snatched:
    text: >-
      "Allow me," he says, and takes the box while you climb. Then he shuts the door, with himself on the
      platform. He raises his hat as you are carried away.
    reward: -20
  orlo:
    text: >-
      "Madame Orlo, late of the Opera. The parrot is Figaro." She looks at your box. "I have crossed this
      border under four names, child, so attend. Drink nothing that you did not see poured. Never run from a
      uniform. And the customs captain cannot be bought; he collects people who try."
    choices:
      - say: Thank her and look for a seat
        to: corridor
        paraphrases: [Say thanks and search for a seat, Give her your thanks and find a seat]
        also: [Say thanks and move along the train, Take your leave and find somewhere to sit]
  corridor:
    text: >-
      The lamps of Varn slide away. There are places in two compartments. In one, a farmer's family is
      unpacking a cold supper, with the window down and the night air pouring in. The other is empty and dim,
      with the heater going full blast and a pair of grey gloves on the rack.
    choices:
      - say: Sit with the farmer's family
        reward: 1
        to: family
        paraphrases: [Join the farmer's family, Sit down among the family of the farmer]
        also: [Join the people eating supper, "Choose the cold, crowded compartment"]
      - say: Take the warm, empty compartment
        to: warm
        paraphrases: ["Choose the empty, warm compartment", Go into the warm compartment that is empty]
        also: [Settle in alone by the heater, Choose the dim one with nobody in it]
  warm:
    text: >-
      The heat is like a hand over your face. Water runs out of the box, and whatever ice was in it is gone.
      Your eyelids droop. Somebody has stopped outside the door, and is waiting.
    reward: -1
    set: not ice
    choices:
      - say: Get up and join the family
        to: family
        paraphrases: [Stand up and go to the family, Rise and join the family next door]
        also: [Move next door to the farmers, Rouse yourself and change compartments]
      - say: Close your eyes for a minute
        to: {robbed: 0.8, family: 0.2}
        paraphrases: [Shut your eyes for a moment, Let your eyes close a minute]
        also: [Have a short nap, Let yourself doze]
  robbed:
    text: >-
      You wake at the border, wonderfully rested. On your knees, where the box was, someone has left a mint.
    reward: -20
  family:
    text: >-
      They make room, and give you an onion. An hour passes. Then the door slides back: "Tickets, please." The
      conductor has a tired, decent face, and a book of excess fares in his pocket.
    choices:
      - say: Show your ticket
        if: ticket
        reward: 1
        to: {dining: 0.5, card_table: 0.5}
        paraphrases: [Present your ticket, Let him see the ticket]
        also: [Hand over the ticket to be clipped, Present what you bought at the window]
      - say: Own up and pay the excess fare
        if: not ticket and crowns >= 2
        set: ticket, crowns -= 2
        to: {dining: 0.5, card_table: 0.5}
        paraphrases: [Confess and pay the extra fare, Admit it and settle the excess fare]
        also: [Confess and give him two crowns, Admit you have none and settle up]
      - say: Hide under the seat
        to: {put_off: 0.7, dining: 0.3}
        paraphrases: [Conceal yourself under the seat, Go into hiding beneath the seat]
        also: [Crawl beneath the bench, Duck down behind the family's legs]
      - say: Bolt down the corridor
        to: {put_off: 0.8, card_table: 0.2}
        paraphrases: [Dash down the corridor, Run off along the corridor]
        also: [Run from the conductor, Make a dash for it]
  put_off:
    text: >-
      They stop the train specially. The halt is called Nether Sorrow, and the next service is on Thursday.
    reward: -15
  card_table:
    text: >-
      You go in search of a doctor, for your export permit needs a doctor's signature and nobody in Varn dared
      to give one. In the saloon, three commercial travellers call you over to a game. The dealer's cuffs are
      remarkably roomy. Beyond them is the dining car.
    choices:
      - say: Walk on to the dining car
        to: dining
        paraphrases: [Continue to the dining car, Keep walking towards the dining car]
        also: [Decline and continue to the restaurant, Pass the players by]
      - say: Stake a crown on the cards
        if: crowns >= 1
        to: {card_win: 0.2, card_loss: 0.8}
        paraphrases: [Bet a crown on the cards, Put one crown on the card game]
        also: [Bet a coin on one hand, Sit in on the game for a crown]
  card_win:
    text: >-
      You win, with suspicious ease. "A natural!" says the dealer. "Now, what about everything on the table
      against whatever is in that box?"
    set: crowns += 1
    choices:
      - say: Pocket your winnings and leave
        to: dining
        paraphrases: [Take your winnings and go, Leave with the winnings in your pocket]
        also: [Quit while you are ahead, Take the money and walk away]
      - say: Wager the box
        to: {gambled: 0.9, dining: 0.1}
        paraphrases: [Bet the box, Put up the box as a wager]
        also: [Bet the serum on the next hand, Put the box up as your stake]
  card_loss:
    text: >-
      You had three kings. He has four aces, one of them still warm. "Bad luck. Win it back? I'd take the box
      as a stake."
    reward: -1
    set: crowns -= 1
    choices:
      - say: Cut your losses and leave
        to: dining
        paraphrases: [Accept your losses and go, "Leave, cutting your losses"]
        also: [Give up the game and move on, Walk away a crown poorer]
      - say: Wager the box
        to: {gambled: 0.9, dining: 0.1}
        paraphrases: [Bet the box, Put up the box as a wager]
        also: [Bet the serum on the next hand, Put the box up as your stake]
  gambled:
    text: Five aces, this time. He passes the box to a man in grey gloves, who pays him without counting.
    reward: -25
  dining:
    text: >-
      Your permit is no good without a doctor's signature, and two diners are being called Doctor. One is
      stout and splendid, with a tray of his own Electric Tonic. The other, a thin woman asleep over her soup,
      has iodine on her cuffs. From a corner table, the man in grey gloves pushes a glass of brandy towards
      you.
    choices:
      - say: Wake the thin woman
        to: doctor
        paraphrases: [Rouse the thin woman, Wake up the skinny lady]
        also: [Rouse the sleeper with iodine on her cuffs, Speak to the lady over the soup]
      - say: Approach the splendid gentleman
        to: quack
        paraphrases: [Go up to the splendid gentleman, Walk over and approach the grand gentleman]
        also: [Talk to the stout tonic seller, Try the man with the tray]
      - say: Drink the brandy
        to: {doped: 0.85, doctor: 0.15}
        paraphrases: [Swallow the brandy, Have a drink of brandy]
        also: [Accept the stranger's glass, Have a sip of what he offers]
  doped:
    text: >-
      It is excellent brandy, apart from the aftertaste. The tablecloth comes up to meet you, and a grey glove
      catches the box before it falls.
    reward: -20
  quack:
    text: >-
      "Sign? My dear young friend, for one crown I will sign anything." His diploma, which he carries with
      him, is from the University of Atlantis. Across the aisle, the thin woman has opened one eye.
    choices:
      - say: Pay him to sign
        if: crowns >= 1
        set: crowns -= 1
        reply: He signs with a flourish. It is worth exactly nothing.
        to: tunnel
        paraphrases: [Give him money to sign, Pay for him to sign it]
        also: [Give the gentleman a crown for his signature, Buy the tonic seller's autograph]
      - say: Turn to the thin woman instead
        to: doctor
        paraphrases: [Try the thin woman instead, Switch to the woman who is thin]
        also: [Leave him and try the lady across the aisle, Ask the other doctor]
  doctor:
    text: >-
      "Doctor Sayle. I've been on my feet for three days, and I have been lied to by experts, so be brief.
      What is in the box, and why does it need my name?"
    choices:
      - say: Tell her the whole truth
        to: {signed: 0.9, doubted: 0.1}
        paraphrases: [Give her the entire truth, Tell her everything truthfully]
        also: [Explain honestly about the fever, Be frank about the serum and the children]
      - say: Say that it is only perfume
        to: {refused: 0.9, signed: 0.1}
        paraphrases: [Claim it is just perfume, Tell her it is merely perfume]
        also: [Pretend you are carrying scent, Lie about the contents]
      - say: Offer her a crown
        if: crowns >= 1
        to: refused
        paraphrases: [Propose to give her a crown, Hold out a crown to her]
        also: [Try to pay for her name, Slip the doctor some money]
  doubted:
    text: >-
      "That's what a smuggler would say." She holds out her hand for the box. It is a steady hand, and she has
      already taken out her spectacles.
    choices:
      - say: Let her examine the serum
        to: signed
        paraphrases: [Allow her to inspect the serum, Have her examine your serum]
        also: [Open the box for her to inspect, Show her the vials]
      - say: Clutch the box and refuse
        to: refused
        paraphrases: [Grip the box and say no, "Refuse, clutching the box"]
        also: [Hold on tight and say no, Keep it shut]
  signed:
    text: >-
      She holds a vial to the lamp, and is suddenly wide awake. "Halm? They told us it was measles." She signs
      so hard that the pen goes through. "Keep it cold. And keep away from the ends of the carriages. People
      fall off trains."
    reward: 3
    set: stamp
    choices:
      - say: Start back to your seat
        to: tunnel
        paraphrases: [Head back to your seat, Begin returning to the seat]
        also: [Return towards your compartment, Head back down the train]
  refused:
    text: "\"Good night,\" says Doctor Sayle, and goes back to sleep. Your permit is as blank as before."
    reward: -1
    choices:
      - say: Start back to your seat
        to: tunnel
        paraphrases: [Head back to your seat, Begin returning to the seat]
        also: [Return towards your compartment, Head back down the train]
  tunnel:
    text:
      - >-
        The train screams into the Long Tunnel, and every lamp goes out. Soft steps are coming along the
        corridor behind you. Ahead is the open platform at the end of the carriage. Beside you a door stands
        ajar on the kitchen, full of firelight and large cooks.
      - if: friend
        text: From the sleeping berth on your other side, a parrot is singing scales.
    choices:
      - say: Knock at Madame Orlo's berth
        if: friend
        to: berth
        paraphrases: [Tap on Madame Orlo's berth, Go knocking at the berth of Madame Orlo]
        also: [Seek refuge with the old singer, Tap on the door where the parrot is]
      - say: Duck into the kitchen
        to: kitchen
        paraphrases: [Slip into the kitchen, Dodge inside the kitchen]
        also: [Slip in among the cooks, Take cover in the galley]
      - say: Run for the open platform
        to: platform_end
        paraphrases: [Dash to the open platform, Make a run for the platform]
        also: [Flee to the end of the carriage, Dash ahead into the open air]
      - say: Stand still in the dark
        to: {picked: 0.6, kitchen: 0.4}
        paraphrases: [Keep still in the darkness, "Stay standing in the dark, not moving"]
        also: [Freeze and hope he passes, Stay where you are without a sound]
  picked:
    text: >-
      Something brushes your sleeve. When the lamps come on again you are holding a box of just the same size
      and weight. It is full of Electric Tonic.
    reward: -18
  berth:
    text: >-
      She has you behind the dressing gowns in one movement. When the knock comes, Figaro roars "POLICE! WHO
      GOES THERE?" in a fine bass, and the soft steps leave at a run. "He learned it in Trieste," she says.
    reward: 2
    choices:
      - say: Wait for the lamps, then go on
        to: {snowdrift: 0.5, halt: 0.5}
        paraphrases: [Go on once the lamps are back, Wait until the lamps come on and continue]
        also: [Stay until the light returns, Leave once the tunnel is behind you]
  kitchen:
    text: >-
      The steps pause, and pass on. The chef regards you over a cleaver. "Nobody stands in my kitchen. You
      work, you buy, or you go." There is a mountain of dirty pans, and an ice chest. The shelf over the stove
      is the only clear place to put a box.
    choices:
      - say: Buy ice from the chef
        if: crowns >= 1 and not ice
        set: ice, crowns -= 1
        to: {snowdrift: 0.5, halt: 0.5}
        paraphrases: [Purchase some of the chef's ice, Pay the chef for ice]
        also: [Pay a crown to fill the box from the chest, Purchase some of the cook's ice]
      - say: Scrub pans with the box between your feet
        reward: 1
        to: {snowdrift: 0.5, halt: 0.5}
        paraphrases:
          - Wash pans, keeping the box between your feet
          - Put the box by your feet and scrub the pans
        also: ["Wash up, keeping the serum on the floor", Do the dishes and guard it by your ankles]
      - say: Put the box on the shelf over the stove
        set: not ice
        to: {cooked: 0.7, halt: 0.3}
        paraphrases: [Set the box on the shelf above the stove, Use the shelf over the stove for the box]
        also: [Set the serum above the range, "Leave it on that clear, hot shelf"]
  cooked:
    text: Ten minutes later there is a small pop, and then thirty-nine more.
    reward: -20
  platform_end:
    text: >-
      Smoke, sparks and a rail at the height of your knee. The man in grey gloves steps out after you. "The
      Ministry regrets," he says. An iron ladder goes up to the roof, which clears the tunnel by inches. The
      red handle of the alarm is just inside the door.
    reward: -2
    choices:
      - say: Pull the alarm handle
        to: {halt: 0.8, put_off: 0.2}
        paraphrases: [Yank the alarm handle, Tug on the handle of the alarm]
        also: [Yank the emergency brake, Tug the red lever and stop the train]
      - say: Climb onto the roof
        to: {roof: 0.9, halt: 0.1}
        paraphrases: [Get up on the roof, Climb up to the rooftop]
        also: [Go up the iron ladder, Escape over the top of the carriage]
      - say: Wrestle with him
        to: {thrown: 0.7, halt: 0.3}
        paraphrases: [Grapple with him, Try to wrestle him]
        also: [Fight the man in gloves, Grapple with your pursuer]
  roof:
    text: It works in novels because the tunnels in novels are taller.
    reward: -30
  thrown:
    text: >-
      He has done this before. You land in a bank of soot, and walk out of the tunnel at sunrise with the
      handle of the box.
    reward: -25
  snowdrift:
    text: >-
      Beyond the tunnel the train runs into a drift, and sighs, and stops. The fireman goes by with an armful
      of shovels, asking for volunteers: an hour's work if people help, and all night if not. Halm is thirty
      miles off, and something is howling in the pines.
    choices:
      - say: Take a shovel and dig
        to: dug
        paraphrases: [Grab a shovel and start digging, Dig with one of the shovels]
        also: [Volunteer to clear the line, Help the fireman shift the snow]
      - say: Set out for Halm on foot
        to: {frozen: 0.9, sledge: 0.1}
        paraphrases: [Start walking to Halm, Head for Halm on foot]
        also: [Walk the rest of the way, Leave the train and hike through the pines]
      - say: Stay in your seat
        to: {stranded: 0.6, border: 0.4}
        paraphrases: [Remain in your seat, Keep to your seat]
        also: [Let the others do the work, Remain inside and wait]
  dug:
    text: >-
      Seeing you, the farmer comes out, and then his sons, and then the cooks. In forty minutes the rails are
      clear. You stand to the knees in clean snow, with the box beside you. The driver is offering everyone a
      warm by his firebox.
    reward: 2
    choices:
      - say: Pack the box with snow
        set: ice
        to: border
        paraphrases: [Fill the box with snow, Pack snow into the box]
        also: [Fill it up with fresh snow, Use the drift to chill the serum]
      - say: Carry the box to the warm cab
        set: not ice
        to: border
        paraphrases: [Take the box into the warm cab, "Bring your box to the cab, where it is warm"]
        also: [Thaw out by the driver's fire, Ride on the engine with the serum]
  frozen:
    text: >-
      A woodcutter finds you at noon, four miles from the line and walking in a circle. You keep most of your
      toes.
    reward: -28
  sledge:
    text: By pure luck you meet the post sledge. It reaches Halm a day late, in time for some of them.
    reward: 4
    success: no
  stranded:
    text: Everybody else has the same idea. The plough arrives on the following evening.
    reward: -12
  halt:
    text: >-
      The train stands at a mountain halt, taking on water. A boy runs along the platform calling your name:
      "Telegram! Courier to get off here and hand the box to the bearer!" It is signed by your professor, who
      has never before spelled his own name wrong. A closed motor car is waiting with its lamps off.
    choices:
      - say: Tear up the telegram and stay aboard
        reward: 2
        to: border
        paraphrases: [Rip up the telegram and remain aboard, Stay on board and tear the telegram up]
        also: [Ignore the message and remain on the train, Rip it up as a forgery]
      - say: Hand the box to the driver of the car
        to: handed
        paraphrases: [Give the box to the car's driver, Hand over the box to the man driving the car]
        also: [Obey the wire and give up the serum, Deliver it to the waiting motor]
      - say: Get down to question the boy
        to: {left_behind: 0.6, border: 0.4}
        paraphrases: [Step down and question the boy, Get off to ask the boy questions]
        also: [Step off and ask who sent him, Go onto the platform to make enquiries]
  handed:
    text: The driver thanks you, and reverses over it.
    reward: -22
  left_behind:
    text: The boy says that a gentleman gave him a crown to keep you talking. Behind you, the couplings clank.
    reward: -14
  border:
    text: >-
      Four in the morning, and the frontier. Everyone is turned out into the customs shed. There is a queue
      for the captain's desk, under a sign that says DECLARE EVERYTHING. There is also a side door marked NO
      EXIT, with a sentry's cigarette glowing just beyond it.
    choices:
      - say: Queue and declare the serum
        to: captain
        paraphrases: [Line up and declare your serum, Join the queue to declare the serum]
        also: [Wait your turn and tell customs what you carry, Join the line for the desk]
      - say: Slip out by the side door
        to: {sentry: 0.8, bridge: 0.2}
        paraphrases: [Sneak out through the side door, Use the side door to slip away]
        also: [Sneak through the forbidden exit, Creep away past the guard]
      - say: Hide the box under your coat
        to: {searched: 0.8, bridge: 0.2}
        paraphrases: [Conceal the box beneath your coat, Put the box under your coat to hide it]
        also: [Smuggle it beneath your clothes, Conceal the serum and say nothing]
  sentry:
    text: "\"Halt,\" says the cigarette. The cell is so cold that the serum, at least, would have kept."
    reward: -22
  searched:
    text: You are the only passenger with corners. Undeclared goods are held for ninety days.
    reward: -18
  captain:
    text: >-
      The captain has a ramrod back and a child's drawing pinned over his desk. The man in grey gloves is
      murmuring in his ear, and the captain is leaning away from him. "Medical goods," he says. "I shall need
      a permit, signed by a physician."
    choices:
      - say: Present the signed permit
        if: stamp
        to: {cleared: 0.9, objection: 0.1}
        paraphrases: [Show the signed permit, "Hand over your permit, duly signed"]
        also: [Show him Doctor Sayle's signature, Hand over your completed papers]
      - say: Tell him about the children
        to: {cleared: 0.4, objection: 0.6}
        paraphrases: [Explain to him about the children, Speak to him of the children]
        also: [Plead for the sick of Halm, Appeal to him as a father]
      - say: Slide your purse across the desk
        if: crowns >= 1
        to: bribery
        paraphrases: [Push your purse over the desk, Slip the purse across his desk]
        also: [Offer the officer a bribe, Try to buy him off]
      - say: Forge a signature on the spot
        if: not stamp
        to: {bribery: 0.85, cleared: 0.15}
        paraphrases: [Fake a signature there and then, Quickly forge the signature]
        also: [Scribble a doctor's name yourself, Fake the missing autograph]
  bribery:
    text: The captain looks almost happy. He takes down a large album, and asks how you spell your name.
    reward: -22
  objection:
    text: >-
      "This person is a known thief," says the man in grey gloves, "and the box is Ministry property." The
      captain sighs. "Is there anybody here who will speak for you?"
    choices:
      - say: Call on Madame Orlo
        if: friend
        to: {cleared: 0.95, impounded: 0.05}
        paraphrases: [Appeal to Madame Orlo, Call for Madame Orlo's help]
        also: [Ask the old singer to vouch for you, Have the lady with the parrot speak]
      - say: Ask to see the man's own papers
        to: {cleared: 0.6, impounded: 0.4}
        paraphrases: [Demand to see the man's papers, Ask that the man show his own papers]
        also: [Demand that your accuser prove who he is, Challenge him to show identification]
      - say: Seize the box and run
        to: sentry
        paraphrases: [Grab the box and flee, Snatch up the box and run off]
        also: [Grab the serum and flee, Snatch it up and bolt for the door]
  impounded:
    text: The captain is sorry, and you can see that he is. The matter will be referred to the capital.
    reward: -10
  cleared:
    text: >-
      The stamp comes down like a gunshot. "And you, sir," says the captain to the grey gloves, "will now turn
      out your pockets. Slowly. We have all day." The train is whistling, and the buffet has just put out hot
      rolls, behind a queue of twenty.
    reward: 4
    choices:
      - say: Get back on the train
        to: bridge
        paraphrases: [Board the train again, Climb back onto the train]
        also: [Board again right away, Return to your carriage]
      - say: Queue for a hot roll
        to: {missed: 0.7, bridge: 0.3}
        paraphrases: [Line up for a hot roll, Wait in the queue for a roll]
        also: [Stop at the buffet for breakfast, Wait in line for something to eat]
  missed:
    text: It is a very good roll. You have ample time to appreciate it.
    reward: -12
  bridge:
    text: >-
      Down the far side of the mountains, with the sky turning green. The conductor puts his head in. "We
      don't stop at Halm, you know, not since the fever. We slow to a walk for the water tower, just after the
      viaduct. On the viaduct itself we do forty. Or I could have a word with the driver, who has a thirst."
    choices:
      - say: Send the driver a crown to stop
        if: crowns >= 1
        set: crowns -= 1
        reward: 1
        to: halm
        paraphrases: [Give the driver a crown for stopping, Pay a crown so the driver will stop]
        also: [Tip the engineman to pull up, Pay for a halt at the village]
      - say: Step off at the water tower
        to: {halm: 0.85, tumble: 0.15}
        paraphrases: [Get off by the water tower, Step down when you reach the water tower]
        also: [Hop down where the train slows, Wait for walking pace and then alight]
      - say: Jump from the viaduct
        to: viaduct
        paraphrases: [Leap off the viaduct, Make a jump from the viaduct]
        also: [Leap out over the bridge, Get off at full speed above the river]
      - say: Stay on to the next town
        to: {late: 0.8, halm: 0.2}
        paraphrases: [Ride on as far as the next town, Stay aboard until the following town]
        also: [Ride on past Halm, Remain aboard until the following station]
  viaduct:
    text: >-
      The river is deep, which is lucky for you. The box floats, and is last seen making good time towards the
      sea.
    reward: -30
  late:
    text: >-
      You hire a cart and come back over twelve miles of ruts. It is evening when you arrive, and the nurse
      meets you at the door with a shorter list.
    reward: -4
  tumble:
    text: >-
      Your heel finds the one patch of ice. You roll down the bank, curled round the box, and hear a single
      vial break. Your ankle will not take your weight. A milk cart is coming along the lane.
    reward: -2
    choices:
      - say: Hail the milk cart
        to: halm
        paraphrases: [Flag down the milk cart, Call out to the milk cart]
        also: [Wave down the milkman for a lift, Call to the passing wagon]
      - say: Crawl to the village
        to: {late: 0.7, halm: 0.3}
        paraphrases: [Go crawling to the village, Reach the village by crawling]
        also: [Drag yourself there on hands and knees, Go on alone along the ground]
  halm:
    text: >-
      Halm, at sunrise, and not a chimney smoking but two. One is at the mayor's house, where there is a flag,
      and a photographer setting up his tripod. The other is at the school, where sheets have been hung over
      the windows and a nurse is standing on the step, looking up the road.
    reward: 1
    choices:
      - say: Take the box to the school
        to:
          - {if: ice, to: saved}
          - {to: {saved_some: 0.6, spoiled: 0.4}}
        paraphrases: [Carry the box to the school, Bring your box over to the school]
        also: [Bring the serum to the waiting nurse, Go straight to the schoolhouse]
      - say: Present the box to the mayor
        to: speeches
        paraphrases: [Give the box to the mayor, Make a presentation of the box to the mayor]
        also: [Deliver it to the house with the flag, Hand it over in front of the photographer]
  speeches:
    text: The mayor speaks for two hours, with the box in a place of honour on top of the stove.
    reward: -5
  spoiled:
    text: >-
      The nurse holds a vial to the window. It has gone cloudy with the warmth, and so have the rest. She
      thanks you for coming all that way.
    reward: -6
  saved_some:
    text: >-
      The box is warm, and half the vials have clouded. The nurse divides the rest with a very steady hand. It
      is enough, barely, but it will be a long winter for some of them.
    reward: 8
  saved:
    text: >-
      The vials come out of the ice as clear as gin. By noon the first child is asking for breakfast, and by
      evening they are all complaining. You sleep for fourteen hours on a bench meant for six-year-olds, and
      nobody in Halm will ever let you pay for anything again.
    reward: 20
