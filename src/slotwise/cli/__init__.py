"""The `slotwise` command. Each public module here, other than `main`, is one subcommand."""
