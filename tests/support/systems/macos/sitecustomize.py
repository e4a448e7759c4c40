"""Processes start by spawn, no kernel ends them with their parent, and there is no /proc."""

import errno
import multiprocessing
import os
import sys

import billiard

multiprocessing.set_start_method("spawn")
# As its default, since a spawned child refuses a method that was set before it is told one.
billiard.context._default_context._default_context = billiard.get_context("spawn")
vars(os).pop("sched_getaffinity", None)


def refuse_what_only_linux_has(event, arguments):
    if event in ("open", "os.listdir", "os.scandir") and str(arguments[0]).startswith("/proc"):
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), arguments[0])
    if event == "ctypes.dlsym" and arguments[1] == "prctl":
        raise AttributeError("prctl")


sys.addaudithook(refuse_what_only_linux_has)
