from math import e, exp, log

import torch
from kenscan_finetune.batches import pair_batches
from kenscan_finetune.losses import contrastive_loss, ranking_loss
from pytest import approx


def test_contrastive_loss_matches_a_worked_example():
    # East twice, north, and west. The cosines are 1, 0 and −1, and at τ = 1 their weights are e, 1 and 1/e.
    points = torch.tensor([[1.0, 0], [2, 0], [0, 3], [-1, 0]])
    east, north, west = -log(e / (e + 1 + 1 / e)), -log(1 / 3), -log(1 / (1 + 2 / e))
    assert contrastive_loss(points, torch.tensor([1, 1, 0, 0]), 1).item() == approx(2 * east + north + west)


def test_contrastive_loss_averages_over_positives_and_skips_a_lone_example():
    points = torch.tensor([[1.0, 0], [1, 0], [0, 1], [-1, 0]], requires_grad=True)
    near = exp(1 / 0.07)
    east = -(log(near / (near + 1 + 1 / near)) + log(1 / (near + 1 + 1 / near))) / 2
    loss = contrastive_loss(points, torch.tensor([0, 0, 0, 4]))
    loss.backward()
    assert loss.item() == approx(2 * east + log(3))
    assert points.grad.isfinite().all()


def test_ranking_loss_compares_each_flaw_with_its_own_fix():
    logits = torch.tensor([[0.0, 3], [0, 1], [0, -5], [0, -4]])
    assert ranking_loss(logits).item() == approx((log(1 + exp(-2)) + log(1 + exp(1))) / 2)


def test_an_epoch_has_each_pair_once_in_a_new_order():
    first, second = (pair_batches(range(301), 4, 0, epoch) for epoch in (0, 1))
    assert sorted(pair for batch in first for pair in batch) == list(range(301))
    assert first != second
