"""Install one conda-forge package. Usage: conda_install.py FOLDER SPEC."""

import asyncio
import sys

from rattler import VirtualPackage, install, solve


async def main(folder: str, spec: str) -> None:
    """Solve and install the package with its dependencies."""
    records = await solve(["conda-forge"], [spec], virtual_packages=VirtualPackage.detect())
    await install(records, target_prefix=folder, show_progress=sys.stderr.isatty())


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
