"""`python -m slotwise`."""

import sys

from slotwise.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
