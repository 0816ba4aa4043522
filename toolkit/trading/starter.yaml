# A trading game: two players swap resources one for one, and the first to hold their goal wins.
name: market
kind: trading
about: Swap goods at a market until one of you has filled their basket.

resources:
  apple:
  loaf: {synonyms: [bread]}
  fish: {plural: fish}
  egg:
  cheese: {weight: 0.5}     # luck picks it half as often as the others

system:                     # the side that the policy plays
  goal: {apple: 3, loaf: 2, egg: 2}
opponent:                   # your side in a chat, and the simulated adversary's in training
  goal: {apple: 2, fish: 3, cheese: 2}
  hand: {apple: 1, loaf: 1, fish: 1, egg: 1, cheese: 1}   # one of each is the default
  temperament: {accepts: 0.9, obliges: 0.05, offers: 0.8}  # chances: good deals, bad deals, making offers

updates: [2, 1, -1]         # each round, one resource of each player changes by one of these
rewards: {win: 1000, draw: 500, loss: -100}

examples:
  - say: [what do you need]
    reply: 3 apples
