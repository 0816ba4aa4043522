# Replies of intent domains. A domain's `say:` replaces those of the same name.
greet: Hello. What would you like?
ask: ["What would you like?", "What can I do for you?", "Could you tell me what you are after?"]
choose: ["Which one: {goals}?", "Do you mean {goals}?"]
confirm: ["Do you want {goal}?", "So, {goal}?"]
act: "Right: {goal}."
options: I know {goals}.
refused: ["All right, not {goals}.", "Understood: not {goals}."]
mistaken: Sorry about that. Not {goal}, then.
bye: Goodbye.

ask_again: ["Could you put it another way?", "A word or two is enough. Which is it?", "Please name one."]
confirm_again: ["Please say yes or no.", "Just a yes or a no will do.", "Say yes if I have it right."]
sorry: ["Sorry.", "My mistake.", "Sorry about that."]
hello: Hello.
welcome: You're welcome.
cannot_say: ["I'm afraid I can't answer that.", "That is more than I know."]
lost: ["Sorry, I didn't understand that.", "I still didn't get that.", "Sorry, I'm not following."]
too_vague: I need a little more to go on.
unknown: ["I don't know “{words}”.", "“{words}” means nothing to me so far."]
teach: If I know it by another name, say that, and I'll remember yours.
way_out: Or say “start over” or “quit”.
help: >-
  Say what you want in your own words, answer my questions with yes or no, and tell me if I get it wrong.
  You can also say “repeat”, “undo”, “start over” or “quit”.

remembering: (I remember {person}'s choices and words. /memory shows them, and /forget erases them.)
learned: I'll remember that by {words} you mean {goal}.
memory:
  nobody: I remember nothing, because I don't know who you are. Start the chat with --as NAME.
  empty: I remember nothing about {person} yet.
  heading: "What I remember about {person}, in {path}:"
  line: "  {goal}: {count} time(s)"
  words: "{line}, called {words}"
  forgotten: I have forgotten everything about {person} here.
  forgotten_part: I have forgotten “{words}”.
  not_there: I remember nothing called “{words}”. /memory shows what I do.
  show_help: Show what has been learned about you.
  forget_help: Forget a word, a goal, or with no argument everything that has been learned about you.
