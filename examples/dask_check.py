"""Checks a partitioned Parquet data set on Dask, for sets that outgrow one machine.

    pip install 'dask[dataframe,distributed]'
    python examples/dask_check.py DIRECTORY [--puzzles COLUMN] [--labels COLUMN] [--scheduler ADDRESS]

It counts the verdicts of the puzzles and the outcomes of their labels. Each worker reads its own partitions and sends
back only counts. With no scheduler it starts two worker processes on this machine; on a cluster, install validoku on
each worker.
"""

import argparse
import json
from collections import Counter

import dask
import dask.dataframe as dd
import pandas as pd
from distributed import Client

import validoku


def count_partition(table: pd.DataFrame, puzzles: str, labels: str | None) -> Counter[str]:
    """The counts of one partition. Dask already keeps every core busy, so each call takes one thread."""
    counts = Counter(validoku.batch.verdict(table[puzzles], threads=1, timeout=60).tolist())
    if labels is not None:
        outcomes = validoku.batch.score(table[puzzles], table[labels], threads=1)
        counts["wrong_labels"] = int((outcomes != "correct").sum())
    return counts


def check(client: Client, directory: str, puzzles: str, labels: str | None) -> Counter[str]:
    """The number of boards with each verdict, and of wrong labels."""
    table = dd.read_parquet(directory, columns=[puzzles] if labels is None else [puzzles, labels])
    tasks = [dask.delayed(count_partition)(partition, puzzles, labels) for partition in table.to_delayed()]
    return sum(client.gather(client.compute(tasks)), Counter[str]())


def local_client() -> Client:
    """A client with a `LocalCluster` of its own: two worker processes, on loopback."""
    return Client(n_workers=2, threads_per_worker=1, processes=True, host="127.0.0.1", dashboard_address=None)


def main() -> None:
    parser = argparse.ArgumentParser(description="Count the verdicts and wrong labels of a Parquet data set.")
    parser.add_argument("directory")
    parser.add_argument("--puzzles", default="puzzle", help="the column of puzzles (default: puzzle)")
    parser.add_argument("--labels", help="the column of solutions, if there is one")
    parser.add_argument("--scheduler", help="the address of a running Dask scheduler")
    args = parser.parse_args()
    with Client(args.scheduler) if args.scheduler else local_client() as client:
        print(json.dumps(check(client, args.directory, args.puzzles, args.labels), sort_keys=True))


if __name__ == "__main__":
    main()
