"""One agenda-based user in a live conversation, where they go by the words of each reply."""

import numpy as np

from dialoom.acts import Hypothesis
from dialoom.batch import Rng
from dialoom.contracts.simulator import Line, StandIn
from dialoom.simulators.slots.sentences import Sentences
from dialoom.simulators.slots.user import AgendaUser
from dialoom.slots.domain import SlotsDomain
from dialoom.slots.live.notation import NOT_AVAILABLE
from dialoom.slots.live.shortlist import ONLY
from dialoom.slots.moves import System, SystemMoves
from dialoom.slots.ontology import Field, Mode, fold
from dialoom.slots.speaking.labels import feature, yes_or_no
from dialoom.slots.talk import SlotsTalk


class SlotsStandIn(StandIn):
    """Mishearing spoils only what is `heard`: the text is what was meant."""

    def __init__(self, user: AgendaUser, domain: SlotsDomain, rng: Rng) -> None:
        self.user = user
        self.layout = domain.layout
        self.rng = rng
        self.tallies = {}
        self._replies = ""  # all that has been said to them, folded

    def answer(self, talk: SlotsTalk) -> Line | None:
        opening, said = not self._replies, self._perceived(talk)
        reaction = self.user.react(said)
        self.reward += 0 if opening else float(reaction.reward[0])
        self.success = bool(reaction.success[0])
        if reaction.done[0]:
            return None
        part, move, heard = self.layout.parts[said.part[0]], self.user.agenda.move, self.user.heard()
        hypotheses = [
            Hypothesis(talk.live.notation.user_acts(heard.moves, at, part), score)
            for at, score in enumerate(heard.score.tolist())
        ]
        text = Sentences(talk.live.notation, part, said, self.rng).of(move)
        return Line(talk.live.notation.user_acts(move, 0, part), text, hypotheses)

    def _perceived(self, talk: SlotsTalk) -> SystemMoves:
        """The system's move, less whatever its words fail to get across."""
        said, words, goal = talk.said.take(ONLY), fold(talk.last.text), self.user.agenda.goal[0]
        self._replies += f"{words}\n"
        phrasing, codebook = talk.speaker.phrasing, talk.live.codebook
        # Wishes that sound alike are alike, as two windows may.
        for codes in (said.values[0], said.agreed[0]):
            for slot, wish in talk.live.notation.wishes(codes * (codes >= codebook.size)).items():
                if phrasing.value(slot, wish) == phrasing.value(slot, codebook.wish(slot, goal[slot.index])):
                    codes[slot.index] = goal[slot.index]

        part, row = self.layout.parts[said.part[0]], int(said.row[0])
        if row < 0 or part.key is None:
            return said

        def is_in(text: str, field: Field) -> bool:
            cell = phrasing.cell(field, row).removesuffix(".") or NOT_AVAILABLE
            return fold(cell if yes_or_no(field, cell) is None else feature(field).text) in text

        for index in np.flatnonzero(said.told[0]):
            field = self.layout.ontology.fields[index]
            said.told[0, index] = (
                not field.column or is_in(words, field) or field.cells[row].casefold() in words
            )
        naming = [part.key] if part.mode == Mode.SEARCH else [part.key, *part.info]
        if not any(is_in(self._replies, field) for field in naming):
            said = talk.manager.blank()
            said.type[0] = System.PARDON
        return said
