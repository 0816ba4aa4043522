"""All that `dialoom check` finds out about a domain file."""

from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

from dialoom.authoring.mending import load_mending
from dialoom.contracts.domain import Domain, Example, Findings
from dialoom.contracts.policy import Policy
from dialoom.contracts.talk import Occasion
from dialoom.conversation import Conversation
from dialoom.conversation.standins import Episode, as_heard, as_text, converse, dialogue_seeds
from dialoom.documents import Document, Place
from dialoom.errors import DialoomError, Mistake, Mistakes, suggest
from dialoom.evaluation import TESTING, score_policy, stream
from dialoom.files import locate
from dialoom.loading import new_policy
from dialoom.profiles import load_profile

ENOUGH_TURNS = 2000  # a long game's simulation stops early
WORRYING_LOSS = 0.2  # of success, between acts and text
WORDLESS_DIALOGUES, RELIABLE = 200, 0.97  # below that share, failures are part of the task, as in a game


@dataclass
class Report(Findings):
    examples: int = 0  # that were run
    simulation: dict[str, float] = field(default_factory=dict)
    name: str = ""
    kind: str = ""


def check(name: str | Path, occasion: Occasion, dialogues: int, seed: int = 0) -> Report:
    try:
        document = Document.read(locate(name, "domains", "domain"))
    except Mistakes as found:
        return Report(found.mistakes)
    mending = load_mending(document)
    report, domain = Report(mending.mistakes), mending.domain
    if domain is not None:
        findings = domain.examine()
        report.mistakes += mending.untouched(findings.mistakes, findings.scope)
        report.warnings += mending.untouched(findings.warnings, findings.scope)
        if not mending.mistakes:
            report.name, report.kind, report.sizes = domain.name, domain.kind, findings.sizes
        if not mending.dropped:
            policy = new_policy("rules", domain, seed=seed)
            for number, example in enumerate(domain.file.examples):
                report.mistakes += _run_example(domain, policy, example, ("examples", number), occasion)
                report.examples += 1
            if dialogues and not mending.mistakes:
                _simulate(domain, policy, occasion, dialogue_seeds(seed, dialogues), report)
    report.mistakes, report.warnings = Mistakes(report.mistakes).mistakes, Mistakes(report.warnings).mistakes
    return report


def _run_example(
    domain: Domain, policy: Policy, example: Example, place: Place, occasion: Occasion
) -> list[Mistake]:
    def wrong(*steps: str | int, message: str) -> Mistake:
        return domain.document.mistake((*place, *steps), f"example {int(place[-1]) + 1}: {message}")

    try:
        today = date.fromisoformat(example.today) if example.today else occasion.today
    except ValueError:
        problem = f"'today' should be a date such as 2027-10-01, not '{example.today}'."
        return [wrong("today", message=problem)]
    conversation = Conversation(domain, policy, Occasion(today, embeddings=occasion.embeddings))
    for number, line in enumerate(example.say):
        if conversation.last.done:
            return [wrong("say", number, message=f"the dialogue is over before '{line}'. Remove that line.")]
        reply = conversation.say(line)
    mistakes, said = [], f'The last reply was: "{" ".join(reply.text.split())}"'
    for key, expected, actual in (
        ("state", example.state, reply.status.state),
        ("result", example.result, reply.result or {}),
    ):
        for name, value in expected.items():
            if name not in actual:
                hint = suggest(name, actual)
                problem = f"the {key} has no {name}. {hint if hint.endswith('?') else said}"
                mistakes.append(wrong(key, name, message=problem))
            elif _comparable(actual[name]) != _comparable(value):
                problem = f"{name} is '{actual[name]}', not '{value}'. {said}"
                mistakes.append(wrong(key, name, message=problem))
    if _plain(example.reply) not in _plain(reply.text):
        mistakes.append(wrong("reply", message=f"the reply lacks '{example.reply}'. {said}"))
    return mistakes


def _plain(value: Any) -> str:
    return " ".join(str(value).casefold().split())


def _comparable(value: Any) -> str | float:
    try:
        return float(value) if _plain(value) != "nan" else "nan"
    except (TypeError, ValueError):
        return _plain(value)


def _simulate(domain: Domain, policy: Policy, occasion: Occasion, seeds: list[int], report: Report) -> None:
    """A user who fails in words tries again in acts, though still reading the replies.

    If that succeeds, understanding is at fault. If not, yet wordless users succeed, the wording is.
    """
    profile = load_profile(domain, error_rate=0)
    typed: list[Episode] = []
    misread: list[Episode] = []
    misled: list[Episode] = []
    try:
        for seed in seeds:
            typed.append(episode := converse(domain, policy, profile, seed, as_text, occasion))
            if not episode.success:
                again = converse(domain, policy, profile, seed, as_heard, occasion)
                (misread if again.success else misled).append(episode)
            if sum(each.turns for each in typed) > ENOUGH_TURNS:
                break
    except DialoomError as error:
        report.mistakes.append(domain.document.mistake((), f"a simulated dialogue stopped: {error}"))
        return
    report.simulation = {"dialogues": len(typed)} | {
        figure: round(sum(getattr(episode, figure) for episode in typed) / len(typed), 3)
        for figure in ("success", "reward", "turns")
    }

    def warn(failed: list[Episode], cause: str, lines: list[str]) -> None:
        sample = " / ".join(list(dict.fromkeys(lines))[:6])
        message = f"{len(failed)} of {len(typed)} simulated users succeed as acts but fail in words. {cause}"
        report.warnings.append(Mistake(domain.document.path, None, f"{message}: {sample}"))

    if len(misread) >= WORRYING_LOSS * len(typed):
        warn(misread, "Some lines are misread. One typed", [turn.line.text for turn in misread[0].exchanges])
    if len(misled) >= WORRYING_LOSS * len(typed):
        wordless = score_policy(domain, policy, profile, WORDLESS_DIALOGUES, stream(seeds[0], TESTING))
        if wordless.success >= RELIABLE:
            replies = [turn.reply.text for turn in misled[0].exchanges]
            warn(misled, "A template may leave out a name or a value. One was told", replies)
