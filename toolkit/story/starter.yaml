# A story. Play it with `dialoom chat`, and look for dead links and traps with `dialoom check`.
name: orchard
kind: story
about: Bring home apples from next door.
step_reward: -0.1              # paid for every choice

flags:                         # each starts unset; its sentence is shown while it is set
  ladder: You are carrying a ladder.

scenes:                        # the story starts at the first one
  yard:
    text:
      - Your neighbour has said that you may pick her apples. They hang high, and the boughs look brittle.
      - {if: not ladder, text: A ladder leans against the shed.}
    choices:
      - {say: Take the ladder, if: not ladder, set: ladder, paraphrases: [Pick up the steps]}
      - {say: Walk to the apple tree, to: tree, paraphrases: [Go next door]}
  tree:
    text: The best apples are at the very top.
    choices:
      - {say: Use the ladder, if: ladder, to: basket}
      - {say: Climb the boughs, to: {fall: 0.7, basket: 0.3}}   # one is drawn, by weight
      - {say: Return to the yard, to: yard}
  # A scene's reward is paid on entering it. A scene without choices ends the story.
  basket: {text: You come down with a full basket., reward: 10}
  fall: {text: A bough snaps. No pie tonight., reward: -10}
