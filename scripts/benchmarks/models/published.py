"""Three models with their published weights, for `fuzzdiff model`. They need transformers.

fuzzdiff model published.py:gpt --example published.py:gpt_example --target paddle
"""

import torch
from torch import nn

GPT, RESNET, WHISPER = "distilbert/distilgpt2", "timm/resnet18.a1_in1k", "openai/whisper-tiny"


def gpt():
    from transformers import AutoModelForCausalLM

    return AutoModelForCausalLM.from_pretrained(GPT).eval()


def gpt_example():
    from transformers import AutoTokenizer

    text = "The first layer where a real model goes wrong is not always the one to blame."
    return dict(AutoTokenizer.from_pretrained(GPT)(text, return_tensors="pt"), use_cache=False)


class Block(nn.Module):
    def __init__(self, given, width):
        super().__init__()
        stride = width // given
        self.conv1, self.bn1 = (
            nn.Conv2d(given, width, 3, stride, 1, bias=False),
            nn.BatchNorm2d(width),
        )
        self.conv2, self.bn2 = nn.Conv2d(width, width, 3, 1, 1, bias=False), nn.BatchNorm2d(width)
        shortcut = nn.Conv2d(given, width, 1, stride, bias=False), nn.BatchNorm2d(width)
        self.downsample = nn.Sequential(*shortcut[: 2 * (stride - 1)])

    def forward(self, x):
        y = self.bn2(self.conv2(self.bn1(self.conv1(x)).relu_()))
        y += self.downsample(x)
        return y.relu_()


def resnet():
    from huggingface_hub import hf_hub_download
    from safetensors.torch import load_file

    model = nn.Sequential()
    model.conv1, model.bn1 = nn.Conv2d(3, 64, 7, 2, 3, bias=False), nn.BatchNorm2d(64)
    model.act1, model.maxpool = nn.ReLU(inplace=True), nn.MaxPool2d(3, 2, 1)
    for number, width in enumerate((64, 128, 256, 512), 1):
        blocks = nn.Sequential(Block(max(64, width // 2), width), Block(width, width))
        model.add_module(f"layer{number}", blocks)
    model.pool, model.flatten, model.fc = (
        nn.AdaptiveAvgPool2d(1),
        nn.Flatten(),
        nn.Linear(512, 1000),
    )
    model.load_state_dict(load_file(hf_hub_download(RESNET, "model.safetensors")))
    return model.eval()


def resnet_example():
    torch.manual_seed(0)
    line = torch.linspace(-3, 3, 224)
    waves = (line[:, None] * line).sin() * torch.tensor([1, -0.5, 0.8]).view(1, 3, 1, 1)
    return waves + 0.3 * torch.randn(1, 3, 224, 224)


def whisper():
    from transformers import WhisperModel

    return WhisperModel.from_pretrained(WHISPER).encoder.eval()


def whisper_example():
    from transformers import WhisperFeatureExtractor

    chirp = 0.3 * (600 * (torch.arange(80_000) / 16_000) ** 2).sin()
    extract = WhisperFeatureExtractor.from_pretrained(WHISPER)
    return dict(extract(chirp.numpy(), sampling_rate=16_000, return_tensors="pt"))
