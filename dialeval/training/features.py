"""A frozen encoder's states, computed once per distinct turn and read from disk after that."""

import hashlib
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from tqdm import trange

from dialeval.cache import cache_path, digest
from dialeval.files import whole
from dialeval.inference import length_batches
from dialeval.modeling.batch import Batch
from dialeval.modeling.model import DialogueModel
from dialeval.modeling.processing import DialogueProcessor, Example
from dialeval.training.state import tensor_bytes

logger = logging.getLogger(__name__)

SHARD = 2000  # turns in one file, and so the most that an interruption loses
INDEX = np.dtype([("key", "V16"), ("length", np.int64)])

States = NDArray[np.float16]


@dataclass(frozen=True)
class _Joined:
    """An array of one dialogue's states, which stay on disk until a batch needs them."""

    turns: list[States]

    def __array__(self, *_: Any, **__: Any) -> States:
        return np.concatenate(self.turns)


def with_features(model: DialogueModel, processor: DialogueProcessor, examples: Sequence[Example]) -> list[Example]:
    """The examples with `features`, if the model has a frozen encoder. They follow the autocast in force.

    The encoder's weights name the folder, and a turn's token ids, which stand for its text, name its states there.
    """
    if model.feature_extractor is None or not examples:
        return list(examples)
    device = model.device.type
    precision = torch.get_autocast_dtype(device) if torch.is_autocast_enabled(device) else model.dtype
    reading = f"{model.config.model_type} {precision} {getattr(model.config, 'window', None)}".encode()
    folder = cache_path("features", chain([reading], tensor_bytes(model.feature_extractor.state_dict().values())))
    turns: dict[bytes, Any] = {}
    keys: list[list[bytes]] = []
    for example in examples:
        runs = np.split(np.asarray(example["input_ids"], np.int64), np.cumsum(example["turn_lengths"])[:-1])
        own = [(hashlib.blake2b(ids.tobytes(), digest_size=16).digest(), ids) for ids in runs if len(ids)]
        turns.update(own)
        keys.append([key for key, _ in own])

    states = {key: values for path in sorted(folder.glob("*.states")) for key, values in _read(path).items()}
    if missing := sorted(turns.keys() - states.keys(), key=lambda key: (-len(turns[key]), key)):
        logger.info("Encoding %d turns once, into %s.", len(missing), folder.parent)
        for start in trange(0, len(missing), SHARD, desc="Encoding", leave=False, disable=None):
            shard = {key: turns[key] for key in missing[start : start + SHARD]}
            states |= _read(_write(model, processor, shard, folder / f"{digest(shard)}.states"))
    return [
        {**example, "features": _Joined([states[key] for key in own])}
        for example, own in zip(examples, keys, strict=True)
    ]


def _write(model: DialogueModel, processor: DialogueProcessor, turns: dict[bytes, Any], path: Path) -> Path:
    """The turns' keys and lengths in NumPy's format, and then their bare states end to end."""
    keys, examples = list(turns), [{"senders": [0], **processor.joined([ids])} for ids in turns.values()]
    batches = length_batches(examples)
    index = np.array([(keys[turn], len(turns[keys[turn]])) for batch in batches for turn in batch], INDEX)
    model.eval()
    with whole(path) as draft, draft.open("wb") as file:
        np.save(file, index)
        for members in batches:
            batch = Batch(**processor.pad([examples[turn] for turn in members]).to(model.device))
            file.write(model.frozen_features(batch)[batch.token_mask].half().cpu().numpy().tobytes())
    return path


def _read(path: Path) -> dict[bytes, States]:
    with path.open("rb") as file:
        index, start = np.load(file), file.tell()
    ends = index["length"].cumsum()
    states = np.asarray(np.memmap(path, np.float16, "r", start)).reshape(ends[-1], -1)
    return dict(zip(index["key"].tolist(), np.split(states, ends[:-1]), strict=True))
