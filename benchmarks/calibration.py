"""How closely the profiles env1 to env6 match PyDial's simulator, judged by PyDial's own handcrafted agent.

python benchmarks/calibration.py --data FOLDER   (FOLDER/pydial holds PyDial's ontologies and tables)
"""

import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from pydial_agent import HandcraftedManager

import dialoom
from dialoom.authoring.pydial import import_pydial
from dialoom.rollout import roll_out
from dialoom.simulators.slots.channel import fingerprint
from dialoom.slots.moves import User
from measuring import command_line, print_table

DOMAINS = ("CamRestaurants", "SFRestaurants", "Laptops11")
# Success in percent and return, measured in PyDial 1.4 over 500 dialogues a cell.
CELLS = {
    "env1": [(100.0, 14.2), (98.6, 12.6), (96.4, 11.2)],
    "env3": [(97.6, 11.3), (93.0, 9.7), (92.6, 9.4)],
    "env5": [(94.6, 9.3), (85.4, 6.2), (83.2, 5.3)],
    "env6": [(92.4, 10.1), (80.6, 6.9), (81.0, 6.7)],
}
STATISTICS = (
    "top is right",
    "truth in list",
    "top score, right",
    "top score, wrong",
    "entries",
    "null's mass",
)
CHANNELS = {"env3": (0.84, 0.91, 0.76, 0.72, 3.3, 0.17), "env6": (0.71, 0.87, 0.82, 0.76, 3.3, 0.12)}


def no_choice(agents: np.ndarray) -> np.ndarray:
    return np.zeros(len(agents), int)


def imported(data: Path, name: str, folder: Path) -> dialoom.Domain:
    """The domain, with PyDial's agent in place of our manager."""
    out = folder / f"{name}.yaml"
    import_pydial(data / "pydial" / f"{name}-rules.json", data / "pydial" / f"{name}-dbase.db", out)
    domain = dialoom.load_domain(out)
    domain.manager = lambda size, rng, masks: HandcraftedManager(domain.layout, size, rng)
    return domain


def compare_cells(domains: list[dialoom.Domain], dialogues: int) -> None:
    rows, gaps = [], []
    for user, targets in CELLS.items():
        for domain, (success, reward) in zip(domains, targets, strict=True):
            rng = np.random.default_rng(0)
            ours, _ = roll_out(domain, dialoom.load_profile(domain, user), no_choice, dialogues, rng)
            gaps.append((abs(100 * ours.success.mean() - success), abs(ours.reward.mean() - reward)))
            figures = (100 * ours.success.mean(), success, ours.reward.mean(), reward, ours.turns.mean())
            rows.append([domain.name, user, *(f"{figure:.1f}" for figure in figures)])
    print_table(["Domain", "User", "Success, %", "In PyDial", "Return", "In PyDial", "Turns"], rows)
    for name, gap in (("Mean", np.mean(gaps, axis=0)), ("Largest", np.max(gaps, axis=0))):
        print(f"{name} gap: {gap[0]:.1f} points of success, {gap[1]:.2f} of return.\n")


def channel_statistics(domain: dialoom.Domain, user: str, dialogues: int) -> np.ndarray:
    """Over all turns with the handcrafted agent. Lists are ordered by score, with null() in them."""
    profile, turns = dialoom.load_profile(domain, user), []

    class Overheard(profile.simulator):
        def heard(self):
            heard = super().heard()
            size, spoken = len(self.turns), heard.moves.type != User.NULL
            scores, true = np.zeros((2, size, heard.rank.max() + 2))
            at = heard.dialogue[spoken], heard.rank[spoken]
            scores[at] = heard.score[spoken]
            true[at] = (fingerprint(heard.moves) == fingerprint(self.agenda.move)[heard.dialogue])[spoken]
            scores[:, -1] = 1 - scores.sum(axis=1)
            right = true[np.arange(size), scores.argmax(axis=1)]
            turns.append(
                [right, true.sum(axis=1), scores.max(axis=1), (scores > 0).sum(axis=1), scores[:, -1]]
            )
            return heard

    overheard = replace(profile, simulator=Overheard)
    roll_out(domain, overheard, no_choice, dialogues, np.random.default_rng(0))
    right, listed, top, entries, null = np.concatenate(turns, axis=1)
    means = (right, listed, top[right == 1], top[right == 0], entries, null)
    return np.array([column.mean() for column in means])


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--dialogues", type=int, default=8000, help="for each cell")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        domains = [imported(options.data, name, Path(folder)) for name in DOMAINS]
    compare_cells(domains, options.dialogues)
    for user, targets in CHANNELS.items():
        ours = channel_statistics(domains[0], user, options.dialogues)
        rows = zip(STATISTICS, (f"{value:.3f}" for value in ours), targets, strict=True)
        print_table([f"Channel in {user}", "Dialoom", "PyDial"], rows)


if __name__ == "__main__":
    main()
