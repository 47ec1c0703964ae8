"""The interface that a model meets, the model folder, and the families."""
