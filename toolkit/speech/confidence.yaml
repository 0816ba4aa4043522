format: 1
sharpness: 1.0
doubt: -3.0
doubt_per_word: -0.3
