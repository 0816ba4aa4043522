# An original story. Its text and its paraphrases are model-written.
name: lighthouse
kind: story
about: The light on Skerrow is out, a gale is rising, and your sister's boat is still at sea.
step_reward: -0.1
most_steps: 80
shuffle: yes
flags:
  rope: A coil of rope hangs over your shoulder.
  tended: Aunt Morag's leg is splinted, and she is warm.
examples:
  - {say: [put on my boots and go outside, wake the ferryman], state: {scene: ferryman}}
scenes:
  bedroom:
    text: >-
      The dark wakes you. Every night of your life the beam from Skerrow has crossed this ceiling, once in ten
      seconds, and tonight it does not come. Aunt Morag has kept that light for thirty years without missing a
      minute. Your sister Isla is out with the herring boats, due home on the night tide.
    choices:
      - say: Pull on your boots and go out
        to: lane
        paraphrases: [Put your boots on and head out, Get into your boots and go outside]
        also: [Get your boots on and head outside, Dress and leave the house]
      - say: Look through the spyglass
        to: spyglass
        paraphrases: [Peer through the spyglass, Take a look with the spyglass]
        also: [Peer out with the telescope, Put the spyglass to your eye]
      - say: Go back to sleep
        to: slept
        paraphrases: [Fall back asleep, Return to your sleep]
        also: [Roll over and doze off, Return to bed and sleep on]
  spyglass:
    text: >-
      The tower is a black thumb against the cloud. Not even the kitchen window is lit, and Morag never sits
      in the dark. Far out, where the sky is worst, you count five masthead lamps. They are an hour away at
      most.
    choices:
      - say: Run out into the night
        to: lane
        paraphrases: [Dash out into the dark night, Run outside into the darkness]
        also: [Dash outside at once, Hurry out of doors]
      - say: Wait for Morag to relight it
        to: slept
        paraphrases: [Wait until Morag lights it again, Let Morag relight the thing]
        also: [Leave it for your aunt to fix, Sit tight until Morag gets it going]
  slept:
    text: >-
      You tell yourself that Morag knows her business. The church bell wakes you at five, and it is not
      ringing for a service.
    reward: -20
  lane:
    text: >-
      The wind takes the door out of your hand. Downhill lies the harbour. Old Tam the ferryman, who knows
      every stone between here and Skerrow, has a candle in his window. From the Drowned Man comes the noise
      of people who have been drinking since noon.
    choices:
      - say: Wake Tam the ferryman
        to: ferryman
        paraphrases: ["Rouse the ferryman, Tam", Go and wake old Tam up]
        also: [Knock at old Tam's door, Go and rouse the ferryman]
      - say: Raise the alarm at the inn
        to: inn
        paraphrases: [Sound the alarm in the inn, Go to the inn and give the alarm]
        also: [Warn the drinkers in the pub, Ask for help at the Drowned Man]
      - say: Head straight for the harbour
        to: harbour
        paraphrases: [Go directly to the harbour, Make straight for the harbour]
        also: [Run directly down to the quay, Make for the harbour without stopping]
  inn:
    text: >-
      Nobody turns round but Mr Crale, the salvage agent, who is sober, and whose boots are wet. "The light?
      I'm sure it's nothing," he says, before you have mentioned the light. "Sit down. Have something hot, on
      me."
    choices:
      - say: Accept Crale's drink
        to: drugged
        paraphrases: [Take the drink from Crale, Say yes to Crale's drink]
        also: [Take the cup he offers, Sit and have a drink with the agent]
      - say: Accuse Crale to his face
        to: cellar
        paraphrases: [Openly accuse Crale, Face Crale and accuse him]
        also: [Call the agent a wrecker out loud, Confront Crale in front of everyone]
      - say: Back out and find Tam
        to: ferryman
        paraphrases: [Retreat and look for Tam, Leave and go to find Tam]
        also: [Slip away to the ferryman's house, Leave and look for old Tam]
  drugged:
    text: >-
      It tastes of cloves and of something under the cloves. When you lift your head from the table it is
      morning, and Crale is on the beach with a notebook, pricing what has washed in.
    reward: -20
  cellar:
    text: >-
      Crale smiles, and two of his carters put you down the beer hatch like a barrel. The bolt slides home.
      The door at the top of the steps is three inches of oak. A cold draught, smelling of the harbour, blows
      down the coal chute.
    reward: -2
    choices:
      - say: Crawl up the coal chute
        to: harbour
        paraphrases: [Climb the coal chute, Wriggle up through the coal chute]
        also: [Wriggle out by the chute, Climb out the way the coal comes in]
      - say: Hammer on the oak door
        to: hoarse
        paraphrases: [Pound on the door of oak, Bang at the oak door]
        also: [Pound the door and yell, Beat on the planks until someone comes]
  hoarse:
    text: >-
      Upstairs, someone starts a song with a great many verses. They let you out at dawn, when every pair of
      hands is wanted on the beach.
    reward: -18
  ferryman:
    text: >-
      Tam cannot leave his chair, but he has seen the dark too. "No boat will live in the sound tonight. Take
      the causeway while the ebb holds, and keep the white posts on your left. And take my rope. There's never
      been a bad night that didn't want a rope."
    reward: 1
    choices:
      - say: Take the rope and go
        set: rope
        to: harbour
        paraphrases: [Pick up the rope and leave, "Set off, taking the rope"]
        also: [Shoulder Tam's coil and set off, Accept his rope and hurry on]
      - say: Leave without it, to travel light
        to: harbour
        paraphrases: [Go without it and travel light, Travel light by leaving it behind]
        also: [Set off empty-handed, Refuse the extra weight and leave]
      - say: Ask him for a story of the old wrecks
        to: yarn
        paraphrases: [Ask to hear a tale of the old wrecks, Have him tell a story about past wrecks]
        also: [Get Tam talking about past shipwrecks, Stay to hear a tale of lost ships]
  yarn:
    text: >-
      "Seventy-one, it was. Men hung a lantern on Gallows Head, and three boats took it for Skerrow. A false
      light stands still, see. A true one turns." He draws breath for the winter of seventy-four. Outside, the
      tide is on the turn.
    choices:
      - say: Grab the rope and run
        set: rope
        to: harbour
        paraphrases: [Snatch the rope and dash off, Seize the rope and start running]
        also: [Snatch up the coil and dash off, Cut him short and leave with the rope]
      - say: Hear about seventy-four
        to: too_late
        paraphrases: [Listen to the tale of seventy-four, Stay to hear of seventy-four]
        also: [Listen to the next tale as well, Let him go on to that other winter]
  too_late:
    text: >-
      It is a fine story. By the end of it the causeway is under six feet of water, and all that you can do is
      stand on the quay with the others and listen.
    reward: -16
  harbour:
    text: >-
      Seas are bursting clean over the harbour wall. A skiff bucks at the steps, half full already. To the
      north the causeway shows as a wet black line running out to Skerrow, still just clear of the tide.
    choices:
      - say: Take the causeway
        to: causeway
        paraphrases: [Go by the causeway, Use the causeway]
        also: [Cross on foot while the tide is out, Walk out along the causeway]
      - say: Row out in the skiff
        to: skiff
        paraphrases: [Get in the skiff and row, Set out rowing the skiff]
        also: [Launch the little boat, Get in the skiff and pull for the island]
      - say: Walk along the harbour wall for a better view
        to: swept
        paraphrases: [Go along the harbour wall to see better, Get a better view by walking the harbour wall]
        also: [Go out on the breakwater to see more, Climb onto the wall and look]
  swept:
    text: >-
      You see the wave very clearly. You are picked out of the inner harbour with a boathook, and know nothing
      more for two days.
    reward: -25
  skiff:
    text: >-
      Twenty strokes out, the water is over your ankles and one oar has gone. Ahead, the sound is white from
      side to side. Behind you, the current sets towards the foot of the causeway.
    reward: -2
    choices:
      - say: Let the current carry you back
        to: causeway
        paraphrases: [Drift back with the current, Allow the current to take you back]
        also: [Drift ashore with the flow, Give in and float back to land]
      - say: Row on with one oar
        to: capsized
        paraphrases: [Keep rowing with a single oar, Use the one oar to row onward]
        also: [Keep paddling for the island, Press ahead using the remaining oar]
  capsized:
    text: >-
      The skiff goes round in a circle, and then goes over. You come ashore on its keel a mile down the coast,
      in time to see the first distress rocket.
    reward: -25
  causeway:
    text: >-
      Halfway over, the way divides. One branch is rough stone, and has a line of white posts along its left
      side. The other is beautifully smooth sand, and shorter. It shivers when the wind touches it, and no
      gull has left a footprint there.
    reward: 1
    choices:
      - say: Follow the white posts
        to: gap
        paraphrases: [Keep to the white posts, Go where the white posts lead]
        also: [Keep to the marked stones, Stay beside the line of posts]
      - say: Cut across the smooth sand
        to: quicksand
        paraphrases: [Cross over the smooth sand, Take a short cut over the sand]
        also: [Take the short way over the flats, Go by the sandy shortcut]
  quicksand:
    text: >-
      In three steps you are in to the thighs. Each kick takes you lower. You remember a ewe that came out of
      this alive, because she was too tired to do anything but lie flat.
    reward: -3
    choices:
      - say: Lie back and spread your weight
        to: gap
        paraphrases: [Lie down and spread out your weight, "Lean back, spreading your weight"]
        also: [Stretch out flat and keep calm, Float on your back like the ewe]
      - say: Kick as hard as you can
        to: mired
        paraphrases: [Kick with all your might, Give your hardest kicks]
        also: [Thrash your legs to get free, Struggle with all your strength]
  mired:
    text: The cockle women dig you out with the tide at your chin. Behind them, Skerrow is still dark.
    reward: -25
  gap:
    text: >-
      The gale has torn out four yards of the causeway, and the sea pours through the gap. The waves come in
      sets: three big ones, then a lull in which the stones show. An iron mooring post stands on the far side.
    choices:
      - say: Throw the rope over the post
        if: rope
        reward: 1
        to: landing
        paraphrases: [Toss your rope over the post, Cast the rope around the post]
        also: [Lasso the iron post and haul yourself across, Use your line to get over]
      - say: Count three waves, then wade
        to: landing
        paraphrases: [Wade after counting three waves, Let three waves pass and wade over]
        also: [Cross during the lull, Let the big waves pass before wading over]
      - say: Jump for it now
        to: washed
        paraphrases: [Make the jump right now, Leap for it at once]
        also: [Leap the gap right away, Take a running jump without waiting]
  washed:
    text: >-
      You jump just as the second wave of the set arrives. It carries you, rather gently, all the way back to
      the village beach, and breaks your wrist on the slip.
    reward: -22
  landing:
    text: >-
      Skerrow. Steps cut in the rock climb to the tower, with a chain for a handrail. A sea cave yawns beside
      them, booming as the tide begins to fill it. In the mud are the prints of town boots, going up and
      coming down again.
    reward: 1
    choices:
      - say: Climb the steps, holding the chain
        to: yard
        paraphrases: [Hold the chain and go up the steps, "Climb up the steps, gripping the chain"]
        also: [Go up the stairway with a hand on the rail, Take the rock steps to the tower]
      - say: Shelter in the sea cave
        to: cave
        paraphrases: [Take shelter inside the cave, Seek cover in the sea cave]
        also: [Get out of the wind inside the cavern, Duck into the cave]
  cave:
    text: >-
      It is out of the wind, at least. Someone has stacked empty crates here, stencilled CRALE & CO, ready for
      a cargo. Weed hangs from the very top of the roof, and the water is already at your shins.
    reward: -1
    choices:
      - say: Get out and climb to the tower
        to: yard
        paraphrases: [Leave and climb up to the tower, Go out and head up to the tower]
        also: [Leave now and go up the rock, Wade back and make for the lighthouse]
      - say: Rest here a little longer
        to: ledge
        paraphrases: [Stay and rest a bit longer, Take some more rest here]
        also: [Stay put and catch your breath, Sit down on a crate for a while]
  ledge:
    text: >-
      The tide shuts the door. You spend the night on a ledge with your nose to the roof, and hear everything
      that happens on the reef.
    reward: -20
  yard:
    text: >-
      The tower door is locked. Bosun, Morag's old collie, is tied to the pump with a knot that she never
      made. He is straining towards the upturned bucket by the step, and whining. The only low window is
      barred and full of broken glass.
    choices:
      - say: Untie the dog
        to: dog
        paraphrases: [Set the dog loose, Go and untie the poor dog]
        also: [Set Bosun free, Let the collie loose]
      - say: Squeeze through the broken window
        to: window
        paraphrases: [Wriggle through the smashed window, Squeeze in by the broken window]
        also: [Wriggle in between the bars, Climb in past the smashed glass]
      - say: Charge the door with your shoulder
        to: door
        paraphrases: [Ram your shoulder into the door, Shoulder-charge the door]
        also: [Try to break the door down, Ram your way in]
  door:
    text: >-
      The door was built to keep out the Atlantic, and it keeps out you. Bosun gives you a look, and points
      his nose at the bucket again.
    reward: -1
    choices:
      - say: Free Bosun
        to: dog
        paraphrases: [Set Bosun free, Release Bosun]
        also: [Undo the dog's knot, Release the collie from the pump]
      - say: Take a longer run at it
        to: stunned
        paraphrases: [Try it with a longer run, Run at it from further back]
        also: ["Charge again, harder", Back up and ram it once more]
  stunned:
    text: Something gives, and it is your collarbone. You and the dog watch the rest of the night together.
    reward: -16
  window:
    text: >-
      You get your head and one arm through, and there you stay. It takes the blacksmith to free you, the next
      afternoon, and nobody laughs.
    reward: -16
  dog:
    text: >-
      Bosun goes straight to the bucket and knocks it over. Under it is the spare key. He has his nose to the
      crack of the door before you have picked it up.
    reward: 1
    choices:
      - say: Unlock the door
        to: hall
        paraphrases: [Get the door unlocked, Open the lock on the door]
        also: [Let yourself in with the key, Open up the tower]
      - say: Send the dog for help and wait
        to: waited
        paraphrases: [Wait while the dog goes for help, "Have the dog fetch help, and wait"]
        also: [Sit on the step while Bosun fetches someone, Wait outside for rescuers]
  waited:
    text: >-
      Bosun, who can see that the causeway is covered, sits down beside you. Help comes with the morning ebb.
    reward: -14
  hall:
    text: >-
      Inside it is black, and it reeks of paraffin. The floor is slick with it. Your fingers find the shelf by
      the door, and on it a box of matches and Morag's electric hand lamp. Somebody groans, not far away.
    choices:
      - say: Switch on the hand lamp
        to: morag
        paraphrases: [Turn the hand lamp on, Switch the lamp on]
        also: [Use the electric torch, Turn the battery lamp on]
      - say: Strike a match
        to: fire
        paraphrases: [Light a match, Get a match struck]
        also: [Light one of the matches, Get a flame going from the box]
      - say: Grope forward in the dark
        to: trapdoor
        paraphrases: [Feel your way forward in the dark, Grope ahead through the darkness]
        also: [Feel your way ahead blindly, Creep on without any light]
  fire:
    text: >-
      For a quarter of an hour, Skerrow is the brightest light on the coast. You get Morag and the dog out.
      The boats, seeing a blaze where no blaze should be, stand off into the worst of the gale.
    reward: -30
  trapdoor:
    text: >-
      Somebody has left the cistern hatch open. You hang by your elbows over cold water. Bosun has your collar
      in his teeth and is pulling backwards, towards the shelf.
    reward: -3
    choices:
      - say: Scramble out and fetch the hand lamp
        to: morag
        paraphrases: [Climb out and get the hand lamp, Scramble up and go for the lamp]
        also: [Haul yourself up and get the torch, Climb back and find the electric light]
      - say: Let go and drop
        to: cistern
        paraphrases: [Let yourself drop, Release your grip and drop down]
        also: [Fall into the water below, Release your grip]
  cistern:
    text: The water is only chest deep. The walls, however, are nine feet high and perfectly smooth.
    reward: -20
  morag:
    text: >-
      Morag lies at the foot of the stair with her leg bent wrong. "Crale's men," she says. "Never mind me."
      Her lips are blue, and she has stopped shivering, which you know is bad. There is a blanket on the
      settle and a broom in the corner. It would take two minutes.
    reward: 1
    choices:
      - say: Splint her leg and wrap her up
        set: tended
        reward: 3
        to: advice
        paraphrases: [Put a splint on her leg and cover her, Wrap her warmly and splint the leg]
        also: [Tend to her with the broom and blanket, Give your aunt first aid]
      - say: Leave her and see to the light
        to: store
        paraphrases: [Leave her there and attend to the light, "Go and deal with the light, leaving her"]
        also: [Do as she says and go on, Step past her and get to work]
      - say: Carry her up the stairs
        to: dropped
        paraphrases: [Take her upstairs in your arms, Lift her and carry her upstairs]
        also: [Lift your aunt and take her with you, Haul her upstairs on your back]
  dropped:
    text: >-
      She is heavier than you, and the steps are oily. Now there are two of you at the foot of the stair with
      a broken leg.
    reward: -15
  advice:
    text: >-
      Some colour comes back. "Listen, then. They've tipped out the paraffin and they'll have spoiled what
      they left. Trust your nose. Step over the thirteenth stair. Warm the burner before you open the valve.
      And whatever you see out there, keep her turning."
    choices:
      - say: Go to the oil store
        to: store
        paraphrases: [Head for the oil store, Make your way to the store of oil]
        also: [Head for the fuel room, Set off to find some oil]
      - say: Stay and hold her hand
        to: vigil
        paraphrases: ["Remain, holding her hand", Take her hand and stay]
        also: [Remain at your aunt's side, Sit with her through the night]
  vigil:
    text: >-
      She calls you several things, and then she weeps. She lives. She never speaks of that night again, nor
      of the two boats.
    reward: -10
  store:
    text: >-
      Three cans are left standing. The red one smells sharp and sweet, like the doctor's motor car. The green
      one has no smell at all, and salt has dried round its cap. The dented one, pushed behind the door where
      a stranger would miss it, smells just like the floor.
    choices:
      - say: Take the dented can
        reward: 2
        to: stair
        paraphrases: [Pick up the dented can, Choose the can that is dented]
        also: [Pick the battered one behind the door, Carry off the can with the dents]
      - say: Take the red can
        to: petrol
        paraphrases: [Pick up the red can, Choose the can that is red]
        also: [Pick the red one, Go with the sweet-smelling fuel]
      - say: Take the green can
        to: brine
        paraphrases: [Pick up the green can, Choose the can that is green]
        also: [Pick the green one, Go with the can that has no smell]
  petrol:
    text: >-
      A drop runs over your thumb and is gone at once, leaving the skin cold. Paraffin does not do that. Bosun
      sneezes and backs out of the room.
    reward: -1
    choices:
      - say: Swap it for the dented can
        to: stair
        paraphrases: [Exchange it for the dented one, Trade it in for the dented can]
        also: [Put it back and get the battered one, Change to the can behind the door]
      - say: Fuel is fuel, so use it
        to: blast
        paraphrases: ["Use it, since any fuel will do", "It is all fuel, so go ahead"]
        also: [Carry on with the red stuff anyway, Keep it and fill the lamp]
  blast:
    text: >-
      They find pieces of the great lens in gardens on the mainland. It is thought remarkable that you lost
      only your eyebrows.
    reward: -30
  brine:
    text: It sloshes thinly. You touch a finger to the cap and then to your tongue, and taste the sea.
    reward: -1
    choices:
      - say: Go back for the dented can
        to: stair
        paraphrases: [Return to get the dented can, Fetch the dented can instead]
        also: [Exchange it for the battered one, Fetch the can behind the door instead]
      - say: Pour it in the lamp anyway
        to: drowned_wick
        paraphrases: [Pour it into the lamp regardless, Fill the lamp with it anyway]
        also: [Use it regardless, Fill the tank with it and hope]
  drowned_wick:
    text: >-
      Sea water does not burn. By the time that you have drained and dried the pipes, there is daylight enough
      to see the wreckage by.
    reward: -15
  stair:
    text: >-
      Ninety-one steps wind up the wall. Twelve of them are as usual. On the thirteenth the lamp shows a
      little drift of fresh sawdust. In the middle of the tower hangs the hoist, a basket on a cord that has
      been cut halfway through.
    choices:
      - say: Step over the thirteenth stair
        to: watch_room
        paraphrases: [Skip the thirteenth stair, Stride over the thirteenth step]
        also: [Skip the tread with the sawdust, Stride across step thirteen]
      - say: Run up as fast as you can
        to: sawn
        paraphrases: [Run upstairs at top speed, Race up as quickly as you can]
        also: [Race to the top, Sprint up without looking]
      - say: Ride up in the hoist
        to: hoist
        paraphrases: [Take the hoist up, Go up by riding the hoist]
        also: [Get into the basket, Let the hoist lift you]
  hoist:
    text: The cord holds for thirty feet, which is the worst that it could have done.
    reward: -24
  sawn:
    text: >-
      The tread snaps. You catch the rail with one hand and the can with the other. The rail is solid iron and
      the next step is by your knee. The drop below you is the one that Morag took.
    reward: -3
    choices:
      - say: Get a knee onto the next step
        to: watch_room
        paraphrases: [Put your knee on the next step, Reach the next step with a knee]
        also: [Pull yourself up by the rail, Clamber onto the tread above]
      - say: Drop the can to free your hand
        to: spilled
        paraphrases: [Let the can fall so your hand is free, Free a hand by dropping the can]
        also: [Let the oil fall, Let go of the fuel]
  spilled:
    text: You climb to safety and listen to the last good oil on Skerrow running away between the flagstones.
    reward: -14
  watch_room:
    text: >-
      The watch room has been ransacked. Pages of the log are all over the floor, and the wireless has an axe
      in it. A ladder leads up to the lantern. Through the window the five masthead lamps are much closer, and
      are bunching like sheep.
    reward: 1
    choices:
      - say: Climb the ladder to the lantern
        to: lantern
        paraphrases: [Go up the ladder to the lantern, Take the ladder up into the lantern]
        also: [Go on up to the lamp, Take the ladder to the top]
      - say: Try to mend the wireless
        to: wireless
        paraphrases: [Attempt to repair the wireless, Have a go at mending the wireless]
        also: [Have a go at repairing the radio, Tinker with the broken set]
      - say: Read the log
        to: log
        paraphrases: [Look through the log, Have a read of the logbook]
        also: [Look through the keeper's notes, Gather the pages and study them]
  wireless:
    text: >-
      You pull out the axe. Behind it is a kind of salad of glass and wire. A trained man with a box of spares
      might do it in a week.
    reward: -1
    choices:
      - say: Give up and go to the lantern
        to: lantern
        paraphrases: [Quit and head for the lantern, Give it up and climb to the lantern]
        also: [Abandon it and climb to the lamp, Leave the set and take the ladder]
      - say: Keep working on the wires
        to: static
        paraphrases: [Carry on with the wires, Continue to work at the wiring]
        also: [Persist with the repair, Carry on fiddling with the radio]
  static:
    text: Towards four in the morning you get a faint hiss. It is the only thing that you save that night.
    reward: -14
  log:
    text: >-
      In Morag's square hand: "Lantern on Gallows Head again, third night. C. rehearsing. Wrote to the Board."
      And lower down: "Drive cord fraying. If it goes, any stout line will do, or push her round by hand, ten
      seconds to the turn."
    choices:
      - say: Go up to the lantern
        to: lantern
        paraphrases: [Climb to the lantern, Head up into the lantern]
        also: [Climb to the lamp room, Head up the ladder now]
  lantern:
    text: >-
      The great lens stands round you like a glass beehive. One storm pane has been smashed, and the gale
      howls in through it so hard that no flame could live. A wooden shutter, cut to fit, is clipped to the
      wall. A little door leads to the open gallery.
    choices:
      - say: Fit the shutter over the broken pane
        reward: 1
        to: burner
        paraphrases: [Cover the broken pane with the shutter, Put the shutter on the smashed pane]
        also: [Board up the hole, Block the wind with the shutter]
      - say: Light the lamp straight away
        to: blown_out
        paraphrases: [Light up the lamp at once, Get the lamp lit immediately]
        also: [Try for a flame at once, Skip that and start lighting up]
      - say: Go out on the gallery and wave
        to: gallery
        paraphrases: [Step onto the gallery and wave, Wave from outside on the gallery]
        also: [Step outside and signal with your arms, Wave to the boats from the balcony]
  blown_out:
    text: The wind has the first match, and the second, and the next nine. There are three left in the box.
    reward: -1
    choices:
      - say: Put up the shutter first
        to: burner
        paraphrases: [First fit the shutter, Get the shutter up before anything else]
        also: [Cover the broken pane before trying again, Stop and close off the hole]
      - say: Try the last three matches
        to: no_matches
        paraphrases: [Use the three remaining matches, Strike your last three matches]
        also: [Strike the rest of them, Use up what is left in the box]
  no_matches:
    text: One, two, three.
    reward: -14
  gallery:
    text: >-
      Nobody could see you from a mile off, in the dark. But you can see something: a steady yellow light on
      Gallows Head, right above the reef. The leading boat is starting to turn towards it. The rail is loose
      under your hands.
    reward: -1
    choices:
      - say: Get back inside and shutter the pane
        to: burner
        paraphrases: [Return inside and put the shutter on the pane, Go back in and shutter the window]
        also: [Return indoors and board up the hole, Go in again and block the wind]
      - say: Lean out and shout
        to: fell
        paraphrases: [Lean over and yell, Shout while leaning out]
        also: [Yell a warning over the rail, Hang over the edge and scream to them]
  fell:
    text: >-
      The rail goes. So do you, as far as the roof of the hen house, which saves your life and nothing else.
    reward: -28
  burner:
    text: >-
      In the sudden quiet you fill the tank. A brass plate on the burner says: WARM THE TUBE WITH SPIRIT UNTIL
      IT SINGS. COLD OIL WILL FLARE. There is a dish of spirit under the tube, and beside it the oil valve.
    choices:
      - say: Light the spirit and warm the tube
        to: warming
        paraphrases: [Ignite the spirit to heat the tube, Warm the tube by lighting the spirit]
        also: [Preheat the burner from the dish, Set the spirit burning first]
      - say: Open the oil valve wide
        to: flare
        paraphrases: [Fully open the oil valve, Turn the oil valve wide open]
        also: [Turn the fuel full on, Let the oil flow right now]
  flare:
    text: >-
      A yard of greasy flame leaps up, and soot starts to creep over the prisms. The valve is by your left
      hand. By your right is a fire bucket, full of water.
    reward: -3
    choices:
      - say: Shut the valve and start again properly
        to: warming
        paraphrases: [Close the valve and begin again properly, Shut off the valve and restart the right way]
        also: [Cut off the oil and preheat this time, Close the tap and follow the plate]
      - say: Throw the water on it
        to: cracked
        paraphrases: [Toss the water over it, Douse it with the water]
        also: [Douse the flames with the bucket, Empty the pail over the fire]
  cracked:
    text: Burning oil floats, and hot glass cracks. You learn both things in the same second.
    reward: -22
  warming:
    text: >-
      A blue flame licks round the tube. It ticks, and ticks, and is otherwise silent. Out in the dark, the
      boats are swinging one after another towards Gallows Head. Every part of you wants to open that valve.
    choices:
      - say: Wait until the tube sings
        to: singing
        paraphrases: [Wait for the tube to sing, Hold on till the tube is singing]
        also: [Hold on for the note, Be patient a little longer]
      - say: Open the valve now
        to: sooted
        paraphrases: [Open up the valve at once, Turn the valve on now]
        also: [Turn on the oil immediately, Stop waiting and let the fuel in]
  sooted:
    text: >-
      Half-warm oil spits over the mantle and the lens goes black as a kettle. The glow that gets through
      would not guide a moth.
    reward: -12
  singing:
    text: >-
      A thin, clear note, like a wet finger on a glass. The mantle above the burner is a stocking of white
      ash, so frail that a touch or a sudden gust of vapour would shatter it.
    reward: 1
    choices:
      - say: Ease the valve open gently
        to: lit
        paraphrases: [Gently open the valve, "Ease open the valve, slowly"]
        also: [Let the oil in a little at a time, Turn the tap slowly and softly]
      - say: Straighten the mantle with your fingers
        to: mantle
        paraphrases: [Use your fingers to straighten the mantle, Set the mantle straight by hand]
        also: [Adjust the ash stocking by hand, Reach in and touch up the mantle]
      - say: Spin the valve full open
        to: mantle
        paraphrases: [Spin the valve all the way, Whirl the valve fully open]
        also: [Wrench the tap all the way, Give it full pressure at once]
  mantle:
    text: >-
      It falls in a pinch of white dust. The spares are in a locked cupboard, and the key went down the steps
      in a town coat.
    reward: -12
  lit:
    text: >-
      Light! It is like standing inside a diamond. But the beams lie still on the water, and a fixed light is
      not Skerrow. The boats can see two steady lamps now, and cannot tell which is which. Below the lens, the
      clockwork's drive cord hangs cut.
    reward: 3
    choices:
      - say: Splice your rope into the clockwork
        if: rope
        reward: 3
        to: turning
        paraphrases: [Tie your rope into the clockwork, Mend the clockwork by splicing in the rope]
        also: [Replace the cut cord with Tam's line, Rig the drive with the rope you brought]
      - say: Push the lens round by hand
        to: pushing
        paraphrases: [Turn the lens by hand, Shove the lens around with your hands]
        also: [Turn the light with your own strength, Put your shoulder to the lens and walk]
      - say: Leave it shining and rest
        to: two_lights
        paraphrases: [Let it shine and take a rest, "Rest, leaving it to shine"]
        also: [Call it done and sit down, Let the beam stay as it is]
  two_lights:
    text: >-
      Three skippers guess right. The other two crews are got off the reef by breeches buoy, all but one man.
      At the inquiry you are told that you did your best.
    reward: -8
  pushing:
    text: >-
      Three tons of glass, floating on mercury, begin to move. Once it is going, it would be easy to run. But
      every skipper out there is counting under his breath, and Skerrow flashes once in ten seconds. Once in
      five is Carn Point, twenty miles south.
    choices:
      - say: Keep a slow count of ten
        to: turning
        paraphrases: [Count slowly to ten, Stick to a slow count of ten]
        also: ["Walk steadily, ten seconds a turn", Hold the proper slow pace]
      - say: Run, to make it flash faster
        to: wrong_light
        paraphrases: [Make it flash quicker by running, Run so that it flashes more often]
        also: [Spin it as quickly as possible, Speed up so they notice]
  wrong_light:
    text: >-
      The skippers count five, conclude that they are off Carn Point, and steer with great confidence for a
      harbour that is not there.
    reward: -10
  turning:
    text: >-
      The beam sweeps out over the sea, and the boats check, and come round. Then Bosun growls. Boots are
      climbing the stair, and stepping over the thirteenth tread. The hatch in the floor has a stout iron
      bolt. The axe is somewhere below it.
    reward: 2
    choices:
      - say: Bolt the hatch
        to: crale
        paraphrases: [Slide the bolt on the hatch, Get the hatch bolted]
        also: [Shoot the iron bolt, Lock the trapdoor shut]
      - say: Go down and fight
        to: fought
        paraphrases: [Climb down to fight, Head downstairs for a fight]
        also: [Climb below and take him on, Attack whoever is coming]
      - say: Hide behind the lens
        to: hid
        paraphrases: [Conceal yourself behind the lens, Go into hiding behind the lens]
        also: [Crouch out of sight, Conceal yourself and keep quiet]
  fought:
    text: >-
      He got to the axe first, and is kind enough to use the handle. The light is out again before you have
      finished falling.
    reward: -14
  hid:
    text: >-
      It is hard to hide behind something made to be seen through. Crale nods to you, and turns off the valve.
    reward: -12
  crale:
    text: >-
      The hatch jumps, and holds. "Be sensible," says Crale through the boards. "They're insured. Fifty pounds
      for ten minutes of dark. Or just open up, and we'll talk like friends." You can hear him shifting his
      grip on something heavy.
    reward: 1
    choices:
      - say: Refuse, and keep the light going
        to: fog
        paraphrases: [Say no and keep the light burning, Refuse him and leave the light on]
        also: [Tell him no and stay at your post, Turn him down flat]
      - say: Take the fifty pounds
        to: bribed
        paraphrases: [Accept the fifty pounds, Pocket his fifty pounds]
        also: [Accept the bribe, Agree to his money]
      - say: Open the hatch to talk
        to: fought
        paraphrases: [Lift the hatch for a talk, Open up the hatch and speak to him]
        also: [Unbolt it and hear him out, Let him up for a chat]
  bribed:
    text: >-
      Ten minutes is plenty. The notes are new, and you never find anything that you can bear to spend them
      on.
    reward: -30
  fog:
    text: >-
      Four boats slide in past the rock. Then a squall of sleet comes down and swallows the beam, with the
      fifth still outside: the Kittiwake, Isla's boat. No light will get through this. The fog bell's lanyard
      hangs by your head. There is also a box of red rockets, the signal for "come to me".
    reward: 1
    choices:
      - say: Ring the fog bell
        to: bell
        paraphrases: [Sound the fog bell, Set the fog bell ringing]
        also: [Pull the lanyard and sound the warning, Toll the bell for her]
      - say: Fire a red rocket
        to: rocket
        paraphrases: [Launch a red rocket, Send up one of the red rockets]
        also: [Send up a flare, Launch one of the rockets]
      - say: Turn the flame up higher
        to: glare
        paraphrases: [Raise the flame higher, Make the flame burn higher]
        also: [Make the lamp brighter, Give the burner more oil]
  rocket:
    text: >-
      Isla sees a call for help from Skerrow, and being Isla, comes straight at it. The crew scramble onto the
      rock alive. The Kittiwake, which was all that your family owned, does not.
    reward: -6
  glare:
    text: >-
      The sleet only shines back at you, a white wall. The mantle is starting to blacken at the edge. Faintly,
      you hear a voice out there calling for a sound, any sound.
    reward: -1
    choices:
      - say: Turn it down and ring the bell
        to: bell
        paraphrases: [Lower it and sound the bell, Ring the bell after turning it down]
        also: [Lower the flame and pull the lanyard, Ease off and toll a warning]
      - say: Give it everything
        to: mantle
        paraphrases: [Give it all that you have, Put everything into it]
        also: [Push the burner to its limit, Open up to maximum]
  bell:
    text: >-
      You ring until your teeth hum. Out of the sleet comes a hail, very close: "Skerrow! Which side?" The
      card by the bell reads: ONE STROKE, PASS NORTH. TWO STROKES, PASS SOUTH. To the north you can hear surf
      breaking on the reef. To the south the water is quiet.
    reward: 1
    choices:
      - say: Ring two strokes
        to: through
        paraphrases: [Sound two strokes, Give two strokes on the bell]
        also: [Strike the bell twice, Signal her to pass south]
      - say: Ring one stroke
        to: reef
        paraphrases: [Sound one stroke, Give one stroke on the bell]
        also: [Strike the bell once, Signal her to pass north]
  reef:
    text: >-
      She trusts you, and turns north. The lifeboat gets them all off, just. Isla says that anybody might have
      done the same, and goes on saying it for years.
    reward: -8
  through:
    text: >-
      A brown sail goes by beneath you, so near that you can see Isla look up. Five. Below, the boots go down
      the stair in a hurry, and forget to count. There is a crack, and a howl. Crale is hanging from the rail
      by his fingertips.
    reward: 3
    choices:
      - say: Go down and pull him up
        reward: 2
        to: dawn
        paraphrases: [Climb down and haul him up, Head down to pull him to safety]
        also: [Rescue the agent, Give Crale a hand before he falls]
      - say: Let him fall
        to: hard_dawn
        paraphrases: [Allow him to fall, Leave him to his fall]
        also: [Leave him to drop, Do nothing and watch him go]
  hard_dawn:
    text: >-
      He lasts about a minute. He will live, the doctor says later, but he remembers nothing, or says so, and
      nobody is ever charged. Grey light is coming up over a harbour with five boats in it.
    choices:
      - say: Put out the lamp and go downstairs
        to:
          - {if: tended, to: quiet_end}
          - {to: cold_end}
        paraphrases: [Extinguish the lamp and head downstairs, Go down after putting the lamp out]
        also: [Douse the light and head below, Shut off the burner and descend]
  dawn:
    text: >-
      Crale comes over the rail like a wet sack, and with Bosun standing on his chest he tells you the names
      of everyone that he paid. The sky is turning grey, but the sun is not up, and the rule on the wall says
      SUNSET TO SUNRISE. You have never been so tired.
    choices:
      - say: Keep the light until sunrise
        to:
          - {if: tended, to: keeper_end}
          - {to: cold_end}
        paraphrases: [Tend the light till sunrise, Keep the light on until the sun rises]
        also: [Stay on watch till the sun is up, See the night out at the lamp]
      - say: Lie down and sleep
        to:
          - {if: tended, to: asleep_end}
          - {to: cold_end}
        paraphrases: [Lie down for a sleep, Stretch out and go to sleep]
        also: [Close your eyes at last, Curl up on the floor for a nap]
  cold_end:
    text: >-
      All five boats are home. Morag is where you left her, and very cold. She lives, but she loses the leg,
      and the Board sends a stranger to keep Skerrow.
    reward: 2
    success: no
  quiet_end:
    text: >-
      All five boats are home, and Morag will mend. Crale opens an office further up the coast. On bad nights
      you think about the people there.
    reward: 10
  asleep_end:
    text: >-
      Isla finds you snoring under a stopped lens, and carries you down. All five boats are home. "Twenty
      minutes short," says Morag from the stretcher, but she is smiling.
    reward: 14
  keeper_end:
    text: >-
      The sun comes up on five boats in the harbour and a constable on the causeway. Morag has them set the
      stretcher down, and calls for the log. "Light exhibited until sunrise," she writes, and under "Keeper"
      she puts your name.
    reward: 20
