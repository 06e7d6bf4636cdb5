import numpy as np
import pytest
import torch
import torch.nn.functional as F

from fuzzdiff.ops.properties import alpha_mask, pools


@pytest.fixture
def x():
    torch.manual_seed(0)
    return torch.rand(48, 48, 2, 2, dtype=torch.float64) + 0.5


def alpha_verdict(y, x, drop, shared_axes=0):
    found = alpha_mask([y.numpy()], x.numpy(), drop, shared_axes)
    return found.pop("values, had none been dropped"), [k for k, ok in found.items() if not ok]


@pytest.mark.parametrize(
    ("op", "shared_axes"), [(F.alpha_dropout, 0), (F.feature_alpha_dropout, 2)]
)
def test_two_alpha_masks_give_the_same_values(x, op, shared_axes):
    first, second = (alpha_verdict(op(x, 0.3, True), x, 0.3, shared_axes) for _ in range(2))
    np.testing.assert_allclose(first[0], second[0], rtol=1e-12)
    assert first[1] == second[1] == []


def test_alpha_mask_sees_a_wrong_share_a_wrong_scale_and_split_channels(x):
    y = F.alpha_dropout(x, 0.3, True)
    assert alpha_verdict(y, x, 0.2)[1] == ["share dropped is plausible"]
    assert "one draw for each group" in alpha_verdict(y, x, 0.3, shared_axes=2)[1]
    assert not np.allclose(alpha_verdict(y * 1.01, x, 0.3)[0], alpha_verdict(y, x, 0.3)[0])


def test_pools_wants_indices_that_point_at_the_values(x):
    values, indices = (t.numpy() for t in F.max_pool2d(x, 2, return_indices=True))
    key = "indices point at the values"
    assert pools([values, indices], x.numpy(), 2)[key].all()
    for wrong in ((indices + 1) % 4, indices + 4, indices - 4):
        assert not pools([values, wrong], x.numpy(), 2)[key].any()
