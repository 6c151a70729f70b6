"""Cases, and how to judge them."""

from pathlib import Path

DATA = Path(__file__).parent / "data"
