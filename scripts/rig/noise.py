"""Writes models with random weights and Qwen's tokenizer and templates. They answer noise."""

from dataclasses import dataclass
from pathlib import Path

import gguf
import numpy as np

VOCABULARY = "models/ggml-vocab-qwen2.gguf"
TEMPLATES = {
    "qwen3": "models/templates/Qwen-Qwen3-0.6B.jinja",
    "qwen35": "models/templates/Qwen3.5-4B.jinja",
}
# The vocabulary predates these tags, and has padding in their places.
_TAGS = {151657: "tool_call", 151665: "tool_response", 151667: "think"}
_Q4_BLOCK, _Q4_BYTES, _SCALE = 32, 18, 0.005
_CONVOLUTION, _ATTENTION_EVERY = 4, 4


@dataclass(frozen=True)
class Shape:
    """The size of a model."""

    layers: int
    width: int
    feed_forward: int
    heads: int
    kv_heads: int
    head: int


SHAPES = {"tiny": Shape(4, 64, 128, 2, 1, 32), "0.6b": Shape(28, 1024, 3072, 16, 8, 128)}


def write_gguf(source: Path, family: str, shape: Shape, path: Path) -> None:
    """Write a model of a family in `TEMPLATES`, given llama.cpp's source tree."""
    out, is_hybrid = gguf.GGUFWriter(path, family), family == "qwen35"
    vocabulary = _add_tokenizer(out, source)
    out.add_chat_template((source / TEMPLATES[family]).read_text("utf-8"))
    _add_sizes(out, shape, is_hybrid=is_hybrid)
    random = np.random.default_rng(0)
    for name, size in _tensors(shape, vocabulary, is_hybrid=is_hybrid).items():
        if isinstance(size, np.ndarray):
            out.add_tensor(name, size)
            continue
        blocks = random.integers(0, 256, (size[0], size[1] // _Q4_BLOCK, _Q4_BYTES), np.uint8)
        blocks[:, :, :2] = np.array([_SCALE], np.float16).view(np.uint8)
        out.add_tensor(name, blocks.reshape(size[0], -1), raw_dtype=gguf.GGMLQuantizationType.Q4_0)
    out.write_header_to_file()
    out.write_kv_data_to_file()
    out.write_tensors_to_file()
    out.close()


def _add_tokenizer(out: gguf.GGUFWriter, source: Path) -> int:
    fields = gguf.GGUFReader(source / VOCABULARY).fields
    tokens = fields["tokenizer.ggml.tokens"].contents()
    for at, tag in _TAGS.items():
        tokens[at : at + 2] = f"<{tag}>", f"</{tag}>"
    out.add_tokenizer_model("gpt2")
    out.add_tokenizer_pre("qwen2")
    out.add_token_list(tokens)
    out.add_token_types(fields["tokenizer.ggml.token_type"].contents())
    out.add_token_merges(fields["tokenizer.ggml.merges"].contents())
    out.add_eos_token_id(tokens.index("<|im_end|>"))
    out.add_add_bos_token(False)
    return len(tokens)


def _add_sizes(out: gguf.GGUFWriter, shape: Shape, *, is_hybrid: bool) -> None:
    out.add_block_count(shape.layers)
    out.add_context_length(32768)
    out.add_embedding_length(shape.width)
    out.add_feed_forward_length(shape.feed_forward)
    out.add_head_count(shape.heads)
    out.add_head_count_kv(shape.kv_heads)
    out.add_key_length(shape.head)
    out.add_value_length(shape.head)
    out.add_layer_norm_rms_eps(1e-6)
    out.add_rope_freq_base(1e6)
    if is_hybrid:
        out.add_rope_dimension_count(shape.head)
        out.add_rope_dimension_sections([6, 5, 5, 0])
        out.add_ssm_conv_kernel(_CONVOLUTION)
        out.add_ssm_state_size(shape.head)
        out.add_ssm_group_count(shape.heads)
        out.add_ssm_time_step_rank(shape.heads)
        out.add_ssm_inner_size(shape.heads * shape.head)


type _Tensors = dict[str, tuple[int, int] | np.ndarray]
"""A random matrix by its size, or a constant as it is."""


def _tensors(shape: Shape, vocabulary: int, *, is_hybrid: bool) -> _Tensors:
    def constant(size: int | tuple[int, int], value: float = 1) -> np.ndarray:
        return np.full(size, value, np.float32)

    width, inner, keys = shape.width, shape.heads * shape.head, shape.kv_heads * shape.head
    common: _Tensors = {
        "attn_norm.weight": constant(width),
        "post_attention_norm.weight" if is_hybrid else "ffn_norm.weight": constant(width),
        "ffn_gate.weight": (shape.feed_forward, width),
        "ffn_up.weight": (shape.feed_forward, width),
        "ffn_down.weight": (width, shape.feed_forward),
    }
    attention: _Tensors = {
        "attn_q.weight": (inner * (1 + is_hybrid), width),
        "attn_k.weight": (keys, width),
        "attn_v.weight": (keys, width),
        "attn_output.weight": (width, inner),
        "attn_q_norm.weight": constant(shape.head),
        "attn_k_norm.weight": constant(shape.head),
    }
    recurrent: _Tensors = {
        "attn_qkv.weight": (3 * inner, width),
        "attn_gate.weight": (inner, width),
        "ssm_alpha.weight": (shape.heads, width),
        "ssm_beta.weight": (shape.heads, width),
        "ssm_out.weight": (width, inner),
        "ssm_conv1d.weight": constant((3 * inner, _CONVOLUTION), 1 / _CONVOLUTION),
        "ssm_dt.bias": constant(shape.heads),
        "ssm_a": constant(shape.heads, -1),
        "ssm_norm.weight": constant(shape.head),
    }
    tensors: _Tensors = {
        "token_embd.weight": (vocabulary, width),
        "output_norm.weight": constant(width),
    }
    for layer in range(shape.layers):
        own = recurrent if is_hybrid and (layer + 1) % _ATTENTION_EVERY else attention
        tensors |= {f"blk.{layer}.{name}": size for name, size in (common | own).items()}
    return tensors
