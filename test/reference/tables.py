"""Writes pairs.parquet with PyArrow: three made-up pairs in two row groups, under column names of their own."""

from pathlib import Path

import pyarrow as pa
from pyarrow import parquet

rows = [
    {"old": f"int f(void) {{ return {n}; }}", "new": "int f(void) { return 0; }", "year": 2020 + n, "cwe": ["CWE-787"]}
    for n in (1, 2, 3)
]
parquet.write_table(pa.Table.from_pylist(rows), Path(__file__).with_name("pairs.parquet"), 2, compression="zstd")
