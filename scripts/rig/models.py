"""The GGUF files that the demo and the tests run."""

import os
from pathlib import Path
import shutil
import sys

from huggingface_hub import constants, hf_hub_download, snapshot_download

from . import noise
from .install import CACHE
from .llama_build import get_source_files, quantize_model
from .smollm import SMOLLM2, SMOLLM3, write_gguf

DEFAULT_MODEL = ("unsloth/Qwen3.5-4B-GGUF", "Qwen3.5-4B-Q4_K_M.gguf")
_SMOLLM3_REPOSITORY = "HuggingFaceTB/SmolLM3-3B"
_SMALL_REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct"
_FOLDER = CACHE / "models"
_DAY = 24 * 3600

# Some mirrors ask for a timeout of decades, which overflows in the HTTP client's `select`.
constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, _DAY)


def default_model() -> Path:
    """Return Qwen3.5-4B, downloading its 2.7 GB the first time."""
    repository, name = DEFAULT_MODEL
    if not (_FOLDER / name).exists():
        hf_hub_download(repository, name, local_dir=_FOLDER)
    return _FOLDER / name


def get_smollm3_model() -> Path:
    """Return SmolLM3-3B in Q4_K_M. The first call downloads 6.2 GB and converts it."""
    path = _FOLDER / "SmolLM3-3B-Q4_K_M.gguf"
    if not path.exists():
        source = _download_weights(_SMOLLM3_REPOSITORY)
        unquantized, partial = source / "bf16.gguf", path.with_suffix(".part")
        write_gguf(source, unquantized, SMOLLM3)
        quantize_model(unquantized, partial, "Q4_K_M")
        partial.rename(path)
        shutil.rmtree(source)
    return path


def small_model() -> Path:
    """Return SmolLM2-135M-Instruct. It speaks the protocol, but no Russian."""
    path = _FOLDER / "SmolLM2-135M-Instruct.gguf"
    if not path.exists():
        partial = path.with_suffix(".part")
        write_gguf(_download_weights(_SMALL_REPOSITORY), partial, SMOLLM2)
        partial.rename(path)
    return path


def _download_weights(repository: str) -> Path:
    print(f"Downloading {repository} into {_FOLDER}", file=sys.stderr)
    patterns = ["config.json", "model*.safetensors", "tokenizer.json", "chat_template.jinja"]
    directory = _FOLDER / f"{repository.rpartition('/')[2]}-source"
    return Path(snapshot_download(repository, allow_patterns=patterns, local_dir=directory))


def noise_model(family: str, shape: str = "tiny") -> Path:
    """Return a model with random weights. Token counts and the cache are real, and no more."""
    path = _FOLDER / f"noise-{family}-{shape}.gguf"
    if not path.exists():
        _FOLDER.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(f".{os.getpid()}.part")
        source = get_source_files(noise.VOCABULARY, *noise.TEMPLATES.values())
        noise.write_gguf(source, family, noise.SHAPES[shape], unfinished)
        unfinished.rename(path)
    return path
