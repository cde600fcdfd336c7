"""The real command, in a process of its own."""

import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass

import httpx2

SERVE = [sys.executable, "-m", "pegwise", "--no-browser"]


@dataclass
class Server:
    process: subprocess.Popen
    url: str
    client: httpx2.Client

    def kill(self):
        self.process.kill()
        self.process.wait()


@contextmanager
def running(folder, *flags, port=0):
    ports = [] if port is None else ["--port", str(port)]
    command = [*SERVE, "--data-dir", str(folder), *ports, *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            url = process.stdout.readline().split()[-1]
            with httpx2.Client(base_url=url, timeout=120, trust_env=False) as client:
                yield Server(process, url, client)
        finally:
            process.kill()
