"""The base class of every model: one `forward`, one loss, and strict loading."""

from dataclasses import dataclass
from typing import Any, ClassVar, Self

import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, AutoProcessor, PreTrainedModel
from transformers.utils import ModelOutput

from .batch import Batch
from .configuration import DialogueConfig
from .losses import OBJECTIVES, nugget_loss, quality_loss
from .pipeline import register_task
from .processing import DialogueProcessor


@dataclass
class DialogueOutput(ModelOutput):
    """Probabilities in the config's label orders. A task that the model does not cover is None."""

    loss: Tensor | None = None
    quality: Tensor | None = None  # [dialogues, criteria, levels]
    nugget: Tensor | None = None  # [dialogues, turns, both sides' labels]; zero for the side that did not speak
    annotators: Tensor | None = None  # [dialogues, criteria, annotators, levels], from label-based models
    hints: Tensor | None = None  # [dialogues, turns, width], from a student that was given hints


def mean_output(outputs: list[DialogueOutput]) -> DialogueOutput:
    if len(outputs) == 1:
        return outputs[0]
    return DialogueOutput(**{name: torch.stack([output[name] for output in outputs]).mean(0) for name in outputs[0]})


class DialogueModel(PreTrainedModel):
    """Subclasses name their config and processor classes, and define `judge`."""

    config: DialogueConfig
    processor_class: ClassVar[type[DialogueProcessor]]
    tasks: ClassVar[tuple[str, ...]] = ("quality", "nugget")  # those that the architecture can learn
    # Nested encoders choose their own attention.
    _supports_sdpa = True

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        config_class: Any = cls.config_class
        cls._no_split_modules = [cls.__name__]
        cls.register_for_auto_class("AutoModel")
        config_class.register_for_auto_class()
        register_task()
        # A checkpoint's own copy of this code must not stand in for other checkpoints' copies.
        if not cls.__module__.startswith("transformers_modules"):
            AutoConfig.register(config_class.model_type, config_class, exist_ok=True)
            AutoModel.register(config_class, cls, exist_ok=True)
            AutoProcessor.register(config_class, cls.processor_class, exist_ok=True)

    def forward(
        self,
        senders: Tensor,
        turn_lengths: Tensor,
        input_ids: Tensor,
        features: Tensor | None = None,
        quality_labels: Tensor | None = None,
        nugget_labels: Tensor | None = None,
        votes: Tensor | None = None,
        hints: Tensor | None = None,
    ) -> DialogueOutput:
        """Judge a batch from the model's processor. Given labels, also return the mean loss per dialogue.

        Args:
            senders: [dialogues, turns]; 0 for the customer, 1 for the helpdesk, -1 for padding.
            turn_lengths: [dialogues, turns]; how many of the dialogue's tokens each turn owns.
            input_ids: [dialogues, tokens]; each dialogue's turns, end to end.
            features: [dialogues, tokens, width]; what `frozen_features` gives, to spare computing it again.
            quality_labels: shaped as `DialogueOutput.quality`; NaN where unknown.
            nugget_labels: shaped as `DialogueOutput.nugget`; NaN where unknown.
            votes: [dialogues, criteria, annotators]; the index of each annotator's level, for label-based models.
            hints: [dialogues, turns, width]; a teacher's vector for each turn, for a student to predict.
        """
        batch = Batch(senders, turn_lengths, input_ids, features, quality_labels, nugget_labels, votes, hints)
        opinions = self.opinions(batch)
        losses = [loss for opinion in opinions for loss in self.losses(opinion, batch)]
        loss = torch.stack(losses).sum(0).mean() / len(opinions) if losses else None
        return DialogueOutput(loss=loss, **mean_output(opinions))

    def judge(self, batch: Batch) -> DialogueOutput:
        raise NotImplementedError

    def opinions(self, batch: Batch) -> list[DialogueOutput]:
        """The outputs whose mean is `judge`'s. Each has its own loss, so they err differently."""
        return [self.judge(batch)]

    def losses(self, output: DialogueOutput, batch: Batch) -> list[Tensor]:
        """One [dialogues] tensor for each task that has labels."""
        for_quality, for_nuggets = OBJECTIVES[self.config.objective]
        losses = []
        if output.quality is not None and batch.quality_labels is not None:
            losses.append(quality_loss(for_quality, output.quality, batch.quality_labels))
        if output.nugget is not None and batch.nugget_labels is not None:
            losses.append(nugget_loss(for_nuggets, output.nugget, batch.nugget_labels, batch.senders))
        return losses

    def from_logits(
        self, senders: Tensor, quality: Tensor | None = None, nugget: Tensor | None = None
    ) -> DialogueOutput:
        """Turn [dialogues, criteria * levels] and [dialogues, turns, labels] logits into the tasks' probabilities."""
        config, output = self.config, DialogueOutput()
        if quality is not None and "quality" in config.tasks:
            output.quality = quality.float().unflatten(-1, (len(config.criteria), len(config.levels))).softmax(-1)
        if nugget is not None and "nugget" in config.tasks:
            helpdesk_label = torch.arange(config.nugget_size, device=senders.device) >= len(config.customer_nuggets)
            other_side = helpdesk_label != (senders == 1)[..., None]
            output.nugget = nugget.float().masked_fill(other_side, -torch.inf).softmax(-1)
        return output

    @property
    def feature_extractor(self) -> nn.Module | None:
        """The frozen module behind `frozen_features`, if the model has one whose output is worth caching."""
        return None

    def frozen_features(self, batch: Batch) -> Tensor:
        """[dialogues, tokens, width] values that training does not change."""
        raise NotImplementedError

    def finished(self) -> Self:
        """The model to save once training ends."""
        return self

    def train(self, mode: bool = True) -> Self:
        super().train(mode)
        if self.feature_extractor is not None:
            self.feature_extractor.eval()
        return self

    def post_init(self) -> None:
        """While loading, give `dtype` also to an ensemble's encoders, which are built in their own configs' type."""
        for parameter in self.parameters():
            if parameter.is_meta:
                parameter.data = parameter.data.to(torch.get_default_dtype())
        self._frozen = [name for name, parameter in self.named_parameters() if not parameter.requires_grad]
        super().post_init()

    def _init_weights(self, module: nn.Module) -> None:
        """Keep torch's initial weights, which transformers would redraw too small for these shallow networks."""

    @classmethod
    def from_pretrained(cls, *args: Any, output_loading_info: bool = False, **kwargs: Any) -> Any:
        """As in transformers, but frozen weights stay frozen, and any that are missing or left over are an error."""
        loaded: Any = super().from_pretrained(*args, output_loading_info=True, **kwargs)
        model, report = loaded
        if wrong := sorted({*report["missing_keys"], *report["unexpected_keys"]}):
            raise ValueError(f"The weights do not match config.json: {len(wrong)} differ, such as {wrong[0]!r}.")
        for name in model._frozen:
            model.get_parameter(name).requires_grad_(False)
        return (model, report) if output_loading_info else model
