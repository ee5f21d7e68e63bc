"""Runs the job on a real Spark, on the loopback address. Start it with spark/test."""

import gzip
import json
import os
import signal
import subprocess
import tempfile
import time
import unittest
from contextlib import suppress
from pathlib import Path

import pyspark

ROOT = Path(__file__).resolve().parent.parent
SETS = 1200
PATIENCE = 900  # seconds


def archive():
    """Return lines that each have their own summary, among them every kind of bad one."""
    lines = []
    for n in range(SETS):
        texts = [
            f"Fog closed the road to Élden for {n + 2} hours, police said. " * (1 + n % 9),
            f"The road to Élden was closed by fog for {n + 2} hours.\u2028Buses did not run.",
        ]
        record = {"id": n, "documents": [{"text": text} for text in texts]}
        lines.append(json.dumps(record, ensure_ascii=False).encode() + b"\n")
    lines[100] = b'{"id": "empty", "documents": []}\r\n\n  \n'
    lines[500] = b'{"id": "cut", "documents": [{"text": "Fog clo\n'
    lines[900] = b'{"id": "latin", "documents": [{"text": "The caf\xe9 has closed."}]}\n'
    return lines


def descendants(pid, word):
    """Return the processes below pid that have word among their arguments."""
    found = []
    with suppress(OSError):
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in map(int, listing.read_text().split()):
                if word in Path(f"/proc/{child}/cmdline").read_text().split("\0"):
                    found.append(child)
                found += descendants(child, word)
    return found


class JobTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.msum, self.log = self.folder / "msum", self.folder / "log"
        subprocess.run(["go", "build", "-o", self.msum, "./cmd/msum"], cwd=ROOT, check=True)
        (self.folder / "mine.yaml").write_text("extends: default.yaml\nwords: 14\n")
        self.lines = archive()
        # The first file is the smallest, and Spark reads the largest first.
        (self.folder / "in/later").mkdir(parents=True)
        (self.folder / "in/a.jsonl.gz").write_bytes(gzip.compress(b"".join(self.lines[:150])))
        (self.folder / "in/later/b.jsonl").write_bytes(b"".join(self.lines[150:]))

    def submit(self, master, binary):
        home = Path(pyspark.__file__).parent
        scala = next(home.glob("jars/scala-library-*")).name.split("-")[2].rsplit(".", 1)[0]
        settings = {
            "spark.driver.host": "127.0.0.1",
            "spark.driver.bindAddress": "127.0.0.1",
            "spark.ui.enabled": "false",
            "spark.executor.memory": "512m",
            "spark.local.dir": self.folder,
            "spark.sql.files.maxPartitionBytes": 50_000,
        }
        command = [home / "bin/spark-submit", "--master", master]
        command += [f"--conf={key}={value}" for key, value in settings.items()]
        command += [ROOT / "spark/msum_spark.py", "in", "out", "--msum", binary]
        command += ["--config", "mine.yaml", "--lang", "en"]
        variables = {
            "SPARK_HOME": str(home),
            "SPARK_SCALA_VERSION": scala,
            "SPARK_LOCAL_IP": "127.0.0.1",
            "SPARK_LOCAL_HOSTNAME": "127.0.0.1",
        }
        with self.log.open("w") as log:
            job = subprocess.Popen(
                command, cwd=self.folder, env=os.environ | variables, stdout=log, stderr=log
            )
        self.addCleanup(job.wait)
        self.addCleanup(job.terminate)
        return job

    def kill_a_busy_executor(self, job):
        """Wait until both executors are up and some work is done, and kill one that runs msum."""
        deadline = time.monotonic() + PATIENCE
        while job.poll() is None and time.monotonic() < deadline:
            executors = descendants(job.pid, "--executor-id")
            if len(executors) == 2 and self.log.read_text().count("Finished task") >= 3:
                for executor in executors:
                    if descendants(executor, "batch"):
                        return os.kill(executor, signal.SIGKILL)
            time.sleep(0.005)
        self.fail("no executor was caught at work:\n" + self.log.read_text()[-4000:])

    def test_a_cluster_that_loses_an_executor_equals_one_machine(self):
        job = self.submit("local-cluster[2,1,512]", self.msum)
        self.kill_a_busy_executor(job)
        self.assertEqual(job.wait(PATIENCE), 0, self.log.read_text()[-4000:])
        self.assertIn("Lost executor", self.log.read_text())
        self.assertIn(f"sets: {SETS}, of which 3 failed", self.log.read_text())

        alone = subprocess.run(
            [self.msum, "batch", "-", "--config", self.folder / "mine.yaml", "--lang", "en"],
            input=b"".join(self.lines),
            capture_output=True,
        )
        parts = sorted((self.folder / "out").glob("part-*"))
        self.assertGreater(len(parts), 2)
        self.assertEqual(b"".join(part.read_bytes() for part in parts), alone.stdout)

    def test_a_dead_msum_fails_the_job(self):
        # Its status is the one that failed sets give, so only the missing records show the death.
        dying = self.folder / "dying"
        dying.write_text(f'#!/bin/sh\nhead -n 5 | "{self.msum}" "$@"\nexit 1\n')
        dying.chmod(0o755)
        self.assertNotEqual(self.submit("local[1]", dying).wait(PATIENCE), 0)
        self.assertIn("msum died with status 1", self.log.read_text())
        self.assertFalse((self.folder / "out/_SUCCESS").exists())
