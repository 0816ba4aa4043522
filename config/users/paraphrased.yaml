about: Stories with every choice reworded by a paraphrase that training never shows.
extends: clean
story: {paraphrased: 1}
