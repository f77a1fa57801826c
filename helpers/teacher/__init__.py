"""The command `neuron-teacher`."""
