"""Audits and splits a folder of Parquet shards on Dask, for sets that outgrow one machine.

    pip install 'dask[dataframe,distributed]'
    python examples/dask_check.py DIRECTORY [--puzzles COLUMN] [--labels COLUMN] [--split OUT=SHARE ...] [--seed N]
                                  [--scheduler ADDRESS]

It prints the counts of `validoku audit DIRECTORY --related`, and with `--split` writes a folder of shards for each OUT,
with the rows that `validoku split` would send there. With no scheduler it starts two worker processes on this machine;
on a cluster, install validoku on each worker.

Boards that repeat one another, as they are, in disguise or by their solution, share a group key. So a shuffle by that
key brings all repeats together, and the audits of the partitions add up to the audit of the whole.
"""

import argparse
import json
import os
from collections import Counter
from collections.abc import Mapping

import dask
import dask.dataframe as dd
import pandas as pd
from distributed import Client

import validoku

# Dask already keeps every core busy, so each call takes one thread.
THREADS = 1
TIMEOUT = 60

COUNTS = ["boards", "labels", "wrong_labels", "duplicates", "equivalents", "related"]


def keys_of(boards: pd.Series) -> pd.Series:
    return pd.Series(validoku.batch.group_key(boards, threads=THREADS, timeout=TIMEOUT), index=boards.index)


def audit_partition(table: pd.DataFrame) -> Counter[str]:
    if table.empty:
        return Counter()
    report = validoku.audit(table["puzzle"], labels=table.get("label"), related=True, threads=THREADS, timeout=TIMEOUT)
    return Counter(report["verdicts"]) + Counter({name: report[name] or 0 for name in COUNTS})


def check(client: Client, directory: str, puzzles: str, labels: str | None) -> Counter[str]:
    """The number of boards with each verdict and each fault."""
    names = {puzzles: "puzzle"} if labels is None else {puzzles: "puzzle", labels: "label"}
    table = dd.read_parquet(directory, columns=list(names)).rename(columns=names)
    keyed = table.assign(key=table["puzzle"].map_partitions(keys_of, meta=("key", "uint64")))
    tasks = [dask.delayed(audit_partition)(partition) for partition in keyed.shuffle("key").to_delayed()]
    return sum(client.gather(client.compute(tasks)), Counter[str]())


def parts_of(boards: pd.Series, shares: list[float], seed: int) -> pd.Series:
    parts = validoku.batch.split(boards, shares, seed=seed, threads=THREADS, timeout=TIMEOUT)
    return pd.Series(parts, index=boards.index)


def split(client: Client, directory: str, puzzles: str, shares: Mapping[str, float], seed: int = 0) -> None:
    """Writes each row, with all its columns, to one folder of `shares`. A board alone decides, with no shuffle."""
    table = dd.read_parquet(directory)
    parts = table[puzzles].map_partitions(parts_of, list(shares.values()), seed, meta=("part", "int64"))
    writes = [table[parts == part].to_parquet(out, write_index=False, compute=False) for part, out in enumerate(shares)]
    dask.compute(*writes, scheduler=client)


def local_client() -> Client:
    """A client with a `LocalCluster` of its own: two worker processes, on loopback."""
    return Client(n_workers=2, threads_per_worker=1, processes=True, host="127.0.0.1", dashboard_address=None)


def output(text: str) -> tuple[str, float]:
    out, share = text.rsplit("=", 1)
    if os.path.exists(out):
        raise argparse.ArgumentTypeError(f"{out} exists already")
    return out, float(share)


def main() -> None:
    parser = argparse.ArgumentParser(description="Audit and split a Parquet data set.")
    parser.add_argument("directory")
    parser.add_argument("--puzzles", default="puzzle", help="the column of puzzles (default: puzzle)")
    parser.add_argument("--labels", help="the column of solutions, if there is one")
    parser.add_argument("--split", nargs="+", type=output, metavar="OUT=SHARE", help="new folders, and their shares")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the split")
    parser.add_argument("--scheduler", help="the address of a running Dask scheduler")
    args = parser.parse_args()
    with Client(args.scheduler) if args.scheduler else local_client() as client:
        print(json.dumps(check(client, args.directory, args.puzzles, args.labels), sort_keys=True))
        if args.split:
            split(client, args.directory, args.puzzles, dict(args.split), args.seed)


if __name__ == "__main__":
    main()
