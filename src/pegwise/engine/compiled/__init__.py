"""The rules of every game as kernels. The tests hold them to the readable ones, move by move."""
