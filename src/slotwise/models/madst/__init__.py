"""MA-DST (Kumar et al. 2020), which copies or generates a value. See docs/madst.md."""
