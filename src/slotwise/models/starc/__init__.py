"""STARC (Gao et al. 2020): state tracking as reading comprehension. See docs/starc.md."""
