"""What the course teaches, in numpy: the neuron, the optimisers and the training loop."""
