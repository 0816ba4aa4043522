# Fitted for base.en on 149 spoken turns: 14 dialogues of flights at 10 dB, and 14 of wheelchair at 5 dB.
format: 1
sharpness: 1.332
doubt: -3.098
doubt_per_word: -0.107
