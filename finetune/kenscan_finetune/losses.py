"""The terms that are added to cross-entropy."""

import torch
from torch import Tensor
from torch.nn.functional import normalize, softplus

TEMPERATURE = 0.07


def contrastive_loss(projections: Tensor, labels: Tensor, temperature: float = TEMPERATURE) -> Tensor:
    """Σᵢ −1/|P(i)| Σₚ log(exp(cos(zᵢ, zₚ)/τ) / Σₐ exp(cos(zᵢ, zₐ)/τ)), where a ≠ i and P(i) has the label of i.

    Khosla et al., 2020. An example that is alone in its class adds nothing.
    """
    units = normalize(projections.float(), dim=1)
    itself = torch.eye(len(labels), dtype=torch.bool, device=labels.device)
    log_shares = (units @ units.T / temperature).masked_fill(itself, -torch.inf).log_softmax(dim=1)
    positives = (labels[:, None] == labels[None, :]) & ~itself
    return -(log_shares.masked_fill(~positives, 0).sum(dim=1) / positives.sum(dim=1).clamp(min=1)).sum()


def ranking_loss(logits: Tensor) -> Tensor:
    """Mean log(1 + exp(m(fix) − m(flaw))), where m is the log-odds against class 0. Rows alternate: flaw, fix."""
    margins = logits[:, 1:].logsumexp(dim=1) - logits[:, 0]
    return softplus(margins[1::2] - margins[0::2]).mean()
