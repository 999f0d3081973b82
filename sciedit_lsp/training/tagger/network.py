"""A RoBERTa encoder with the tagger's two heads. It is written out so that it trains and exports with no overhead."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn
from torch.nn import functional

from sciedit_lsp.checks.tagger.labels import ACTIONS, GAPS

WIDTH = 768
POSITIONS = 128
_HEADS = 12
_LAYERS = 6
_FIRST_POSITION = 2  # RoBERTa keeps two rows for padding
_FROZEN_LAYERS = 1  # a ninth of the training time buys more as further sentences
_KEEP_BIAS = 7.0


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.query_key_value = nn.Linear(WIDTH, 3 * WIDTH)
        self.mix = nn.Linear(WIDTH, WIDTH)
        self.attention_norm = nn.LayerNorm(WIDTH)
        self.widen = nn.Linear(WIDTH, 4 * WIDTH)
        self.narrow = nn.Linear(4 * WIDTH, WIDTH)
        self.output_norm = nn.LayerNorm(WIDTH)

    def forward(self, states: Tensor, padding: Tensor) -> Tensor:
        heads = self.query_key_value(states).unflatten(-1, (3 * _HEADS, WIDTH // _HEADS)).transpose(-3, -2)
        query, key, value = heads.split(_HEADS, dim=-3)
        scores = (query @ key.transpose(-1, -2)) * (WIDTH // _HEADS) ** -0.5
        attended = (scores + padding).softmax(-1) @ value
        states = self.attention_norm(states + self.mix(attended.transpose(-3, -2).flatten(-2)))
        return self.output_norm(states + self.narrow(functional.gelu(self.widen(states))))


class Network(nn.Module):
    def __init__(self, vocabulary_size: int) -> None:
        super().__init__()
        self.pieces = nn.Embedding(vocabulary_size, WIDTH)
        self.positions = nn.Embedding(POSITIONS, WIDTH)
        self.embedding_norm = nn.LayerNorm(WIDTH)
        self.layers = nn.ModuleList(Layer() for _ in range(_LAYERS))
        self.action_head = nn.Linear(WIDTH, len(ACTIONS))
        self.gap_head = nn.Linear(2 * WIDTH, len(GAPS))  # sees the pieces on both sides of the gap
        for head in (self.action_head, self.gap_head):
            nn.init.zeros_(head.weight)
            head.bias.data = _KEEP_BIAS * (torch.arange(head.out_features) == 0).float()
        for frozen in (self.pieces, self.positions, self.embedding_norm, self.layers[:_FROZEN_LAYERS]):
            frozen.requires_grad_(False)

    def forward(self, pieces: Tensor, present: Tensor) -> tuple[Tensor, Tensor]:
        """The logits of each piece's action and of the gap before it."""
        states = self.embedding_norm(self.pieces(pieces) + self.positions.weight[: pieces.shape[-1]])
        padding = (~present)[:, None, None, :] * -1e4
        for layer in self.layers:
            states = layer(states, padding)
        with torch.autocast(states.device.type, enabled=False):
            return self.action_head(states), self.gap_head(torch.cat([states.roll(1, -2), states], -1))

    @torch.no_grad()
    def adopt(self, stock: Mapping[str, Tensor], origins: list[list[int]]) -> None:
        """Takes the weights of a six-layer RoBERTa. `origins` lists the stock pieces behind each of ours."""

        def take(module: nn.Module, *names: str) -> None:
            parts = ("weight", "bias")
            module.load_state_dict({p: torch.cat([stock[f"roberta.{name}.{p}"] for name in names]) for p in parts})

        words, positions, types = (
            stock[f"roberta.embeddings.{kind}_embeddings.weight"] for kind in ("word", "position", "token_type")
        )
        self.pieces.weight.copy_(torch.stack([words[rows].mean(0) for rows in origins]))
        self.positions.weight.copy_(positions[_FIRST_POSITION : _FIRST_POSITION + POSITIONS] + types[0])
        take(self.embedding_norm, "embeddings.LayerNorm")
        for number, layer in enumerate(self.layers):
            at = f"encoder.layer.{number}"
            take(layer.query_key_value, *(f"{at}.attention.self.{part}" for part in ("query", "key", "value")))
            take(layer.mix, f"{at}.attention.output.dense")
            take(layer.attention_norm, f"{at}.attention.output.LayerNorm")
            take(layer.widen, f"{at}.intermediate.dense")
            take(layer.narrow, f"{at}.output.dense")
            take(layer.output_norm, f"{at}.output.LayerNorm")
