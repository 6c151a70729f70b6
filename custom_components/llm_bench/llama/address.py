"""One spelling for each server's address."""

import re

from yarl import URL

_API_PATH = re.compile(r"(/v1(/models|/chat/completions)?)?/*$")


def normalise_address(typed: str) -> str:
    """Return the server's root address, or raise ValueError."""
    text = typed.strip()
    url = URL(text if "://" in text else f"http://{text}")
    # A password in the address would show in the entry's title and in logs.
    if url.scheme not in ("http", "https") or not url.host or url.user or url.password:
        raise ValueError("Not a plain HTTP address")
    if re.search(r"\s", text):
        raise ValueError("An address has no spaces")
    return f"{url.origin()}{_API_PATH.sub('', url.raw_path)}"
