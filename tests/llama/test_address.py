import pytest

from custom_components.llm_bench.llama.address import normalise_address


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("nas:8080", "http://nas:8080"),
        (" HTTP://NAS:8080/ ", "http://nas:8080"),
        ("http://nas:8080/v1/", "http://nas:8080"),
        ("http://nas:8080/v1/chat/completions", "http://nas:8080"),
        ("http://nas:8080/#/chat/1", "http://nas:8080"),
        ("https://nas:443/llama/v1", "https://nas/llama"),
        ("http://v1", "http://v1"),
        ("[::1]:8080", "http://[::1]:8080"),
    ],
)
def test_each_spelling_gives_one_address(typed, address):
    assert normalise_address(typed) == address


@pytest.mark.parametrize(
    "typed", ["", "ftp://nas", "http://", "nas:port", "my nas:8080", "http://me:secret@nas"]
)
def test_unusable_addresses_are_refused(typed):
    with pytest.raises(ValueError):  # noqa: PT011
        normalise_address(typed)
