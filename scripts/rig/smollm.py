"""Converts the published weights of SmolLM2 and SmolLM3 to GGUF, without PyTorch."""

from collections.abc import Iterator
from dataclasses import dataclass
import json
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

type _Bfloat16Array = NDArray[np.uint16]


@dataclass(frozen=True)
class Conversion:
    """The GGUF metadata that a model's config.json does not give."""

    name: str
    architecture: gguf.MODEL_ARCH
    pre_tokenizer: str
    is_quantized: bool
    """True writes Q8_0. False keeps BF16, as input for llama-quantize."""
    template_path: Path | None = None
    """Replaces the model's own chat template."""


SMOLLM2 = Conversion(
    "SmolLM2-135M-Instruct",
    gguf.MODEL_ARCH.LLAMA,
    "smollm",
    is_quantized=True,
    template_path=Path(__file__).with_suffix(".jinja"),
)
SMOLLM3 = Conversion("SmolLM3-3B", gguf.MODEL_ARCH.SMOLLM3, "smaug-bpe", is_quantized=False)


def write_gguf(source: Path, output: Path, conversion: Conversion) -> None:
    """Convert the config, weights and tokenizer in the directory `source`."""
    config = json.loads((source / "config.json").read_bytes())
    writer = gguf.GGUFWriter(output, gguf.MODEL_ARCH_NAMES[conversion.architecture])
    writer.add_name(conversion.name)
    file_types = gguf.LlamaFileType
    writer.add_file_type(
        file_types.MOSTLY_Q8_0 if conversion.is_quantized else file_types.MOSTLY_BF16
    )
    _add_shape(writer, config)
    _add_tokenizer(writer, config, json.loads((source / "tokenizer.json").read_bytes()))
    writer.add_tokenizer_pre(conversion.pre_tokenizer)
    template_path = conversion.template_path or source / "chat_template.jinja"
    writer.add_chat_template(template_path.read_text("utf-8"))
    names = gguf.get_tensor_name_map(conversion.architecture, config["num_hidden_layers"])
    rotated = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for path in sorted(source.glob("*.safetensors")):
        for name, stored in _read_tensors(path):
            head_count = rotated.get(name.split(".")[-2])
            target_name = names.get_name(name, try_suffixes=(".weight",))
            assert target_name
            weights = _pair_rows(stored, head_count) if head_count else stored
            _add_tensor(writer, target_name, weights, is_quantized=conversion.is_quantized)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file(progress=True)
    writer.close()


def _add_tensor(
    writer: gguf.GGUFWriter, name: str, weights: _Bfloat16Array, *, is_quantized: bool
) -> None:
    types = gguf.GGMLQuantizationType
    if weights.ndim > 1 and not is_quantized:
        writer.add_tensor(name, weights.view(np.uint8), raw_dtype=types.BF16)
        return
    floats = (weights.astype(np.uint32) << 16).view(np.float32)
    if weights.ndim == 1:
        writer.add_tensor(name, floats)
    else:
        writer.add_tensor(name, gguf.quantize(floats, types.Q8_0), raw_dtype=types.Q8_0)


def _add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def _add_tokenizer(
    writer: gguf.GGUFWriter, config: dict[str, Any], tokenizer: dict[str, Any]
) -> None:
    added_types = {
        token["content"]: gguf.TokenType.CONTROL
        if token["special"]
        else gguf.TokenType.USER_DEFINED
        for token in tokenizer["added_tokens"]
    }
    token_ids = tokenizer["model"]["vocab"] | {
        token["content"]: token["id"] for token in tokenizer["added_tokens"]
    }
    tokens, merges = sorted(token_ids, key=token_ids.get), tokenizer["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_token_list(tokens)
    writer.add_token_types([added_types.get(token, gguf.TokenType.NORMAL) for token in tokens])
    writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def _read_tensors(path: Path) -> Iterator[tuple[str, _Bfloat16Array]]:
    """Memory-map a safetensors file of bfloat16, which NumPy and so that library can't read."""
    data = np.memmap(path, np.uint8, "r")
    data_offset = 8 + int.from_bytes(bytes(data[:8]), "little")
    header = json.loads(bytes(data[8:data_offset]))
    header.pop("__metadata__", None)
    for name, tensor in header.items():
        if tensor["dtype"] != "BF16":
            raise ValueError(f"{name} is {tensor['dtype']}, not BF16")
        start, end = (data_offset + offset for offset in tensor["data_offsets"])
        yield name, data[start:end].view(np.uint16).reshape(tensor["shape"])


def _pair_rows(weights: _Bfloat16Array, head_count: int) -> _Bfloat16Array:
    """Reorder each head's rows from two halves to the pairs that llama.cpp's RoPE expects."""
    return (
        weights.reshape(head_count, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
    )
