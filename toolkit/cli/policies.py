"""Policies as commands get them: a learner that was never trained is trained first, with a progress bar."""

import sys

from dialoom.api import NotTrained, as_profile, load_policy, new_learner
from dialoom.cli.progress import progress
from dialoom.cli.stdio import note
from dialoom.contracts.domain import Domain
from dialoom.contracts.policy import Learner, Policy
from dialoom.errors import DialoomError
from dialoom.log import logger
from dialoom.profiles import Profile
from dialoom.storage import last_trained, save_policy
from dialoom.training import Training, train_learner


def open_policy(name: str, domain: Domain, seed: int = 0, profile: Profile | None = None) -> Policy:
    try:
        return load_policy(domain, name, seed)
    except NotTrained as untrained:
        note(f"{untrained} Training one now.")
    learner = new_learner(domain, name, seed=seed)
    if train_visibly(domain, name, learner, as_profile(domain, profile), seed).interrupted:
        raise KeyboardInterrupt  # a half-trained policy must not pass for the default one later
    remember(domain, name, learner)
    return learner


def train_visibly(domain: Domain, name: str, learner: Learner, profile: Profile, seed: int) -> Training:
    with progress(f"Training {name} on {domain.name}", learner.settings.dialogues) as update:

        def watch(training: Training) -> None:
            if not training.curve:
                update(training.dialogues, "")
            elif sys.stderr.isatty() or training.curve[-1].dialogues == training.dialogues:
                score = training.curve[-1].score
                update(training.dialogues, f"success {score.success:.1%}, reward {score.reward:.2f}")

        training = train_learner(domain, learner, profile, seed, watch)
    logger.info("trained {} on {}: {}", name, domain.name, training)
    return training


def remember(domain: Domain, name: str, learner: Learner) -> None:
    """Make this the policy that its name stands for. Failing to is no reason to lose it."""
    try:
        save_policy(learner, domain, last_trained(domain, name))
    except DialoomError as error:
        note(f"{error} The name '{name}' will not find this policy later.")
