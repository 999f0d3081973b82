"""From a trained network to the int8 ONNX file that ships.

The scales of the activations are fixed here. Scales taken at run time would tie a sentence's result to its batch.
"""

import shutil
from collections import defaultdict
from collections.abc import Iterable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic

from sciedit_lsp.checks.tagger.model import NETWORK_FILE, TOKENIZER_FILE
from sciedit_lsp.training.tagger.batches import Batch
from sciedit_lsp.training.tagger.network import Network

_LARGEST_WEIGHT = 63  # seven bits, or sums overflow on x86 processors without VNNI
_CONTRIBUTED = "com.microsoft"

# A few channels of the activations are far larger than the rest. This much of their excess moves into the weights.
_SMOOTHING = 0.7
_COVERED_SENTENCES = 0.9  # clipping the others' largest values costs less than coarser steps for all

# For each linear layer, by its name in the ONNX graph: the least and the greatest input, by sentence and channel.
Extremes = dict[str, tuple[NDArray[np.float32], NDArray[np.float32]]]


def export(network: Network, samples: Iterable[Batch], work: Path, output: Path) -> None:
    """Writes the tagger to `output`. `work` is left with its unquantized twin, for comparison."""
    exact, unfinished = work / NETWORK_FILE, work / "unfinished.onnx"
    names = ["pieces", "present", "actions", "gaps"]
    torch.onnx.export(
        network.eval(),
        (torch.zeros(2, 9, dtype=torch.int64), torch.ones(2, 9, dtype=torch.bool)),
        exact,
        input_names=names[:2],
        output_names=names[2:],
        dynamic_axes={name: {0: "sentences", 1: "length"} for name in names},
        opset_version=20,
        dynamo=False,
    )
    quantize_dynamic(exact, unfinished, op_types_to_quantize=["Gather"], weight_type=QuantType.QInt8)
    model = onnx.load(unfinished)
    _quantize_layers(model, _input_extremes(network, samples))
    onnx.save(model, unfinished)
    output.mkdir(parents=True, exist_ok=True)
    shutil.move(unfinished, output / NETWORK_FILE)
    shutil.copyfile(work / TOKENIZER_FILE, output / TOKENIZER_FILE)


@torch.no_grad()
def _input_extremes(network: Network, samples: Iterable[Batch]) -> Extremes:
    seen: defaultdict[str, list[torch.Tensor]] = defaultdict(list)

    def note(name: str, _: torch.nn.Module, inputs: tuple[torch.Tensor]) -> None:
        seen[f"/layers.{name.replace('.', '/')}/"].append(torch.stack(inputs[0].aminmax(dim=1)))

    with ExitStack() as hooks:
        for name, module in network.layers.named_modules():
            if isinstance(module, torch.nn.Linear):
                hooks.enter_context(module.register_forward_pre_hook(partial(note, name)))
        for batch in samples:
            network(torch.from_numpy(batch.pieces), torch.from_numpy(batch.present))
    return {name: tuple(torch.cat(rows, dim=1).numpy()) for name, rows in seen.items()}


def _quantize_layers(model: onnx.ModelProto, extremes: Extremes) -> None:
    """Each linear layer, a MatMul and an Add, becomes one product of integers."""
    graph = model.graph
    constants = {tensor.name: tensor for tensor in graph.initializer}
    by_name = {node.name: node for node in graph.node}

    def constant(name: str, value: NDArray[np.generic]) -> str:
        constants[name] = numpy_helper.from_array(value, name)
        return name

    nodes = []
    for node in graph.node:
        layer = node.name.removesuffix(node.op_type)
        if layer not in extremes:
            nodes.append(node)
        elif node.op_type == "MatMul":
            lows, highs = extremes[layer]
            weights = numpy_helper.to_array(constants.pop(node.input[1]))
            sizes = np.maximum(-lows, highs).max(axis=0).clip(min=0.01)
            factors = np.abs(weights).max(axis=1) ** (1 - _SMOOTHING) / sizes**_SMOOTHING
            weights = weights / factors[:, None]
            low = np.quantile((lows * factors).min(axis=1), 1 - _COVERED_SENTENCES)
            high = np.quantile((highs * factors).max(axis=1), _COVERED_SENTENCES)
            step = (high - low) / 255
            scale = constant(f"{layer}scale", np.array(step, np.float32))
            zero = constant(f"{layer}zero", np.array(round(-low / step), np.uint8))
            steps = np.abs(weights).max(axis=0) / _LARGEST_WEIGHT
            integers = constant(f"{layer}weights", (weights / steps).round().astype(np.int8))
            add = by_name[f"{layer}Add"]
            bias = next(name for name in add.input if name != node.output[0])
            inputs = [f"{layer}input", integers, scale, constant(f"{layer}steps", steps), zero, "", bias]
            nodes += [
                helper.make_node("Mul", [node.input[0], constant(f"{layer}factors", factors)], [f"{layer}smooth"]),
                helper.make_node("QuantizeLinear", [f"{layer}smooth", scale, zero], inputs[:1]),
                helper.make_node("MatMulIntegerToFloat", inputs, add.output, domain=_CONTRIBUTED),
            ]
    model.graph.CopyFrom(helper.make_graph(nodes, graph.name, graph.input, graph.output, constants.values()))
    model.opset_import.append(helper.make_opsetid(_CONTRIBUTED, 1))
