"""PyDial's focus tracker and handcrafted policy, rebuilt from their description to calibrate our simulator.

Its quirks are kept on purpose. Nothing else uses it.
"""

from collections import Counter

import numpy as np

from dialoom.batch import Array, Rng
from dialoom.contracts.domain import Manager
from dialoom.slots.codebook import ANY, UNKNOWN
from dialoom.slots.index import list_rows
from dialoom.slots.layout import Layout
from dialoom.slots.moves import Heard, System, SystemMoves, User, UserMoves

INFORMING = (User.INFORM, User.HELLO, User.AFFIRM, User.NEGATE, User.REQALTS, User.REQUEST, User.DENY)
MOST_ITEMS = 5


class Handcrafted:
    """One dialogue. The belief about a row's name is kept as one slot more."""

    def __init__(self, layout: Layout, rng: Rng) -> None:
        self.layout, self.table, self.rng = layout, layout.tables[0], rng
        self.name = len(layout.slots)
        self.beliefs: list[Counter[int]] = [Counter() for _ in range(self.name + 1)]
        self.methods: Counter[str] = Counter(none=1)
        self.requested: Counter[int] = Counter()
        self.acts: Counter[int] = Counter()
        self.last_offer = -1
        self.offers: list[int] = []

    def track(self, hypotheses: list[tuple[UserMoves, int, float]], said: SystemMoves, row: int) -> None:
        evidence: list[Counter[int]] = [Counter() for _ in self.beliefs]
        methods: Counter[str] = Counter()
        self.acts = Counter()
        for field in np.flatnonzero(said.told[row, :]).tolist() + np.flatnonzero(said.shown[row]).tolist():
            self.requested[field] = 0
        for moves, entry, score in hypotheses:
            type, informed = moves.type[entry], self._informed(moves, entry, said, row)
            if type == User.CONFIRM and not moves.values[entry].any() and moves.row[entry] < 0:
                continue  # its one item is not informable, and is dropped
            self.acts[type] += score
            for slot, code in informed.items():
                evidence[slot][code] += score
            for field in moves.asks[entry][moves.asks[entry] >= 0].tolist():
                self.requested[field] = min(1, self.requested[field] + score)
            if type in (User.REQALTS, User.BYE):
                methods["alternatives" if type == User.REQALTS else "finished"] += score
            elif informed:
                methods["name" if self.name in informed else "constraints"] += score
            elif type in (User.REQUEST, User.CONFIRM):
                methods["name"] += score
        for belief, new in zip(self.beliefs, evidence, strict=True):
            for code in belief:
                belief[code] *= max(0, 1 - new.total())
            belief.update(new)
        for method in self.methods.keys() - {"none"}:
            self.methods[method] *= max(0, 1 - methods.total())
        self.methods.update(methods)
        scale = max(1, self.methods.total())
        self.methods = Counter({method: chance / scale for method, chance in self.methods.items()})

    def _informed(self, moves: UserMoves, entry: int, said: SystemMoves, row: int) -> dict[int, int]:
        type, informed = moves.type[entry], {}
        if type == User.AFFIRM and said.type[row] == System.CONFIRM:
            informed |= {slot: code for slot, code in enumerate(said.values[row].tolist()) if code}
        if moves.indifferent[entry] and said.type[row] == System.REQUEST:
            informed[said.slot[row]] = ANY
        if type in INFORMING and not (
            type == User.DENY and ANY in (moves.denied[entry], *moves.values[entry])
        ):
            informed |= {slot: code for slot, code in enumerate(moves.values[entry].tolist()) if code}
            informed |= {self.name: moves.row[entry]} if moves.row[entry] >= 0 else {}
        return informed

    def reply(self, said: SystemMoves, row: int, named_one_last: bool) -> None:
        accepted = np.array([self._accepted(slot) for slot in range(self.name)])
        matches = list_rows(self.table.matching(accepted[None], self.layout.codebook)[0])
        if (accepted <= ANY).all():
            self.rng.shuffle(matches)
        mode = max(("constraints", "name", "alternatives", "finished"), key=self.methods.__getitem__)
        tops = [[*self.beliefs[slot].most_common(2), (UNKNOWN, 0), (UNKNOWN, 0)] for slot in range(self.name)]
        doubtful = [slot for slot, top in enumerate(tops) if 0.3 < top[0][1] < 0.8]
        unsure = [slot for slot, top in enumerate(tops) if top[0][1] < 0.8]
        differing = (self.table.codes[matches] != self.table.codes[matches[:1]]).any(axis=0) & (
            accepted != ANY
        )

        if self.acts[User.BYE] > 0.8 or (mode == "finished" and self.methods[mode] > 0.5):
            said.type[row] = System.BYE
        elif mode in ("constraints", "finished") and np.count_nonzero(accepted) >= 4:
            self._offer(said, row, accepted, matches)
        elif mode == "alternatives":
            self._offer_another(said, row, accepted, matches)
        elif mode == "name":
            self._answer(said, row)
        elif max(self.acts[User.THANKYOU], self.acts[User.ACK]) > 0.5 and self.last_offer >= 0:
            said.type[row] = System.REQMORE
        elif doubtful:
            (best, chance), (second, second_chance) = tops[doubtful[0]][:2]
            said.type[row], said.values[row, doubtful[0]] = System.CONFIRM, best
            if chance <= 0.6 and chance - second_chance < 0.2:
                said.type[row], said.slot[row], said.other[row] = System.SELECT, doubtful[0], second
        elif not differing.any() or accepted.all():
            if named_one_last and self._open_requests():
                self._answer(said, row)
            else:
                self._offer(said, row, accepted, self._last_first(matches))
        elif unsure:
            said.type[row], said.slot[row] = System.REQUEST, unsure[0]
        else:
            said.type[row] = System.REQMORE

    def _accepted(self, slot: int) -> int:
        belief = self.beliefs[slot]
        code, chance = (belief.most_common(1) or [(UNKNOWN, 0)])[0]
        enough = max(1 - belief.total(), 1 / (self.layout.codebook.count[slot] - 0.1))
        return code if chance > enough else UNKNOWN

    def _last_first(self, matches: Array) -> Array:
        return np.array([self.last_offer]) if self.last_offer in matches else matches

    def _open_requests(self) -> list[int]:
        return [field for field, chance in self.requested.items() if chance > 0.5][:MOST_ITEMS]

    def _offer(self, said: SystemMoves, row: int, accepted: Array, matches: Array) -> None:
        if not len(matches):
            said.type[row], said.values[row], self.offers = System.NO_MATCH, accepted * (accepted > ANY), []
            return
        self._name(said, row, matches[0])
        slots = self.rng.permutation(np.flatnonzero(accepted))[:MOST_ITEMS]
        said.shown[row, slots] = self.table.filled[matches[0], slots]

    def _offer_another(self, said: SystemMoves, row: int, accepted: Array, matches: Array) -> None:
        fresh = matches[~np.isin(matches, self.offers)]
        if len(fresh) or not len(matches):
            self._offer(said, row, accepted, fresh)
            return
        listed = matches[: said.LISTED]
        said.type[row], said.values[row], said.listed[row, : len(listed)] = System.NO_OTHERS, accepted, listed
        self.offers = []

    def _answer(self, said: SystemMoves, row: int) -> None:
        names = self.beliefs[self.name]
        believed, chance = (names.most_common(1) or [(-1, 0)])[0]
        named = believed if chance > 1 - names.total() else self.last_offer
        self._name(said, row, named if named >= 0 else self.rng.integers(self.table.rows))
        said.told[row, self._open_requests() or self.rng.integers(said.told.shape[1])] = True

    def _name(self, said: SystemMoves, row: int, offered: int) -> None:
        said.type[row], said.row[row], self.last_offer = System.OFFER, offered, offered
        self.offers.append(offered)


class HandcraftedManager(Manager):
    """A batch of those agents. They decide for themselves, so the policy's actions are ignored."""

    def __init__(self, layout: Layout, size: int, rng: Rng) -> None:
        self.layout = layout
        self.agents = np.array([Handcrafted(layout, rng) for _ in range(size)])
        self.said = self._blank()

    def _blank(self) -> SystemMoves:
        size, layout = len(self.agents), self.layout
        agreed = np.zeros((size, len(layout.slots)), np.int32)
        return SystemMoves.blank(np.zeros(size, int), agreed, agreed[:, :1], len(layout.ontology.fields))

    def open(self) -> SystemMoves:
        return self.said

    def hear(self, heard: Heard) -> None:
        lists: list[list[tuple[UserMoves, int, float]]] = [[] for _ in self.agents]
        for entry, (dialogue, score) in enumerate(zip(heard.dialogue, heard.score.tolist(), strict=True)):
            lists[dialogue].append((heard.moves, entry, score))
        for row, agent in enumerate(self.agents):
            agent.track(lists[row], self.said, row)

    def observe(self) -> Array:
        return self.agents

    def say(self, actions: Array) -> SystemMoves:
        named, self.said = self.said.row >= 0, self._blank()
        for row, agent in enumerate(self.agents):
            agent.reply(self.said, row, named[row])
        return self.said
