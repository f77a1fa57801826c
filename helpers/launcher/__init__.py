"""The `neuron-notebooks` command: copies the lessons and opens JupyterLab on them."""
