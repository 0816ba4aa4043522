"""Tabular SARSA(λ), the baseline of Efstathiou and Lemon's trading game."""

from pydantic import Field

from dialoom.batch import Array
from dialoom.policies.qlearning import QLearning, QSettings


class SarsaSettings(QSettings):
    trace: float = Field(ge=0, le=1, description="λ: how far back along a dialogue a reward reaches.")


class Sarsa(QLearning):
    """SARSA(λ) in a table: it learns the value of the policy that it follows, exploration included."""

    Settings = SarsaSettings
    settings: SarsaSettings

    def _worth(self, rows: Array, actions: Array, targets: Array) -> Array:
        """The λ-return: partly the value of the action taken, and partly what really followed."""
        trace = self.settings.trace
        return (1 - trace) * self.q[rows, actions] + trace * targets
