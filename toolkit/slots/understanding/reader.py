"""Runs the stages of understanding, and scores the result."""

from collections.abc import Mapping
from functools import cached_property
from itertools import accumulate

from dialoom.acts import Act, Hypothesis
from dialoom.slots.ontology import Field, Ontology
from dialoom.slots.understanding.context import Context
from dialoom.slots.understanding.guesses import (
    Paraphrases,
    doubts,
    enquiries,
    longer_names,
    uncounted,
    unserved,
)
from dialoom.slots.understanding.indifference import indifference
from dialoom.slots.understanding.lexicon import Lexicon
from dialoom.slots.understanding.mentions import find_mentions
from dialoom.slots.understanding.questions import questions
from dialoom.slots.understanding.recognition import SHARPNESS, odds
from dialoom.slots.understanding.replies import replies, role_named
from dialoom.slots.understanding.roles import give_roles, link_lists
from dialoom.slots.understanding.sentence import Finding, Sentence, sure
from dialoom.slots.understanding.stances import take_stances
from dialoom.slots.understanding.statements import statements
from dialoom.slots.understanding.stays import count_nights

MOST_MENTIONS = 16  # in one line; the work grows faster than their number


class Understanding:
    def __init__(self, ontology: Ontology) -> None:
        self.ontology = ontology

    @cached_property
    def _lexicon(self) -> Lexicon:
        return Lexicon(self.ontology)

    @cached_property
    def _paraphrases(self) -> Paraphrases:
        return Paraphrases(self._lexicon)

    def grades(self, told: Field) -> list[str]:
        """A choice's values from least to most, if they have an order."""
        return self._lexicon.nature[told].grades

    def read(self, text: str, context: Context) -> list[Hypothesis]:
        """Readings of a line, likeliest first. Their scores sum to 1; `null()` is nothing understood."""
        sentence = Sentence(text, self._lexicon, context)
        sentence.mentions = find_mentions(sentence)[:MOST_MENTIONS]
        if role := role_named(sentence):
            return _hypotheses([role])
        findings = [*longer_names(sentence), *enquiries(sentence)]
        link_lists(sentence)
        take_stances(sentence)
        give_roles(sentence)
        count_nights(sentence)
        findings += indifference(sentence)
        findings += statements(sentence)
        findings += questions(sentence)
        if context.embeddings and not findings and (proposal := self._paraphrases.propose(sentence)):
            findings.append(proposal)
        findings += doubts(findings, self._lexicon)
        findings += unserved(sentence, _likeliest(findings))
        findings += uncounted(sentence)
        return _hypotheses([*replies(sentence, _likeliest(findings)), *findings] or _bare_purpose(sentence))

    def read_list(self, texts: Mapping[str, float], context: Context) -> list[Hypothesis]:
        """Readings of a recogniser's scored guesses. Those that suit the dialogue gain from the others."""
        readings = {text: self.read(text, context) for text in texts}
        weights = {
            text: score**SHARPNESS * sum(share * odds(acts, context) for acts, share in readings[text])
            for text, score in texts.items()
        }
        scale = sum(texts.values()) / (sum(weights.values()) or 1)
        return [
            Hypothesis(acts, share * weights[text] * scale)
            for text in texts
            for acts, share in readings[text]
        ]


def _bare_purpose(sentence: Sentence) -> list[Finding]:
    """`I'm looking for a restaurant`, and `is it quiet?` where no column says, are no noise."""
    context = sentence.context
    presenting = context.offering or len(context.checked) > 1
    if not presenting and (sentence.marked("part") or sentence.said("purpose")):
        return [sure("inform")]
    enquires = sentence.said("enquiry", within=(0, 2)) and len(sentence) > 2
    asks = enquires or sentence.said("verify", "wonder", "is_there")
    return [sure("untold")] if asks and (presenting or context.wishes) else []


def _likeliest(findings: list[Finding]) -> list[Act]:
    return [finding[0][0] for finding in findings if finding]


def _hypotheses(findings: list[Finding]) -> list[Hypothesis]:
    """The fewest whole readings in which each act keeps its score.

    Each finding's rivals are laid end to end from 0 to 1, and the line is cut wherever any of them ends.
    """
    ends = [
        [(round(end, 6), act) for end, (act, _) in zip(accumulate(s for _, s in f), f, strict=True)]
        for f in findings
    ]
    readings: dict[tuple[Act, ...], float] = {}
    previous = 0.0
    for cut in sorted({1.0, *(min(end, 1.0) for rivals in ends for end, _ in rivals)}):
        standing = (next((act for end, act in rivals if end >= cut), None) for rivals in ends)
        acts = tuple(dict.fromkeys(filter(None, standing))) or (Act("null"),)
        readings[acts] = round(readings.get(acts, 0) + cut - previous, 6)
        previous = cut
    return sorted((Hypothesis(*reading) for reading in readings.items()), key=lambda h: -h.score)
