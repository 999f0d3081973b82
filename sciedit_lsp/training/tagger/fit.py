"""The training loop, resumable from its checkpoint."""

from collections.abc import Sequence
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional
from tqdm import tqdm

from sciedit_lsp.checks.tagger.model import TOKENIZER_FILE
from sciedit_lsp.checks.tagger.pieces import PieceCutter
from sciedit_lsp.training.parsed_corpus import ParsedCorpusSentence
from sciedit_lsp.training.tagger.batches import UNLABELLED, Batch, training_batches
from sciedit_lsp.training.tagger.network import Network
from sciedit_lsp.training.tagger.vocabulary import prune_vocabulary

ENCODER = "distilbert/distilroberta-base"
CHECKPOINT_FILE = "checkpoint.pt"

_ENCODER_RATE = 1.2e-4
_HEAD_RATE = 1e-3
_WARM_UP_STEPS = 100
_DECAY_SHARE = 0.7  # the rate is level at first, so that a run can still be lengthened
_CHECKPOINT_EVERY = 125
_TRUSTED_FROM = 0.25  # of the run; from here on the model may overrule unedited sources
_OVERRULED_BELOW = 0.25


def fit(sentences: Sequence[ParsedCorpusSentence], work: Path, *, steps: int, seed: int) -> Network:
    work.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(seed)
    device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
    checkpoint = read_checkpoint(work) if (work / CHECKPOINT_FILE).exists() else None
    network = (network_of(checkpoint) if checkpoint else _pretrained(sentences, work)).to(device)
    optimizer = _optimizer(network)
    first_step = 0
    if checkpoint:
        optimizer.load_state_dict(checkpoint["optimizer"])
        first_step = int(checkpoint["progress"]["step"])

    batches = training_batches(sentences, PieceCutter(work / TOKENIZER_FILE), seed=seed, first_step=first_step)
    progress = tqdm(range(first_step, steps), initial=first_step, total=steps, desc="tagger", unit="batch")
    losses = []
    for step, batch in zip(progress, batches, strict=False):
        scale = min((step + 1) / _WARM_UP_STEPS, 1.0, (1 - step / steps) / _DECAY_SHARE)
        for group, rate in zip(optimizer.param_groups, (_ENCODER_RATE, _HEAD_RATE), strict=True):
            group["lr"] = rate * scale
        loss = _loss(network, batch, device, trusted=step > _TRUSTED_FROM * steps)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        losses.append(loss.item())
        if (step + 1) % _CHECKPOINT_EVERY == 0 or step + 1 == steps:
            progress.set_postfix(loss=f"{sum(losses) / len(losses):.4f}")
            losses.clear()
            state = {"network": network.state_dict(), "optimizer": optimizer.state_dict()}
            torch.save(state | {"progress": {"step": torch.tensor(step + 1)}}, work / "unfinished.pt")
            (work / "unfinished.pt").replace(work / CHECKPOINT_FILE)
    return network.cpu()


def read_checkpoint(work: Path) -> dict[str, dict[str, Tensor]]:
    return torch.load(work / CHECKPOINT_FILE, map_location="cpu", weights_only=True)


def network_of(checkpoint: dict[str, dict[str, Tensor]]) -> Network:
    network = Network(len(checkpoint["network"]["pieces.weight"]))
    network.load_state_dict(checkpoint["network"])
    return network


def _pretrained(sentences: Sequence[ParsedCorpusSentence], work: Path) -> Network:
    stock_tokenizer = Path(hf_hub_download(ENCODER, "tokenizer.json"))
    origins = prune_vocabulary(stock_tokenizer, (one.parsed for one in sentences), work / TOKENIZER_FILE)
    network = Network(len(origins))
    network.adopt(load_file(hf_hub_download(ENCODER, "model.safetensors")), origins)
    return network


def _optimizer(network: Network) -> torch.optim.AdamW:
    encoder = [weight for weight in network.layers.parameters() if weight.requires_grad]
    heads = [*network.action_head.parameters(), *network.gap_head.parameters()]
    return torch.optim.AdamW([{"params": encoder}, {"params": heads}], betas=(0.9, 0.98), weight_decay=0.01, fused=True)


def _loss(network: Network, batch: Batch, device: torch.device, *, trusted: bool) -> Tensor:
    pieces, actions, gaps, present, unedited = (torch.from_numpy(array).to(device) for array in batch)
    with torch.autocast(device.type, dtype=torch.bfloat16):
        outputs = network(pieces, present)
    total = torch.zeros((), device=device)
    for logits, labels in zip(outputs, (actions, gaps), strict=True):
        losses = functional.cross_entropy(logits.flatten(0, 1), labels.flatten(), reduction="none").view_as(labels)
        if trusted:
            # Where the model is sure that unedited text needs a change, the text is more often wrong than the model.
            doubted = unedited[:, None] & (labels == 0) & ((-losses.detach()).exp() < _OVERRULED_BELOW)
            losses = losses * ~doubted
        total = total + losses.sum()
    return total / (actions != UNLABELLED).sum()
