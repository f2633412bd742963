"""The release gate: every group's mean score must reach a threshold."""

from dataclasses import dataclass

import numpy as np

from dialeval.analysis.ledger import BLANK, Ledger, View


@dataclass(frozen=True)
class Entrant:
    name: str
    view: str
    counted: int
    mean: float | None  # None, which fails, where no chat counts
    passed: bool


@dataclass(frozen=True)
class Gate:
    threshold: float
    view: str
    passed: bool
    groups: list[Entrant]  # the lowest first


def check_gate(ledger: Ledger, threshold: float) -> Gate:
    """Where people took over from a bot, judge the bot's own part, so that their rescue is not credited to it.

    A group in which no bot's chat counts is judged on its whole chats.
    """
    groups = _entrants(ledger.whole, ledger.group_names, threshold)
    if ledger.bot:
        bots = _entrants(ledger.bot, ledger.group_names, threshold)
        # Ungrouped, the gate is on the bots alone, and people's chats must not open it for them.
        groups = [bot if bot.counted or not ledger.grouping else whole for bot, whole in zip(bots, groups, strict=True)]
    if any(group.counted for group in groups):
        # Spam and the like often belong to no group, and must not close the gate on that account.
        groups = [group for group in groups if group.counted or group.name != BLANK]
    groups.sort(key=lambda group: -np.inf if group.mean is None else group.mean)
    return Gate(threshold, (ledger.bot or ledger.whole).name, all(group.passed for group in groups), groups)


def _entrants(view: View, names: list[str], threshold: float) -> list[Entrant]:
    counts = np.bincount(view.groups[view.counted], minlength=len(names))
    means = np.bincount(view.groups[view.counted], view.scores[view.counted], len(names)) / np.maximum(counts, 1)
    return [
        Entrant(name, view.name, count, mean if count else None, count > 0 and mean >= threshold)
        for name, count, mean in zip(names, counts.tolist(), means.tolist(), strict=True)
    ]
