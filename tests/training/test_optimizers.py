import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode

from dialeval.settings import Settings
from dialeval.training.building import build
from dialeval.training.optimizers import Optimizer


def network():
    torch.manual_seed(0)
    model = torch.nn.Sequential(torch.nn.Embedding(32, 32), torch.nn.Linear(32, 32), torch.nn.Linear(32, 3))
    model(torch.arange(32)).square().mean().backward()
    return model


def test_muon_steps_the_hidden_matrices_and_adamw_the_rest():
    ours, theirs = network(), network()
    Optimizer(ours, Settings(optimizer="muon"), bf16=True).step()
    torch.optim.Muon([theirs[1].weight], weight_decay=0, adjust_lr_fn="match_rms_adamw").step()
    torch.optim.AdamW([p for p in theirs.parameters() if p is not theirs[1].weight], weight_decay=0).step()
    torch.testing.assert_close(ours.state_dict(), theirs.state_dict())


@pytest.mark.parametrize("bf16", [True, False])
def test_muon_multiplies_in_bf16_only_if_the_run_does(bf16):
    seen = set()

    class Watch(TorchDispatchMode):
        def __torch_dispatch__(self, func, types, args=(), kwargs=None):
            if func is torch.ops.aten.mm.default:
                seen.add(args[0].dtype)
            return func(*args, **(kwargs or {}))

    optimizer = Optimizer(network(), Settings(optimizer="muon"), bf16)
    with Watch():
        optimizer.step()
    assert seen == {torch.bfloat16 if bf16 else torch.float32}


@pytest.mark.parametrize(
    ("flags", "rate"),
    [({"tuning": "full"}, 5e-5), ({"tuning": "lora"}, 5e-4), ({"tuning": "full", "encoder_learning_rate": 0.1}, 0.1)],
)
def test_a_pretrained_encoder_learns_at_a_rate_of_its_own(flags, rate, shrunk, sample):
    settings = shrunk("encoder", **flags)
    model, _ = build(settings, sample.train)
    peaks = {
        values: group["peak"] for group in Optimizer(model, settings, False).param_groups for values in group["params"]
    }
    assert {peaks[values] for values in model.encoder.parameters() if values.requires_grad} == {rate}
    assert {peaks[values] for values in model.judges.parameters()} == {settings.learning_rate}
