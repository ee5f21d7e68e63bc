"""Summarize an archive of JSON Lines on a Spark cluster, as `msum batch -` does on one machine.

The parts of OUTPUT, taken in the order of their names, hold a record for each line of INPUT.
"""
# The linters run without PySpark.
# mypy: disable-error-code="import-not-found"

import argparse
import json
import os
import subprocess
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO

from pyspark import SparkFiles, StorageLevel, TaskContext
from pyspark.sql import SparkSession
from pyspark.sql.functions import col

# A line with its file and the offset of its block there.
Line = tuple[str, int, bytes]
# Sorts as the input does: a file, a block's offset, and a count within the partition.
Place = tuple[str, int, int]

# With 1, some sets failed and have error records, or msum stopped early, which the count shows.
ORDERLY_EXITS = (0, 1)


def feed(lines: Iterable[Line], stdin: IO[bytes], waiting: deque[Place]) -> None:
    """Write the lines that msum answers, and note the place of each."""
    with suppress(BrokenPipeError), stdin:
        for count, (path, block, line) in enumerate(lines):
            if line.decode(errors="replace").strip():
                waiting.append((path, block, count))
                stdin.write(line + b"\n")


def summarize(binary: str, flags: list[str], lines: Iterable[Line]) -> Iterator[tuple[Place, str]]:
    """Pipe a partition through msum, and fail unless every line gets its record."""
    task = TaskContext.get()
    waiting: deque[Place] = deque()
    with (
        ThreadPoolExecutor(1) as feeder,
        subprocess.Popen(
            [SparkFiles.get(binary), "batch", "-", *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=SparkFiles.getRootDirectory(),
            env=os.environ | {"GOMAXPROCS": str(task.cpus() if task else 1)},
        ) as msum,
    ):
        assert msum.stdin and msum.stdout
        fed = feeder.submit(feed, lines, msum.stdin, waiting)
        try:
            for record in msum.stdout:
                if record.endswith(b"\n"):
                    yield waiting.popleft(), record[:-1].decode()
            fed.result()
            status = msum.wait()
        finally:
            msum.kill()
    if waiting or status not in ORDERLY_EXITS:
        raise RuntimeError(
            f"msum died with status {status} before it had answered every line;"
            " its message is in the executor's standard error"
        )


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other flags, such as --words 50, go to msum batch."
    )
    parser.allow_abbrev = False
    parser.add_argument("input", help="a file, folder or glob of JSON Lines, perhaps gzipped")
    parser.add_argument("output", help="a folder that does not exist yet")
    parser.add_argument("--msum", required=True, type=Path, help="a binary for the executors")
    parser.add_argument("--config", default="default", help="a file to send them, or a preset")
    arguments, flags = parser.parse_known_args()
    arguments.flags = flags
    if not arguments.msum.is_file():
        parser.error(f"{arguments.msum} is no file; give --msum the path of the binary")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    spark = SparkSession.builder.appName("msum").getOrCreate()
    spark.sparkContext.addFile(str(arguments.msum.absolute()))
    config = Path(arguments.config)
    if config.is_file():
        spark.sparkContext.addFile(str(config.absolute()))
    flags = ["--config", config.name, *arguments.flags]

    # Read as bytes, since a string would hide a line that is not UTF-8.
    lines = spark.read.text(arguments.input, lineSep="\n", recursiveFileLookup=True).select(
        "_metadata.file_path", "_metadata.file_block_start", col("value").cast("binary")
    )
    records = lines.rdd.mapPartitions(partial(summarize, arguments.msum.name, flags))
    # Spark packs blocks into partitions by size, so order takes a sort, which reads twice.
    records.persist(StorageLevel.DISK_ONLY)
    records.sortByKey().values().saveAsTextFile(arguments.output)
    failed = records.values().filter(lambda record: "error" in json.loads(record)).count()
    print(f"msum: sets: {records.count()}, of which {failed} failed", file=sys.stderr)
    spark.stop()


if __name__ == "__main__":
    main()
