"""Loading ImageNet weights, with a stubbed download. These tests need torchvision: `make test-paper`."""

import pytest
import torch
from safetensors.torch import save_file

from invoicegen import InputError
from vies.config import PaperConfig

pytest.importorskip("torchvision")
from torchvision.models.resnet import Bottleneck, ResNet

from vies.models.paper import backbone

CONFIG = PaperConfig(blocks=(1, 1, 1, 1), bottleneck_width=8, pyramid_width=24)


def test_load_imagenet_loads_every_weight_except_the_classifier(tmp_path, monkeypatch):
    weights = ResNet(Bottleneck, CONFIG.blocks, width_per_group=CONFIG.bottleneck_width).state_dict()
    save_file(weights, path := tmp_path / "model.safetensors")
    downloads = {("timm/resnet50.a1_in1k", "model.safetensors"): path}
    monkeypatch.setattr(backbone, "hf_hub_download", lambda *arguments: downloads[arguments])
    model = backbone.Backbone(CONFIG)
    backbone.load_imagenet(model)
    del weights["fc.weight"], weights["fc.bias"]
    torch.testing.assert_close(model.pyramid.body.state_dict(), weights, rtol=0, atol=0)


def test_load_imagenet_raises_input_error_when_the_download_fails(monkeypatch):
    def raise_connection_error(*_):
        raise ConnectionError("offline")

    monkeypatch.setattr(backbone, "hf_hub_download", raise_connection_error)
    with pytest.raises(InputError, match=r"cannot download .*offline.*--init none"):
        backbone.load_imagenet(backbone.Backbone(CONFIG))
