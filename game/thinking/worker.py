"""Setting up a thinking process. It imports no Django unless asked, so that it starts quickly."""

import multiprocessing
import os
import signal
import threading


def start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to handle
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_end_with_server, daemon=True).start()


def start_worker_with_django() -> None:
    start_worker()
    import django

    django.setup()


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
