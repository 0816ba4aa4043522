"""What the torch policies share."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import nn

from dialoom.batch import Array, Rng


@contextmanager
def seeded(rng: Rng) -> Iterator[None]:
    """Networks built inside draw their weights from `rng`, and leave torch's own generator as it was."""
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(int(rng.integers(2**63)))
        yield


def weights_of(network: nn.Module) -> dict[str, Array]:
    return {name: tensor.numpy().copy() for name, tensor in network.state_dict().items()}


def load_weights(network: nn.Module, arrays: dict[str, Array]) -> None:
    network.load_state_dict({name: torch.tensor(array) for name, array in arrays.items()})


def descend(optimiser: torch.optim.Optimizer, loss: torch.Tensor) -> None:
    optimiser.zero_grad()
    loss.backward()
    optimiser.step()
