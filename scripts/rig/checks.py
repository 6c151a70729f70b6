"""The project's checks. With arguments, only pytest runs, and gets them."""

import sys

from . import install, models, noise


def main() -> None:
    """Run each check, and stop at the first that fails."""
    python = (sys.executable, "-m")
    if not sys.argv[1:]:
        install.run(*python, "ruff", "check")
        install.run(*python, "ruff", "format", "--check")
        install.run(*python, "mypy")
    # Here and not in a fixture, since tests may not reach the network.
    install.newest_python()
    install.llama_server()
    install.chromium()
    models.small_model()
    for family in noise.TEMPLATES:
        models.noise_model(family)
    install.run(*python, "pytest", *(sys.argv[1:] or ("--numprocesses=2", "--dist=worksteal")))


if __name__ == "__main__":
    main()
