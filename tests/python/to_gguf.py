"""Downloads a small Llama-style model and saves it as GGUF, for the test against a real llama-server.

Usage: python to_gguf.py HUB_NAME OUTPUT
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from gguf import MODEL_ARCH, GGUFWriter, SpecialVocab, TokenType, get_tensor_name_map
from huggingface_hub import snapshot_download
from numpy.typing import NDArray

Weights = NDArray[np.float32]


def tensors(file: Path) -> Iterator[tuple[str, Weights]]:
    """Reads bfloat16 safetensors. A bfloat16 is the upper half of a float32."""
    raw = file.read_bytes()
    start = 8 + int.from_bytes(raw[:8], "little")
    for name, entry in json.loads(raw[8:start]).items():
        if name == "__metadata__":
            continue
        if entry["dtype"] != "BF16":
            sys.exit(f"{name} is {entry['dtype']}, not BF16")
        first, last = (start + offset for offset in entry["data_offsets"])
        halves = np.frombuffer(raw[first:last], dtype="<u2")
        yield name, (halves.astype(np.uint32) << 16).view(np.float32).reshape(entry["shape"])


def interleave(weights: Weights, head_size: int) -> Weights:
    """llama.cpp rotates neighbouring rows of a head, where the original pairs its two halves."""
    within_head = np.arange(head_size).reshape(2, -1).T.ravel()
    rows = np.arange(0, len(weights), head_size)[:, None] + within_head
    return np.asarray(weights[rows.ravel()], dtype=np.float32)


def describe(writer: GGUFWriter, config: dict[str, Any]) -> None:
    for put, key in (
        (writer.add_block_count, "num_hidden_layers"),
        (writer.add_context_length, "max_position_embeddings"),
        (writer.add_embedding_length, "hidden_size"),
        (writer.add_feed_forward_length, "intermediate_size"),
        (writer.add_head_count, "num_attention_heads"),
        (writer.add_head_count_kv, "num_key_value_heads"),
        (writer.add_layer_norm_rms_eps, "rms_norm_eps"),
        (writer.add_rope_freq_base, "rope_theta"),
    ):
        put(config[key])


def add_vocabulary(writer: GGUFWriter, folder: Path) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_text())
    ids: dict[str, int] = tokenizer["model"]["vocab"]
    control = {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.__getitem__)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([TokenType.CONTROL if token in control else TokenType.NORMAL for token in tokens])
    SpecialVocab(folder, load_merges=True).add_to_gguf(writer, quiet=True)


def convert(name: str, output: Path) -> None:
    folder = Path(snapshot_download(name, allow_patterns=["*.json", "model.safetensors"], ignore_patterns=["*/*"]))
    config = json.loads((folder / "config.json").read_text())
    names = get_tensor_name_map(MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    writer = GGUFWriter(output, "llama")
    describe(writer, config)
    add_vocabulary(writer, folder)
    for original, weights in tensors(folder / "model.safetensors"):
        if original.endswith(("q_proj.weight", "k_proj.weight")):
            weights = interleave(weights, config["hidden_size"] // config["num_attention_heads"])
        renamed = names.get_name(original, try_suffixes=[".weight"]) or sys.exit(f"{original} has no GGUF name")
        writer.add_tensor(renamed, weights.astype(np.float16) if weights.ndim > 1 else weights)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    convert(sys.argv[1], Path(sys.argv[2]))
