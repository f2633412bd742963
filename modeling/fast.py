"""`fast`: static token vectors, a convolution over each turn, and the dialogue head."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Self

import torch
from torch import Tensor, nn

from .batch import Batch, map_turns
from .head import DialogueHead, HeadConfig
from .layers import SequenceEncoder, Stack
from .model import DialogueModel, DialogueOutput
from .pieces import PIECES_FILE, Pieces
from .processing import DialogueProcessor, Example, Turns


class FastConfig(HeadConfig):
    model_type = "dialeval-fast"

    vocab_size: int = 1
    pretrained_size: int | None = None  # the width of the pretrained vectors, until training folds them away
    token_size: int = 128
    token_dropout: float = 0.1
    token_pace: int = 1  # how much faster than other weights a correction moves, since few batches hold its token
    filters: int | None = None  # of the convolution; else as many as hidden_size


@dataclass(kw_only=True, eq=False, repr=False)
class FastProcessor(DialogueProcessor):
    vocabulary_file = PIECES_FILE

    @cached_property
    def _pieces(self) -> Pieces:
        return Pieces(self.vocabulary)

    def tokenize(self, dialogues: Sequence[Turns]) -> list[Example]:
        ids = iter(self._pieces([text for turns in dialogues for _, text in turns]))
        return [self.joined(list(islice(ids, len(turns)))) for turns in dialogues]


class TokenTable(nn.Module):
    """Frozen 8-bit token vectors. Pretrained ones pass through a learned projection and a correction per token."""

    codes: Tensor
    scales: Tensor

    def __init__(self, config: FastConfig) -> None:
        super().__init__()
        self.learns, self.pace = config.pretrained_size is not None, config.token_pace
        width = config.pretrained_size or config.token_size
        self.register_buffer("codes", torch.zeros(config.vocab_size, width, dtype=torch.int8))
        self.register_buffer("scales", torch.ones(config.vocab_size, 1))
        if self.learns:
            self.projection = nn.Linear(width, config.token_size, bias=False)
            self.correction = nn.Embedding(config.vocab_size, config.token_size)
            nn.init.zeros_(self.correction.weight)

    def forward(self, ids: Tensor) -> Tensor:
        vectors = self.codes[ids] * self.scales[ids]
        return self.projection(vectors) + self.pace * self.correction(ids) if self.learns else vectors


def quantise(vectors: Tensor) -> dict[str, Tensor]:
    """A `TokenTable`'s buffers for these vectors, with a scale per row."""
    scales = vectors.abs().amax(1, keepdim=True).clamp(min=1e-12) / 127
    return {"codes": (vectors / scales).round().to(torch.int8), "scales": scales}


class FastModel(DialogueModel):
    config: FastConfig
    processor_class = FastProcessor

    def __init__(self, config: FastConfig) -> None:
        super().__init__(config)
        self.tokens = TokenTable(config)
        convolution = Stack(["conv3"], config.token_size, config.filters or config.hidden_size, 0)
        self.encoder = SequenceEncoder(convolution, ["mean", "max"])
        self.head = DialogueHead(config, self.encoder.width)
        self.post_init()

    def turn_vectors(self, batch: Batch) -> Tensor:
        """[dialogues, turns, width]; each depends on that turn's text alone."""
        distinct, places = batch.input_ids[batch.token_mask].unique(return_inverse=True)
        tokens = self.tokens(distinct).index_select(0, places)
        if self.training:
            tokens = tokens * (torch.rand_like(tokens[:, :1]) >= self.config.token_dropout)
        return batch.spread(map_turns(self.encoder, tokens, batch.turn_lengths[batch.turn_mask]))

    def judge(self, batch: Batch) -> DialogueOutput:
        turns = self.turn_vectors(batch)
        output = self.from_logits(batch.senders, *self.head(turns, batch.senders))
        if batch.hints is not None:
            output.hints = self.hint(turns)
        return output

    def take_hints(self, width: int) -> None:
        """Add a layer, which `finished` leaves out, that predicts a teacher's vector from each turn's own."""
        self.hint = nn.Linear(self.encoder.width, width)

    def losses(self, output: DialogueOutput, batch: Batch) -> list[Tensor]:
        if output.hints is None or batch.hints is None:
            return super().losses(output, batch)
        errors = (output.hints.float() - batch.hints).square().mean(-1) * batch.turn_mask
        return [*super().losses(output, batch), errors.sum(1) / batch.turn_mask.sum(1)]

    @torch.no_grad()
    def finished(self) -> Self:
        """A copy with the projection and the corrections folded into one table."""
        config = copy.deepcopy(self.config)
        config.pretrained_size = None
        folded = type(self)(config)
        folded.tokens.load_state_dict(quantise(self.tokens(torch.arange(config.vocab_size, device=self.device))))
        folded.encoder.load_state_dict(self.encoder.state_dict())
        folded.head.load_state_dict(self.head.state_dict())
        return folded.eval()
