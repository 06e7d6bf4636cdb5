"""An ordinary script that runs a public model with random weights. It knows nothing of fuzzdiff.

python model.py gpt2|llama|resnet|vit infer|train [--steps N]
"""

import argparse

import torch
import transformers as hf

BATCH, LENGTH, VOCABULARY, CLASSES = 2, 48, 2000, 100


def text():
    tokens = torch.randint(0, VOCABULARY, (BATCH, LENGTH))
    mask = torch.ones_like(tokens)
    mask[1, -7:] = 0
    return {"input_ids": tokens, "attention_mask": mask}, tokens.masked_fill(mask == 0, -100)


def images():
    return {"pixel_values": torch.randn(BATCH, 3, 96, 96)}, torch.randint(0, CLASSES, (BATCH,))


# Each keeps the width of the published model, with fewer layers and a small vocabulary.
def gpt2():
    config = hf.GPT2Config(n_layer=2, vocab_size=VOCABULARY, bos_token_id=0, eos_token_id=0)
    return hf.GPT2LMHeadModel(config), text


def llama():
    """SmolLM-135M's layers."""
    config = hf.LlamaConfig(
        hidden_size=576,
        intermediate_size=1536,
        num_attention_heads=9,
        num_key_value_heads=3,
        num_hidden_layers=2,
        vocab_size=VOCABULARY,
    )
    return hf.LlamaForCausalLM(config), text


def resnet():
    """ResNet-18's stages."""
    config = hf.ResNetConfig(
        layer_type="basic", depths=[1] * 4, hidden_sizes=[64, 128, 256, 512], num_labels=CLASSES
    )
    return hf.ResNetForImageClassification(config), images


def vit():
    config = hf.ViTConfig(num_hidden_layers=2, image_size=96, num_labels=CLASSES)
    return hf.ViTForImageClassification(config), images


MODELS = {build.__name__: build for build in (gpt2, llama, resnet, vit)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=MODELS)
    parser.add_argument("mode", choices=("infer", "train"))
    parser.add_argument("--steps", type=int, default=2)
    options = parser.parse_args()
    torch.manual_seed(0)
    model, batch = MODELS[options.model]()
    model.train(options.mode == "train")
    optimizer = torch.optim.AdamW(model.parameters(), lr=1e-4)
    for _ in range(options.steps):
        inputs, labels = batch()
        if options.mode == "infer":
            with torch.no_grad():
                model(**inputs).logits.softmax(-1).argmax(-1)
        else:
            model(**inputs, labels=labels).loss.backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimizer.step()
            optimizer.zero_grad()


if __name__ == "__main__":
    main()
