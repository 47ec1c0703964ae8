"""Settings that make training on a CPU faster.

They hold for the whole process, so they are for commands to make, not the library.
"""

import ctypes
import os
import platform

_TRIM_THRESHOLD, _MMAP_MAX = -1, -4  # from glibc's malloc.h


def tune_process() -> None:
    """Keep freed memory and compiled kernels. Call it before PyTorch computes anything."""
    # oneDNN keeps 1,024 by default, which the shapes of a few batches fill.
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "8192")
    # glibc hands every large tensor back to the kernel, only to fault it in again.
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_MMAP_MAX, 0)
        libc.mallopt(_TRIM_THRESHOLD, 2**31 - 1)
