"""Unix's own modules and functions are gone, and output is cp1252."""

import errno
import importlib
import os
import signal
import socket
import sys

# These would load Windows's own modules in place of Unix's, so they are loaded first.
for name in (
    "asyncio",
    "click._termui_impl",
    "concurrent.futures.process",
    "ctypes",
    "getpass",
    "psutil",
    "rich.console",
    "ssl",
    "urllib.request",
    "uuid",
):
    importlib.import_module(name)

for name in ("fcntl", "grp", "pty", "pwd", "resource", "syslog", "termios", "tty", "uvloop"):
    sys.modules[name] = None
for module, names in {
    os: ("fork", "getuid", "geteuid", "killpg", "nice", "sched_getaffinity", "setsid", "statvfs"),
    signal: ("SIGALRM", "SIGHUP", "SIGKILL", "SIGPIPE", "SIGPROF", "setitimer"),
    socket: ("AF_UNIX",),
}.items():
    for name in names:
        vars(module).pop(name, None)
sys.stdout.reconfigure(encoding="cp1252")
sys.platform = "win32"


def refuse_to_open_a_folder(event, arguments):
    if event == "open" and not isinstance(arguments[0], int) and os.path.isdir(arguments[0]):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), arguments[0])


sys.addaudithook(refuse_to_open_a_folder)
