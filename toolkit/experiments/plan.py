"""From an experiment file to its runs. Every name and setting is checked before the first run starts."""

import hashlib
import inspect
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

from dialoom.api import policy_class
from dialoom.contracts.domain import Domain
from dialoom.contracts.policy import Learner
from dialoom.documents import Document, Place, merged
from dialoom.errors import DialoomError, Mistake, Mistakes, suggest
from dialoom.experiments.runs import Audience, Run, Scenario
from dialoom.experiments.schema import DomainSpec, ExperimentFile, PolicySpec, UserSpec
from dialoom.files import file_name, locate, shipped
from dialoom.loading import policy_settings
from dialoom.profiles import Profile

MOST_RUNS = 100_000


@dataclass(frozen=True)
class Scope:
    """What the command line changes about an experiment."""

    data: Path | None = None
    only: Sequence[str] = ()
    seeds: int | None = None
    first_seed: int = 0
    dialogues: int | None = None
    test_dialogues: int | None = None


class Plan:
    def __init__(self, document: Document, scope: Scope, out: Path) -> None:
        self.document, self.scope, self.out = document, scope, out
        self.name = document.path.stem
        self.file = document.parse(ExperimentFile)
        self.seeds = range(scope.first_seed, scope.first_seed + (scope.seeds or self.file.seeds))
        self.test_dialogues = scope.test_dialogues or self.file.test_dialogues
        self.mistakes: list[Mistake] = []
        self._check_labels()
        self.runs = self._runs()
        if self.mistakes:
            raise Mistakes(self.mistakes)
        if not self.runs:
            raise DialoomError(
                "Nothing is left to run: none of these policies and users is for these domains."
            )

    def _runs(self) -> list[Run]:
        domains, policy_specs = self._chosen(self.file.domains), self._chosen(self.file.policies)
        users = self._chosen(self.file.users) or {"": UserSpec(profile=None)}
        if len(domains) * len(policy_specs) * len(users) * len(self.seeds) > MOST_RUNS:
            raise DialoomError(f"{self.document.path}: has more than the limit of {MOST_RUNS:,} runs.")
        policies = {}
        for label, spec in policy_specs.items():
            with self._blame("policies", label):
                policies[label] = (spec, *self._settings(spec))
        runs: list[Run] = []
        for label, domain_spec in domains.items():
            with self._blame("domains", label):
                scenario = self._scenario(label, domain_spec)
                domain = scenario.load()
                for user_label, user in users.items():
                    with self._blame("users", user_label):
                        if user.runs_on(label):
                            runs += self._cell(label, scenario, domain, user_label, user, policies)
        return runs

    def _cell(
        self,
        label: str,
        scenario: Scenario,
        domain: Domain,
        user_label: str,
        user: UserSpec,
        policies: dict[str, tuple[PolicySpec, dict[str, Any], str]],
    ) -> Iterator[Run]:
        """The runs of every policy for one domain and user."""
        trains_with = self._audience(user.profile, user)
        tests_with = {f"{user_label} → {name}": self._audience(name, user) for name in user.test}
        tests_with = tests_with or {user_label: trains_with}
        profiles = [_content(audience.load(domain)) for audience in (trains_with, *tests_with.values())]
        document = domain.document
        content = [document.data, list(_named_files(document.data, document.path.parent))]
        scoring = [list(tests_with), self.test_dialogues, self.file.differences]
        shared = _digest([version("dialoom"), content, profiles, scoring])
        for policy_label, (spec, settings, digest) in policies.items():
            for seed in self.seeds if spec.runs_on(label) else ():
                yield Run(
                    domain_label=label,
                    policy_label=policy_label,
                    user_label=user_label,
                    seed=seed,
                    scenario=scenario,
                    policy=spec.policy,
                    settings=settings,
                    trains_with=trains_with,
                    tests_with=tests_with,
                    test_dialogues=self.test_dialogues,
                    differences=self.file.differences,
                    key=_digest([shared, spec.policy, digest, seed]),
                )

    def _settings(self, spec: PolicySpec) -> tuple[dict[str, Any], str]:
        """What the experiment changes, and a digest of the policy's code and all its settings."""
        changes, algorithm = spec.set, policy_class(spec.policy)
        if issubclass(algorithm, Learner):
            shorter = {"dialogues": self.scope.dialogues} if self.scope.dialogues else {}
            changes = merged(self.file.set, changes) | shorter
        return changes, _digest(
            [*_code_digests(algorithm), policy_settings(spec.policy, changes).model_dump_json()]
        )

    def _scenario(self, label: str, spec: DomainSpec) -> Scenario:
        if spec.file is not None:
            return Scenario(self._source(spec.file, "domains", "domain"), spec.set)
        if self.scope.data is None:
            raise DialoomError("This experiment reads data that Dialoom does not ship. Pass --data FOLDER.")
        if spec.data is not None:
            return Scenario(str(self._in_data(spec.data)), spec.set)
        from dialoom.authoring.pydial import import_pydial

        path = self.out.resolve() / "domains" / f"{file_name(label)}-{_digest(spec.pydial)[:6]}.yaml"
        rules, table = (self._in_data(f"{spec.pydial}-{part}") for part in ("rules.json", "dbase.db"))
        import_pydial(rules, table, path, force=True)
        return Scenario(str(path), spec.set)

    def _in_data(self, name: str) -> Path:
        """--data may be the folder of all data, or the one that holds this very file."""
        assert self.scope.data is not None
        for path in (self.scope.data / name, self.scope.data / Path(name).name):
            if path.is_file():
                return path.resolve()
        raise DialoomError(f"There is no {name} in {self.scope.data}.")

    def _audience(self, name: str | None, user: UserSpec) -> Audience:
        source = name and self._source(name, "config/users", "user profile")
        return Audience(source, user.error_rate, user.set)

    def _source(self, name: str, folder: str, what: str) -> str:
        """A shipped name stays one, since another machine keeps its file elsewhere."""
        path = locate(name, folder, what, self.document.path.parent)
        return name if name in shipped(folder) else str(path.resolve())

    def _chosen(self, specs: dict[str, Any]) -> dict[str, Any]:
        """Each of domains, policies and users is narrowed only if --only names one of its labels."""
        return {label: spec for label, spec in specs.items() if label in self.scope.only} or specs

    def _check_labels(self) -> None:
        file, report = self.file, self.file.report
        labels = [*file.domains, *file.policies, *file.users]
        for label in self.scope.only:
            if label not in labels:
                raise DialoomError(f"--only: nothing is labelled '{label}'. {suggest(label, labels)}")
        references: list[tuple[Place, Sequence[str], dict[str, Any]]] = [
            (("report", "baseline"), [report.baseline] if report.baseline else [], file.policies),
            (("report", "between"), report.between or [], file.policies),
            *((("policies", n, "domains"), p.domains or [], file.domains) for n, p in file.policies.items()),
            *((("users", n, "domains"), u.domains or [], file.domains) for n, u in file.users.items()),
        ]
        for place, names, known in references:
            for name in names:
                if name not in known:
                    message = f"nothing is labelled '{name}'. {suggest(name, known)}"
                    self.mistakes.append(self.document.mistake(place, message))

    @contextmanager
    def _blame(self, *place: str) -> Iterator[None]:
        try:
            yield
        except DialoomError as error:
            self.mistakes.append(self.document.mistake(place, str(error)))


def _content(profile: Profile) -> list[Any]:
    return [profile.behaviour.model_dump_json(), profile.noise.model_dump_json(), profile.masks]


def _named_files(data: Any, folder: Path) -> Iterator[str]:
    """A digest of each file that a domain names, such as its table."""
    if isinstance(data, dict | list):
        for value in data.values() if isinstance(data, dict) else data:
            yield from _named_files(value, folder)
    elif isinstance(data, str) and re.fullmatch(r".{1,200}\.\w+", data) and (folder / data).is_file():
        yield _file_digest(folder / data)


def _code_digests(algorithm: type) -> list[str]:
    """Of the policy's file, or of every file of a policy that is a package."""
    source = Path(inspect.getfile(algorithm))
    return list(
        map(_file_digest, sorted(source.parent.glob("*.py")) if source.stem == "__init__" else [source])
    )


def _file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _digest(content: Any) -> str:
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:24]
