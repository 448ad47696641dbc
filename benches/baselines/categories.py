"""The baseline for categories: from a file to Ward's tree under `binary`, as a user of NumPy and SciPy would write it.

    categories.py FILE [--runs N] [--out MATRIX.tsv]

FILE is a wide tab-separated table, or a long one with commas whose columns are named as in CLDF. It prints the best of
N runs in milliseconds, without start-up and imports.
"""

import argparse
import csv
import json
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import pdist, squareform

# For each item, its responses as a site's number and a label.
Responses = dict[str, list[tuple[int, str]]]


def read(path: Path) -> tuple[list[str], Responses]:
    sites: dict[str, int] = {}
    items: Responses = defaultdict(list)
    with path.open(encoding="utf-8", newline="") as file:
        if path.suffix == ".csv":
            rows = csv.reader(file)
            site, item, value = map(next(rows).index, ["Language_ID", "Parameter_ID", "Value"])
            for row in rows:
                if row[value] != "?":
                    items[row[item]].append((sites.setdefault(row[site], len(sites)), row[value]))
        else:
            header, *table = (line.rstrip("\n").split("\t") for line in file if not line.startswith("#"))
            for name, *cells in table:
                number = sites.setdefault(name, len(sites))
                for column, cell in zip(header[1:], cells, strict=False):
                    if cell:
                        items[column].extend((number, label) for label in cell.split(" / "))
    return list(sites), items


def distances(count: int, items: Responses) -> np.ndarray:
    """Half the Manhattan distance of two sites' shares, as a mean over the items that both have."""
    blocks = []
    for responses in items.values():
        labels: dict[str, int] = {}
        columns = [labels.setdefault(label, len(labels)) for _, label in responses]
        block = np.zeros((count, len(labels)))
        np.add.at(block, ([site for site, _ in responses], columns), 1)
        blocks.append(block / np.maximum(block.sum(axis=1, keepdims=True), 1e-9))
    shares = np.hstack(blocks)
    has = np.column_stack([block.any(axis=1) for block in blocks]).astype(float)
    shared = squareform(has @ has.T, checks=False)
    if np.isin(shares, [0, 1]).all():
        return np.asarray(1 - squareform(shares @ shares.T, checks=False) / shared)
    # An item that only one site has adds 1 to the Manhattan distance.
    return np.asarray((pdist(shares, "cityblock") - pdist(has, "cityblock")) / 2 / shared)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("file", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--out", type=Path)
    arguments = parser.parse_args()
    times = []
    for _ in range(arguments.runs):
        start = time.perf_counter()
        sites, items = read(arguments.file)
        matrix = distances(len(sites), items)
        linkage(np.maximum(matrix, 0), "ward")
        times.append(1000 * (time.perf_counter() - start))
    if arguments.out:
        np.savetxt(arguments.out, squareform(matrix), "%.6f", "\t", header="\t".join(sites), comments="")
    print(json.dumps({"file_to_tree_ms": min(times)}))


if __name__ == "__main__":
    main()
