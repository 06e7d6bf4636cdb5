"""Count which ops public models call, and write fuzzdiff/ops/usage.yaml. It needs transformers.

Each architecture is built small and with random weights, which changes none of its calls. It takes
one training step with AdamW, and a language model also samples a few tokens.
"""

import contextlib
from collections import Counter
from pathlib import Path
from typing import Any

import torch
import transformers
import yaml
from torch.overrides import TorchFunctionMode

from fuzzdiff.ops.records import op_name
from fuzzdiff.recorder.names import api_of, is_bookkeeping

TEXT = {"input_ids": torch.randint(5, 90, (2, 8)), "attention_mask": torch.ones(2, 8).long()}
TEXT["attention_mask"][0, -2:] = 0
TOKENS = {**TEXT, "labels": TEXT["input_ids"]}
IMAGES = {"pixel_values": torch.rand(2, 3, 224, 224)}
CLASSES = {**IMAGES, "labels": torch.tensor([0, 1])}
PIXELS = {**IMAGES, "labels": torch.randint(0, 2, (2, 224, 224))}
SPEECH = {"input_features": torch.rand(2, 80, 3000), "labels": TEXT["input_ids"]}
MODELS = {
    "BertForMaskedLM": TOKENS,
    "RobertaForMaskedLM": TOKENS,
    "DebertaV2ForMaskedLM": TOKENS,
    "GPT2LMHeadModel": TOKENS,
    "LlamaForCausalLM": TOKENS,
    "MixtralForCausalLM": TOKENS,
    "MambaForCausalLM": TOKENS,
    "T5ForConditionalGeneration": TOKENS,
    "BartForConditionalGeneration": TOKENS,
    "ResNetForImageClassification": CLASSES,
    "MobileNetV2ForImageClassification": CLASSES,
    "ConvNextForImageClassification": CLASSES,
    "ViTForImageClassification": CLASSES,
    "SwinForImageClassification": CLASSES,
    "SegformerForSemanticSegmentation": PIXELS,
    "CLIPModel": {**TEXT, **IMAGES, "return_loss": True},
    "WhisperForConditionalGeneration": SPEECH,
    "Wav2Vec2ForCTC": {"input_values": torch.rand(2, 8000), "labels": torch.randint(1, 9, (2, 4))},
}
SMALL = {
    **dict.fromkeys(("num_hidden_layers", "encoder_layers", "decoder_layers"), 1),
    "num_decoder_layers": 1,
    "intermediate_size": 64,
}


class Calls(TorchFunctionMode):
    def __init__(self) -> None:
        super().__init__()
        self.ops: set[str] = set()

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if not is_bookkeeping(api := api_of(func)):
            self.ops.add(op_name(api))
        return func(*args, **(kwargs or {}))


def built_small(name: str) -> Any:
    kind = getattr(transformers, name)
    config = kind.config_class()
    for part in (config, *(getattr(config, own) for own in config.sub_configs)):
        for key, value in SMALL.items():
            with contextlib.suppress(NotImplementedError):
                if hasattr(part, key) and not hasattr(part, "depths"):
                    setattr(part, key, value)
    if name.startswith(("Llama", "Mixtral")):
        config.hidden_size, config.head_dim = 256, 8
    if name.startswith("Deberta"):
        config.vocab_size = 100
    if hasattr(config, "depths"):
        config.depths = [2] * len(config.depths)
    config.decoder_start_token_id = 1
    return kind(config)


def ops_of(name: str, inputs: dict[str, Any]) -> set[str]:
    model = built_small(name)
    optimizer = torch.optim.AdamW(model.parameters(), foreach=False)
    with Calls() as calls:
        model(**inputs).loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0, foreach=False)
        optimizer.step()
        if model.can_generate() and "input_ids" in inputs:
            model.eval().generate(**TEXT, do_sample=True, top_p=0.9, max_new_tokens=2)
    return calls.ops | {op_name("torch.optim.AdamW")}


if __name__ == "__main__":
    counts = Counter(op for name, inputs in MODELS.items() for op in sorted(ops_of(name, inputs)))
    heading = f"# In how many of these models of transformers {transformers.__version__} "
    table = {"models": list(MODELS), "ops": dict(sorted(counts.items()))}
    Path(__file__).parent.parent.joinpath("fuzzdiff/ops/usage.yaml").write_text(
        f"{heading}each op is called.\n{yaml.safe_dump(table, default_flow_style=None, width=96)}"
    )
