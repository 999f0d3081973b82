"""From a trained network to the int8 ONNX file that ships."""

import shutil
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic

from sciedit_lsp.checks.tagger.model import NETWORK_FILE, TOKENIZER_FILE
from sciedit_lsp.training.tagger.network import Network


def export(network: Network, work: Path, output: Path) -> None:
    """Writes the tagger to `output`, and its unquantized twin, for comparison, to `work`."""
    output.mkdir(parents=True, exist_ok=True)
    exact, unfinished = work / NETWORK_FILE, work / "unfinished.onnx"
    names = ["pieces", "actions", "gaps"]
    torch.onnx.export(
        network.eval(),
        (torch.zeros(9, dtype=torch.int64),),
        exact,
        input_names=names[:1],
        output_names=names[1:],
        dynamic_axes={name: {0: "length"} for name in names},
        opset_version=20,
        dynamo=False,
    )
    heads = [node.name + end for node in onnx.load(exact).graph.node if "_head" in node.name for end in ("", "_MatMul")]
    quantize_dynamic(
        exact,
        unfinished,
        op_types_to_quantize=["MatMul", "Gather"],
        nodes_to_exclude=heads,
        weight_type=QuantType.QInt8,
        per_channel=True,
        reduce_range=True,  # or sums overflow on x86 processors without VNNI
    )
    shutil.move(unfinished, output / NETWORK_FILE)
    shutil.copyfile(work / TOKENIZER_FILE, output / TOKENIZER_FILE)
