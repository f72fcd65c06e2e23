"""The processor cores that this process may use, and how busy they are."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple


class CoreTimes(NamedTuple):
    """The time that the cores have spent since the machine started, in the system's unit."""

    idle: int
    total: int


def usable_cores(root: Path = Path("/")) -> float:
    """A container's or a service's quota counts, and may be part of a core."""
    return min([len(_allowed()), *_quotas(root)])


def core_times(root: Path = Path("/")) -> CoreTimes | None:
    """None where the system does not say."""
    names = {f"cpu{number}" for number in _allowed()}
    with suppress(OSError, ValueError, IndexError):
        rows = [line.split()[:9] for line in (root / "proc/stat").read_text().splitlines()]
        # Each core's: user, nice, system, idle, waiting for a disk, two for interrupts, stolen.
        cores = [[*map(int, row[1:])] for row in rows if row[0] in names]
        return CoreTimes(sum(core[3] + core[4] for core in cores), sum(map(sum, cores)))
    return None


def _allowed() -> set[int]:
    affinity = getattr(os, "sched_getaffinity", None)
    return set(affinity(0) if affinity else range(os.cpu_count() or 1))


def _quotas(root: Path) -> list[float]:
    """Those of this process's control group and of each above it, in cores."""
    try:
        own = Path(
            os.fsdecode((root / "proc/self/cgroup").read_bytes()).partition("0::/")[2].strip()
        )
    except OSError:
        return []
    quotas = []
    for group in (own, *own.parents):
        with suppress(OSError, ValueError):  # a group without a quota says "max"
            allowed, period = (root / "sys/fs/cgroup" / group / "cpu.max").read_text().split()
            quotas.append(int(allowed) / int(period))
    return quotas
