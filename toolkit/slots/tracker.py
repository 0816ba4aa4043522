"""The belief tracker: weighs every entry of an n-best list by how well it fits, then mixes their effects."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from dialoom.batch import Array, Batch
from dialoom.slots.belief import Belief
from dialoom.slots.codebook import ANY, UNKNOWN, Codebook
from dialoom.slots.layout import Layout
from dialoom.slots.moves import Heard, System, SystemMoves, User, UserMoves, among
from dialoom.slots.ontology import Mode

UNHEARD = 0.6  # how well "none of these" fits, where an ordinary hypothesis fits 1
CHANGE = 0.2  # the chance that a wish which is stated again has changed
CASTING = 0.3  # the least commonness of a value that is tried instead of another
SILENCE = 5  # how many times likelier a stated value becomes when it draws no objection


def _fits() -> Array:
    """[system act, user act]: how much likelier people are to say it there than a recogniser to invent it."""
    fits = np.full((len(System), len(User)), 0.05, np.float32)
    fits[:, [User.INFORM, User.BYE]] = 1, 4
    fits[:, User.NULL] = UNHEARD
    fits[System.HELLO, User.HELLO] = 2
    questions = [System.REQUEST, System.APOLOGISE, System.SELECT, System.IMPLICIT]
    statements = [
        System.IMPLICIT,
        System.CONFIRM,
        System.OFFER,
        System.REVIEW,
        System.NO_MATCH,
        System.NO_OTHERS,
    ]
    offers = [System.OFFER, System.NO_OTHERS, System.REVIEW]
    for system_acts, user_fits in (
        (questions, {User.REQUEST: 0.3}),
        (statements, {User.NEGATE: 1, User.DENY: 4, User.CONFIRM: 0.3}),
        ([System.CONFIRM, System.REVIEW], {User.AFFIRM: 12}),
        (offers, {User.REQUEST: 2, User.REQALTS: 1.5, User.THANKYOU: 1, User.ACK: 1, User.CONFIRM: 0.5}),
        ([System.NO_MATCH], {User.REQALTS: 3}),
        ([System.REQMORE], {User.REQUEST: 2, User.NEGATE: 4, User.AFFIRM: 0.5, User.CONFIRM: 0.5}),
    ):
        fits[np.ix_(system_acts, list(user_fits))] = list(user_fits.values())
    fits[System.PARDON] = fits.mean(axis=0)
    return fits


FITS = _fits()


class Tracker(Batch):
    """What each user wants, and what they did in their last turn."""

    def __init__(self, layout: Layout, codebook: Codebook, size: int) -> None:
        self.layout = layout
        self.codebook = codebook
        self.belief = Belief.blank(size, len(layout.slots))
        self.asked = np.zeros((size, len(layout.ontology.fields)), np.float32)  # questions still to answer
        # The rest are probabilities for the last turn alone, [dialogue] unless stated.
        self.acts = np.zeros((size, len(User)), np.float32)  # [dialogue, type of act]
        self.clarity = np.zeros(size, np.float32)  # the best score in the list
        self.consent = np.zeros(size, np.float32)  # a plain yes
        self.refusal = np.zeros(size, np.float32)  # a plain no
        self.named_row = np.full(size, -1)  # the row most likely named, if any
        self.naming = np.zeros(size, np.float32)

    def update(self, heard: Heard, said: SystemMoves, offered: Array) -> None:
        """`said` is what the user answered; `offered` is [dialogue, k] rows that they have heard of."""
        moves = self._in_context(heard, said)
        entry, slot = np.nonzero(moves.values)
        is_wish = moves.type[entry] != User.CONFIRM
        entry, slot = entry[is_wish], slot[is_wish]
        weight = self._weigh(replace(heard, moves=moves), entry, slot, said, offered)

        size, dialogue = len(said.type), heard.dialogue
        plain = np.bincount(entry, minlength=len(weight)) + (moves.denied != UNKNOWN) + (moves.row >= 0) == 0
        self.acts = _sum(dialogue * len(User) + moves.type, weight, size * len(User)).reshape(size, -1)
        self.clarity = np.zeros(size, np.float32)
        np.maximum.at(self.clarity, dialogue, heard.score.astype(np.float32))
        unreserved = (moves.type == User.AFFIRM) & (moves.asks[:, 0] < 0)
        self.consent = _sum(dialogue, weight * unreserved, size)
        self.refusal = _sum(dialogue, weight * (plain & among(moves.type, User.NEGATE, User.DENY)), size)
        self._note_questions(moves, dialogue, weight)
        self._note_names(moves, dialogue, weight)
        self._note_denials(moves, dialogue, weight, said)
        self._note_wishes(replace(heard, moves=moves, score=weight), entry, slot, said)

    def _in_context(self, heard: Heard, said: SystemMoves) -> UserMoves:
        """Give "any", and a yes or no to a yes/no question, the slot that was asked about."""
        moves, asked = heard.moves, said.slot[heard.dialogue]
        answer = np.select(
            [moves.indifferent, moves.type == User.AFFIRM, moves.type == User.NEGATE],
            [ANY, self.codebook.yes[asked], self.codebook.no[asked]],
        )
        at = np.flatnonzero((asked >= 0) & (answer != UNKNOWN))
        at = at[moves.values[at, asked[at]] == UNKNOWN]
        # "No, Friday" after an implicit confirmation corrects; it does not answer the question that followed.
        restated = (moves.values[at] != UNKNOWN) & (said.values[heard.dialogue[at]] != UNKNOWN)
        at = at[~((moves.type[at] == User.NEGATE) & restated.any(axis=1))]
        moves = replace(moves, values=moves.values.copy(), type=moves.type.copy())
        moves.values[at, asked[at]] = answer[at]
        moves.type[at] = np.where(moves.indifferent[at], moves.type[at], User.INFORM)
        # A yes or no is hard to mistake for its opposite, unlike one value for another.
        moves.indifferent = np.zeros_like(moves.indifferent)
        moves.indifferent[at] = True
        return moves

    def _weigh(self, heard: Heard, entry: Array, slot: Array, said: SystemMoves, offered: Array) -> Array:
        """[entry]: the probability that it is what the user said."""
        layout, moves, dialogue = self.layout, heard.moves, heard.dialogue
        fit = FITS[said.type[dialogue], moves.type]
        booking = (said.type == System.OFFER) & (layout.mode[said.part] == Mode.BOOKING)
        fit[booking[dialogue] & (moves.type == User.AFFIRM)] = FITS[System.REVIEW, User.AFFIRM]
        fit[moves.indifferent] *= 6

        codes, owner = moves.values[entry, slot], dialogue[entry]
        chance, mentioned = self.belief.lookup(owner * len(layout.slots) + slot, codes)
        commonness = np.where(
            codes == ANY, layout.any_commonness[slot], layout.commonness.take(codes, mode="clip")
        )
        challenged = said.values[owner, slot] != UNKNOWN
        change = np.where(challenged, 2 * CHANGE, CHANGE)
        # "How about ..." announces a change, and people who cast about also try what the table lacks.
        casting = moves.type[entry] == User.REQALTS
        change[casting], commonness[casting] = 1, commonness[casting].clip(CASTING)
        expected = chance * self.codebook.count[slot] + commonness * (1 - mentioned + change * mentioned)
        relevance = np.where(
            slot == said.slot[owner], 1.5, np.where(layout.part_of[slot] == said.part[owner], 1, 0.2)
        )
        contrary = (said.values[owner, slot] == codes) & among(moves.type[entry], User.NEGATE, User.DENY)
        relevance[contrary] = 0.05  # "no, this" about the very value that was stated
        fit *= np.exp(_sum(entry, np.log(relevance * expected.clip(0.02, 4)), len(fit)))

        named = np.flatnonzero(moves.row >= 0)
        fit[named] *= np.where((offered[dialogue[named]] == moves.row[named, None]).any(axis=1), 3, 0.02)

        weight = heard.score * fit
        unheard = (1 - _sum(dialogue, heard.score, len(said.type))).clip(0, 1).round(5)
        evidence = _sum(dialogue, weight, len(said.type)) + UNHEARD * unheard
        return weight / np.maximum(evidence, 1e-30)[dialogue]

    def _note_questions(self, moves: UserMoves, dialogue: Array, weight: Array) -> None:
        entry, question = np.nonzero(moves.asks >= 0)
        cells = dialogue[entry] * self.asked.shape[1] + moves.asks[entry, question]
        np.add.at(self.asked.reshape(-1), cells, weight[entry].astype(np.float32))
        np.minimum(self.asked, 1, out=self.asked)

    def _note_names(self, moves: UserMoves, dialogue: Array, weight: Array) -> None:
        named = np.flatnonzero(moves.row >= 0)
        named = named[weight[named].argsort()]  # the likeliest is written last
        self.named_row = np.full_like(self.named_row, -1)
        self.named_row[dialogue[named]] = moves.row[named]
        named = named[moves.row[named] == self.named_row[dialogue[named]]]
        self.naming = _sum(dialogue[named], weight[named], len(self.naming))

    def _note_denials(self, moves: UserMoves, dialogue: Array, weight: Array, said: SystemMoves) -> None:
        slots = len(self.layout.slots)
        # A plain no is aimed at what was to be confirmed, the less certain values the more.
        refused = np.flatnonzero((self.refusal > 0.01) & among(said.type, System.CONFIRM, System.IMPLICIT))
        if len(refused):
            at, slot = np.nonzero(said.values[refused])
            cells, codes = refused[at] * slots + slot, said.values[refused[at], slot]
            doubt = 1.05 - self.belief.lookup(cells, codes)[0]
            blame = doubt / _sum(at, doubt, len(refused))[at]
            self.belief.doubt(cells, codes, self.refusal[refused[at]] * blame)
        denying = np.flatnonzero(moves.denied)
        if len(denying):
            denying = denying[weight[denying].argsort()]
            held = self.belief.codes[dialogue[denying]]
            at, slot, _ = np.nonzero(held == moves.denied[denying, None, None])
            denying = denying[at]
            # Where the right value is given too, that alone displaces the wrong one.
            alone = weight[denying] * (moves.values[denying, slot] == UNKNOWN)
            self.belief.doubt(dialogue[denying] * slots + slot, moves.denied[denying], alone)

    def _note_wishes(self, weighed: Heard, entry: Array, slot: Array, said: SystemMoves) -> None:
        moves, weight, shape = weighed.moves, weighed.score, said.values.shape
        cells = weighed.dialogue[entry] * shape[1] + slot
        informed = _sum(cells, weight[entry], said.values.size).reshape(shape)

        # What was stated gains from a yes, and less from any answer that lets it pass.
        affirms = moves.type == User.AFFIRM
        passes = ~affirms & ~among(moves.type, User.NULL, User.NEGATE, User.DENY, User.REPEAT, User.REQMORE)
        corrections = _sum(entry, said.values.take(cells) != UNKNOWN, len(weight)) > 0
        stated = np.flatnonzero(said.values)
        owner, codes = stated // shape[1], said.values.take(stated)

        def unless_informed(entries: Array) -> Array:
            overruled = _sum(cells, (weight * entries)[entry], said.values.size)[stated]
            return _sum(weighed.dialogue, weight * entries, shape[0])[owner] - overruled

        lift = (SILENCE - 1) * self.belief.lookup(stated, codes)[0]
        tacit = lift / (1 + lift) * unless_informed(passes & ~corrections)
        support = np.zeros(shape, np.float32)
        support.reshape(-1)[stated] = unless_informed(affirms) + tacit

        self.belief.fade(informed + support)
        self.belief.add(stated, codes, support.take(stated))
        bounds = np.searchsorted(weighed.rank[entry], np.arange(weighed.rank.max(initial=0) + 2))
        for start, stop in pairwise(bounds):  # one rank at a time keeps the cells distinct
            if stop > start:
                at = entry[start:stop]
                self.belief.add(cells[start:stop], moves.values[at, slot[start:stop]], weight[at])


def _sum(groups: Array, amounts: Array, size: int) -> Array:
    return np.bincount(groups, amounts, size).astype(np.float32)
