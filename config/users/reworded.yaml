about: Stories with every choice in loose wording that shares few words with it.
extends: paraphrased
story: {loosely: yes}
