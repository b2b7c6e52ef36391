"""The PyTorch worker of kenscan. It trains on examples that kenscan has prepared, and runs decoder models."""
