"""The experiment file."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from dialoom.documents import Schema
from dialoom.documents.lists import Phrases, by_name, listed_phrases


def _labelled(name_key: str, *others: str) -> BeforeValidator:
    """Accept a list of names, or labels that map to nothing, a name or the full keys."""

    def spell_out(entries: Any) -> Any:
        entries = by_name(listed_phrases(entries))
        if not isinstance(entries, dict):
            raise ValueError("should be a list of names, or 'label: {...}' lines.")
        full = {}
        for label, spec in entries.items():
            spec = {name_key: spec} if isinstance(spec, str) else spec or {}
            unnamed = isinstance(spec, dict) and not spec.keys() & {name_key, *others}
            full[label] = {name_key: label, **spec} if unnamed else spec
        return full

    return BeforeValidator(spell_out)


class DomainSpec(Schema):
    file: str | None = Field(None, description="A shipped domain, or a path. The default is the label.")
    data: str | None = Field(None, description="A domain file in the --data folder.")
    pydial: str | None = Field(
        None, description="X, for PyDial's X-rules.json and X-dbase.db in the --data folder."
    )
    set: dict[str, Any] = Field({}, description="Keys laid over the domain file.")

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if sum(source is not None for source in (self.file, self.data, self.pydial)) != 1:
            raise ValueError("needs exactly one of 'file', 'data' and 'pydial'.")
        return self


class Entrant(Schema):
    domains: Phrases | None = Field(None, description="The labels of the only domains to run on.")

    def runs_on(self, domain: str) -> bool:
        return self.domains is None or domain in self.domains


class PolicySpec(Entrant):
    policy: str = Field(description="A policy's name, or module:Class. The default is the label.")
    set: dict[str, Any] = Field({}, description="Settings laid over the policy's defaults.")


class UserSpec(Entrant):
    profile: str | None = Field(description="A profile's name or path. The default is the label.")
    test: Phrases = Field([], description="Other profiles to score on, each giving a row of its own.")
    error_rate: float | None = Field(None, ge=0, le=1, description="Replaces the profiles' error rate.")
    set: dict[str, Any] = Field({}, description="Keys laid over the profile's section for the domain's kind.")


class Report(Schema):
    figure: str = Field("reward", description="The figure that `baseline` and `between` compare.")
    baseline: str | None = Field(None, description="The label of the policy to test the others against.")
    between: tuple[str, str] | None = Field(
        None, description="Two policy labels: report the share of the distance from the first to the second."
    )
    reach: dict[str, float] = Field({}, description="Report the dialogues needed to reach each of these.")
    curves: Phrases = Field(["reward"], description="The figures to plot against dialogues and CPU seconds.")


class ExperimentFile(Schema):
    format: Literal["1"] = Field("1", description="The version of the file format.")
    about: str = Field("", description="One line that says what the experiment shows.")
    domains: Annotated[dict[str, DomainSpec], _labelled("file", "data", "pydial")] = Field(
        min_length=1, description="The domains."
    )
    policies: Annotated[dict[str, PolicySpec], _labelled("policy")] = Field(
        min_length=1, description="The policies."
    )
    users: Annotated[dict[str, UserSpec], _labelled("profile")] = Field(
        {}, description="The simulated users. The default is each domain's own."
    )
    seeds: int = Field(3, ge=1, le=1000, description="How many times each combination is run.")
    set: dict[str, Any] = Field({}, description="Settings for every learner, under each one's own.")
    test_dialogues: int = Field(2000, ge=2, le=10**7, description="Fresh dialogues that score each run.")
    differences: dict[str, tuple[str, str]] = Field(
        {}, description="Further figures, each the first of two figures minus the second."
    )
    report: Report = Field(Report(), description="What the report adds to the scores.")
