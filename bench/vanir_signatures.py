"""Writes Vanir's function and line signatures for pairs, as OSV records: PAIRS.jsonl OUT.json.

As Vanir's own refiner does, it drops a signature that matches the fixed code too.
"""

import difflib
import json
import sys
import tempfile
from pathlib import Path

from vanir.parser import Parser
from vanir.signature import SignatureFactory

LINE_THRESHOLD = 0.9


def parsed(code, path, ranges=None):
    with tempfile.NamedTemporaryFile("w", suffix=".c") as file:
        file.write(code)
        file.flush()
        return Parser(file.name, path, ranges)


def signatures_of(pair):
    matcher = difflib.SequenceMatcher(None, pair["vulnerable"].splitlines(), pair["patched"].splitlines())
    ranges = [(start + 1, max(start + 1, end)) for kind, start, end, *_ in matcher.get_opcodes() if kind != "equal"]
    before, after = parsed(pair["vulnerable"], pair["path"], ranges), parsed(pair["patched"], pair["path"])
    factory = SignatureFactory(pair["id"])
    fixed = {chunk.function_hash for chunk in after.get_function_chunks()}
    for chunk in before.get_function_chunks():
        if chunk.function_hash not in fixed:
            yield factory.create_from_function_chunk(chunk, pair["id"])
    lines = set(before.get_line_chunk().line_hashes)
    if len(lines & set(after.get_line_chunk().line_hashes)) < LINE_THRESHOLD * len(lines):
        yield factory.create_from_line_chunk(before.get_line_chunk(), pair["id"], LINE_THRESHOLD)


def record_of(pair):
    signatures = [signature.to_osv_dict() for signature in signatures_of(pair)]
    affected = {
        "package": {"name": "project", "ecosystem": "GIT"},
        "database_specific": {"vanir_signatures": signatures},
    }
    return {"id": pair["id"], "modified": "2020-01-01T00:00:00Z", "aliases": [pair["cve"]], "affected": [affected]}


pairs = map(json.loads, Path(sys.argv[1]).read_text().splitlines())
Path(sys.argv[2]).write_text(json.dumps([record_of(pair) for pair in pairs]))
