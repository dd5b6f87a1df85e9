"""The one YAML reader."""

from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from personalities.text.node import Node, located
from personalities.text.plain import read_text

MAX_KIB = 64
# Only the app has this folder. A browser has no C parser, so its build reads our own files ahead.
PARSED = Path(__file__).with_name("parsed")


def read_yaml(path: Path) -> Node:
    with located(file=path):
        return _parsed_once(read_text(path, MAX_KIB))


def parse_yaml(text: str) -> Node:
    if (ready := PARSED / parsed_name(text)).exists():
        import pickle

        node: Node = pickle.loads(ready.read_bytes())
        return node
    from personalities.text.yaml_parser import parse

    return parse(text)


_parsed_once = lru_cache(maxsize=48)(parse_yaml)  # The cast and the story are read many times.


def parsed_name(text: str) -> str:
    return sha256(text.encode(errors="surrogatepass")).hexdigest()
