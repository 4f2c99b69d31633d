from contextlib import contextmanager

import pytest

from harness import NATIVE, board_option
from virtual_pi import VirtualPi


@pytest.fixture
def start(tmp_path):
    """Starts the console on a virtual Pi, which must find no fault with it."""

    @contextmanager
    def started(*options, board="waveshare-1.3", binary=NATIVE, named=True, **hardware):
        command = [binary, "--data-dir", str(tmp_path), *(board_option(board) if named else []), *options]
        with VirtualPi(command, board, **hardware) as pi:
            assert pi.wait_until_lit(30)
            yield pi
            assert pi.figures()["faults"] == []

    return started
