"""A live game against a person."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from dialoom.acts import Act, Hypothesis, Item
from dialoom.batch import Rng
from dialoom.contracts.talk import Decide, Status, Talk, Utterance
from dialoom.language.prose import Variety
from dialoom.language.templates import fill
from dialoom.trading.game import NO_TRADE, OPPONENT, SYSTEM
from dialoom.trading.manager import TradingManager
from dialoom.trading.table import Table
from dialoom.trading.understanding import Context
from dialoom.trading.wording import wording

if TYPE_CHECKING:
    from dialoom.trading.domain import TradingDomain

SURE_OF_OFFER = 0.7  # below this, an offer is read back before it counts
SURE_OF_MOVE = 0.3  # below this, a line is taken as not understood
LEAST_SHOWN = 0.005  # of a belief
MOVES = {"affirm": "accept", "ack": "accept", "negate": "reject", "deny": "reject"}  # PyDial's names for them

_ONE = np.zeros(1, int)  # the rows of a batch of one


class TradingTalk(Talk):
    """The talk is also the referee. Its manager is told only what the system would see in a simulation."""

    def __init__(self, domain: "TradingDomain", rng: Rng) -> None:
        self.domain = domain
        self.game = domain.game
        self.book = domain.phrasebook
        self.table = Table(self.game, 1, rng)
        self.manager = TradingManager(domain, 1, masks=True)
        self.variety = Variety(rng)
        self.proposal = NO_TRADE  # the system's, while it waits for an answer
        self.doubted = NO_TRADE  # the person's, while it is read back
        self.begun: dict[str, str] = {}  # half an offer
        self.move: int | None = None  # the person's offer or pass, until the system has dealt with it
        self.countered = False  # whether the last line made an offer, whose answer is then reply enough
        self.left = False
        self.decisions = 0
        self.misses = 0
        self.requested: list[str] = []
        self.sentences: list[str] = []
        self.acts: list[Act] = []

    def open(self, decide: Decide) -> Utterance:
        self._say("welcome", Act("hello"))
        self._play_round(decide)
        return self._utterance()

    def understand(self, text: str) -> list[Hypothesis]:
        trade = self.doubted or self.proposal
        question = {role: str(name) for role, name, _ in self.book.act("", trade, OPPONENT).items if trade}
        return self.domain.understanding.read(text, Context(question, self.begun))

    def hear(self, hypotheses: Sequence[Hypothesis]) -> None:
        self.sentences, self.acts, self.requested, self.move = [], [], [], None
        meant = [h for h in hypotheses if any(act.type != "null" for act in h.acts)]
        best = max(meant, key=lambda hypothesis: hypothesis.score, default=Hypothesis((), 0))
        acts = [
            act._replace(type=MOVES.get(act.type, act.type))
            for act in best.acts
            if best.score >= SURE_OF_MOVE
        ]
        if not self.proposal and any(act.type in ("offer", "unknown") for act in acts):
            acts = [act for act in acts if act.type not in ("accept", "reject")]  # they only lead up to it
        self.countered = any(act.type == "offer" for act in acts) or bool(self.doubted)
        understood = [self._take(act, best.score, meant) for act in acts]
        self.misses = 0 if any(understood) else self.misses + 1
        if self.misses:
            apologies = wording("not_understood")
            self._write(apologies[min(self.misses, len(apologies)) - 1], Act("apologise"))

    def reply(self, decide: Decide) -> Utterance:
        if self.left:
            self._say("bye", Act("bye"))
        elif self.move is not None:
            self._answer(self.move, decide)
            self._play_round(decide)
        elif self.table.over[0]:
            self._end()
        else:
            self._prompt()
        return self._utterance()

    def overhear(self, acts: Sequence[Act]) -> None:
        """A log states the person's hand each round. Of the system's, it shows only what is on offer."""
        table, names = self.table, self.game.names
        trades = {act.type: self._trade(*self._terms(act).values()) for act in acts}
        counts = {(a.type, i.slot): _count(i.value) for a in acts for i in a.items}
        hand = table.hands[0, OPPONENT]
        if (number := counts.get(("round", "number"), 0)) > table.round[0]:
            self.manager.note_trade(np.array([trades.get("accept", NO_TRADE)]), table.hands[:, SYSTEM])
            self.manager.note_round(np.ones(1, bool), table.hands[:, SYSTEM])
            table.round[0], hand = number, [counts.get(("hold", name), 0) for name in names]
        self.proposal = trades.get("offer", NO_TRADE)
        table.lay(np.array([[self.game.effects[self.proposal] < 0, hand]]))

    def status(self) -> Status:
        names, table = self.game.names, self.table
        belief = {
            name: {
                str(level): round(float(chance), 4)
                for level, chance in enumerate(row)
                if chance >= LEAST_SHOWN
            }
            for name, row in zip(names, self.manager.belief.chances[..., 0], strict=True)
        }
        hands = [dict(zip(names, hand, strict=True)) for hand in table.hands[0].tolist()]
        goal = {
            name: count
            for name, count in zip(names, self.game.goals[OPPONENT].tolist(), strict=True)
            if count
        }
        result = {"winner": self._winner(), "person": hands[OPPONENT], "system": hands[SYSTEM]}
        over = bool(table.over[0])
        extras = {"goal": goal, "round": min(int(table.round[0]), self.game.file.rounds)}
        return Status(
            hands[OPPONENT], belief, self.requested, over or self.left, result if over else None, extras
        )

    def help(self) -> str:
        return " ".join(fill(text, self._facts()) for text in (wording("answers")["hand"], wording("help")))

    # The person's moves

    def _take(self, act: Act, score: float, hypotheses: list[Hypothesis]) -> bool:
        """Returns whether the act means anything here."""
        if act.type == "request":
            topics = [item.slot for item in act.items if item.slot in wording("answers")]
            self.requested += topics
            guess = self.book.amounts(self.manager.belief.chances[..., 0].argmax(axis=1))
            for topic in topics:
                self._write(wording("answers")[topic], Act("inform", (Item(topic),)), guess=guess)
            return bool(topics)
        if act.type == "bye":
            self.left = True
        elif act.type in ("hello", "thankyou"):
            self._say(act.type)
        elif act.type not in ("accept", "reject", "pass", "offer", "unknown"):
            return False
        elif self.move is None and not self.table.over[0]:
            self._move(act, score, hypotheses)
        return True

    def _move(self, act: Act, score: float, hypotheses: list[Hypothesis]) -> None:
        doubted, begun = self.doubted, self.begun
        self.doubted, self.begun = NO_TRADE, {}
        if act.type == "unknown":
            self._refuse("unknown", word=next((item.value for item in act.items if item.value), ""))
        elif act.type == "offer":
            self._offer(act, begun, score, hypotheses)
        elif doubted and act.type == "accept":
            self._put_forward(doubted, hypotheses=[])
        elif (doubted or begun) and act.type == "reject":
            self._say("rejected")
        elif self.proposal:
            self._settle(act.type == "accept", _share(hypotheses, "accept"))
        elif act.type == "accept":
            self._refuse("no_offer")
        else:
            self._put_forward(NO_TRADE, hypotheses)

    def _offer(self, act: Act, begun: dict[str, str], score: float, hypotheses: list[Hypothesis]) -> None:
        """A slip costs nothing: it is explained, and the turn stays with the person."""
        named = self._terms(act)
        terms = begun | {role: names[0] for role, names in named.items() if names}
        counts = {item.value for item in act.items if item.slot == "count"}
        if strangers := [name for names in named.values() for name in names if name not in self.game.names]:
            self._refuse("unknown", word=strangers[0])
        elif counts - {"1"} or max(map(len, named.values())) > 1:
            self._refuse("one_for_one")
            if not self.proposal and max(map(len, named.values())) == 1:  # so that `just one, then` will do
                trade = self._trade(named["get"], named["give"])
                self.doubted = trade if self.table.hands[0, OPPONENT, self.game.gets[trade]] else NO_TRADE
        elif "give" in terms and not self.table.hands[0, OPPONENT, self.game.names.index(terms["give"])]:
            self._refuse("you_lack", resource=self.book.plurals[self.game.names.index(terms["give"])])
            self.begun = begun
        elif len(terms) < 2:
            self.begun = terms
        elif terms["give"] == terms["get"]:
            self._refuse("same_resource", resource=terms["give"])
        elif score < SURE_OF_OFFER:
            self.doubted = self._trade([terms["get"]], [terms["give"]])
        else:
            self._put_forward(self._trade([terms["get"]], [terms["give"]]), hypotheses)

    def _put_forward(self, trade: int, hypotheses: list[Hypothesis]) -> None:
        if self.proposal:  # the same terms accept the system's offer, and any others turn it down
            agreed = trade == self.proposal
            self._settle(agreed, float(agreed))
            if agreed:
                return
        scores = np.zeros((1, self.game.trades), np.float32)
        for move in range(self.game.trades):
            act = self.book.act("offer", move, OPPONENT) if move else Act("pass")
            scores[0, move] = sum(hypothesis.score for hypothesis in hypotheses if act in hypothesis.acts)
        scores[0, trade] = scores[0, trade] or 1 - scores.sum()
        self.manager.note_offer(scores + (1 - scores.sum()) / self.game.trades, np.array([trade]))
        self.move = trade

    def _settle(self, agreed: bool, score: float) -> None:
        """Take the person's answer to the system's offer."""
        trade, self.proposal = self.proposal, NO_TRADE
        traded = self.table.swap(np.array([trade * agreed]))
        self.manager.proposal = np.array([trade])
        self.manager.note_reply(np.array([score if traded[0] or not agreed else 0], np.float32))
        self.manager.note_trade(traded, self.table.hands[:, SYSTEM])
        if traded[0]:
            self._say("accepted", self.book.act("traded", trade), **self.book.terms(trade))
            if not self.table.over[0]:
                self._say("hand_and_need")
        elif agreed:
            self._refuse("you_lack", resource=self.book.plurals[self.game.gets[trade]])
        elif not self.countered:
            self._say("rejected")

    def _terms(self, act: Act) -> dict[str, list[str]]:
        spelled = {name.casefold(): name for name in self.game.names}
        return {
            role: [spelled.get(i.value.casefold(), i.value) for i in act.items if i.slot == role and i.value]
            for role in ("give", "get")
        }

    def _trade(self, gives: list[str], gets: list[str]) -> int:
        """The trade with these sides, seen from the system's, if there is one."""
        numbers = [self.game.names.index(name) for name in gives[:1] + gets[:1] if name in self.game.names]
        return self.game.trade(*numbers) if len(set(numbers)) == 2 else NO_TRADE

    # The system's moves

    def _decide(self, decide: Decide) -> int:
        self.decisions += 1
        action = decide(self.manager.observe())
        self.manager = self.manager.take(_ONE)
        return int(self.manager.say(np.array([action]))[0])

    def _answer(self, trade: int, decide: Decide) -> None:
        self.move = None
        if not trade:
            return
        traded = self.table.swap(np.array([trade * (self._decide(decide) == trade)]))
        self.manager.note_trade(traded, self.table.hands[:, SYSTEM])
        if traded[0]:
            self._say("accept", self.book.act("accept", trade), **self.book.terms(trade))
        elif self.table.hands[0, SYSTEM, self.game.gives[trade]]:
            self._say("reject", Act("reject"), **self.book.terms(trade))
        else:
            self._say("i_lack", Act("reject"), resource=self.book.plurals[self.game.gives[trade]])

    def _play_round(self, decide: Decide) -> None:
        table = self.table
        if not table.over[0]:
            before = table.hands[0, OPPONENT]
            table.deal(np.ones(1, bool))
            self.manager.note_round(np.ones(1, bool), table.hands[:, SYSTEM])
            change = table.hands[0, OPPONENT] - before
            news = "gain" if change.sum() > 0 else "lose" if change.any() else "same"
            if table.round[0] <= self.game.file.rounds:
                begun = Act("round", (Item("number", str(table.round[0])),))
                self._say(news, begun, change=self.book.amounts(abs(change)))
                self.acts.append(self.book.holdings(table.hands[0, OPPONENT]))
        if table.over[0]:
            self._end()
            return
        self._say("hand_and_need")
        self.proposal = self._decide(decide)
        if self.proposal:
            self._say("offer", self.book.act("offer", self.proposal), **self.book.terms(self.proposal))
        else:
            self._say("pass", Act("pass"))
            self._prompt()

    def _prompt(self) -> None:
        if self.doubted:
            self._say("confirm", self.book.act("confirm", self.doubted), **self.book.terms(self.doubted))
        elif self.begun:
            ((role, name),) = self.begun.items()
            piece, missing = (
                self.book.amount(self.game.names.index(name)),
                "get" if role == "give" else "give",
            )
            self._say(f"ask_{missing}", Act("request", (Item(missing),)), gives=piece, gets=piece)
        elif self.proposal:
            self._say("your_answer", self.book.act("offer", self.proposal), **self.book.terms(self.proposal))
        else:
            self._say("your_turn", Act("request", (Item("offer"),)))

    def _end(self) -> None:
        held = self.book.amounts(self.table.hands[0, SYSTEM])
        winner = self._winner()
        self._write(wording("endings")[winner], Act("bye", (Item("winner", winner),)), system_hand=held)

    def _winner(self) -> str:
        return "system" if self.table.won[0] else "person" if self.table.lost[0] else "draw"

    # Words

    def _refuse(self, reason: str, **values: Any) -> None:
        self._say(reason, Act("refuse", (Item("reason", reason),)), **values)

    def _say(self, key: str, act: Act | None = None, **values: Any) -> None:
        self._write(self.variety.pick(wording(key)), act, **values)

    def _write(self, template: str, act: Act | None, **values: Any) -> None:
        self.sentences.append(fill(template, self._facts() | values))
        self.acts += [act] if act else []

    def _facts(self) -> dict[str, str]:
        """What any sentence may mention. The system's hand is not among it."""
        book, game, hand = self.book, self.game, self.table.hands[0, OPPONENT]
        missing = game.goals[OPPONENT] - hand
        wanted = int(missing.argmax())
        spare = min(
            (at for at in range(len(hand)) if at != wanted), key=lambda at: (not hand[at], missing[at])
        )
        return book.facts | {
            "round": str(self.table.round[0]),
            "rounds": str(game.file.rounds),
            "hand": book.amounts(hand),
            "need": book.amounts(missing),
            "example": fill(wording("example"), {"gives": book.amount(wanted), "gets": book.amount(spare)}),
        }

    def _utterance(self) -> Utterance:
        return Utterance(" ".join(filter(None, self.sentences)), tuple(self.acts))


def _count(value: str | None) -> int:
    return int(value) if value and value.isdecimal() and len(value) < 5 else 0


def _share(hypotheses: list[Hypothesis], move: str) -> float:
    """The share of the scores that goes to readings with this move."""
    scores = [(any(MOVES.get(a.type, a.type) == move for a in h.acts), h.score) for h in hypotheses]
    return sum(score for has, score in scores if has) / sum(score for _, score in scores)
