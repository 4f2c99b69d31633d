"""The real binaries on the virtual Pi."""

import errno
import os
import signal
import subprocess
import time

import pytest

from boards import BOARDS, PIS
from harness import NATIVE, board_option, eventually, played, press, shows
from virtual_pi import VirtualPi

MINES = ["--game", "mines", "--seed", "1"]
MOVES = "b right down a left up b down down"


def play_mines(pi, board):
    options = MINES + board_option(board)
    assert pi.picture() == played(options, "")[0], "the screen lit before the first picture was on it"
    press(pi, MOVES)
    assert shows(pi, played(options, f"press {MOVES}", seconds=15))
    assert pi.stop() == 0
    assert pi.dark


@pytest.mark.parametrize("model", PIS)
@pytest.mark.parametrize("board", [name for name, board in BOARDS.items() if "up" in board.buttons])
def test_mines_looks_as_it_does_in_play(start, board, model):
    with start(*MINES, board=board, pi=model) as pi:
        play_mines(pi, board)


@pytest.mark.parametrize(("variable", "model"), [("TILEDECK_ARMV6", "zero"), ("TILEDECK_ARM64", "pi5")])
def test_the_arm_binaries_play_the_same(start, variable, model):
    if variable not in os.environ:
        pytest.skip(f"set {variable} to what scripts/cross-build prints")
    with start(*MINES, binary=os.environ[variable], pi=model) as pi:
        play_mines(pi, "waveshare-1.3")


@pytest.mark.parametrize(("variable", "model"), [("TILEDECK_ARMV6", "zero"), ("TILEDECK_ARM64", "pi5")])
def test_the_arm_binaries_run_lua_and_stop_its_loops(start, variable, model, tmp_path):
    if variable not in os.environ:
        pytest.skip(f"set {variable} to what scripts/cross-build prints")
    (tmp_path / "games/loop").mkdir(parents=True)
    (tmp_path / "games/loop/main.lua").write_text(
        "function draw() text(random(1 << 30) << 20, 0, 40) end\n"
        "function press() while true do pcall(string.rep, '', 1e8) end end"
    )
    options = ["--game", "loop", "--seed", "3"]
    pictures = [played([*options, "--data-dir", str(tmp_path)], script) for script in ["", "press a"]]
    with start(*options, binary=os.environ[variable], pi=model) as pi:
        assert shows(pi, pictures[0])
        press(pi, "a")
        assert shows(pi, pictures[1]) and pictures[0] != pictures[1]


def test_a_hobbyists_game_runs_on_the_pi(start):
    life, options = os.path.join(os.path.dirname(NATIVE), "examples/life"), ["--game", "life"]
    with start(*options, binary=life) as pi:
        press(pi, "left left a up a")
        assert shows(pi, played(options, "press left left a up a", binary=life))


@pytest.mark.parametrize("bufsiz", [64, 1001, 65536])
def test_messages_are_split_at_spidevs_limit(start, bufsiz):
    with start(bufsiz=bufsiz) as pi:
        assert shows(pi, played([], ""))
        assert pi.transfers < 115_200 / (bufsiz - 4) + 25


def test_an_idle_launcher_sends_and_writes_nothing(start, tmp_path):
    with start() as pi:
        before = pi.figures()["bytes"], sorted(tmp_path.rglob("*"))
        time.sleep(2.5)
        assert (pi.figures()["bytes"], sorted(tmp_path.rglob("*"))) == before


def test_a_cursor_step_sends_at_most_2000_bytes(start):
    with start(*MINES) as pi:
        for count, button in enumerate(steps := ["right", "down", "left", "up"], 1):
            before = pi.figures()["bytes"]
            pi.press(button)
            assert shows(pi, played(MINES, "press " + " ".join(steps[:count])))
            assert 0 < pi.figures()["bytes"] - before <= 2000


def test_bounces_are_one_press_and_the_shortest_taps_count(start):
    with start(*MINES) as pi:
        press(pi, "right b down", bounce=True)
        press(pi, "down b left", held=0.001)
        assert shows(pi, played(MINES, "press right b down down b left"))


def test_a_press_acts_before_it_is_released(start):
    with start(*MINES) as pi:
        pi.switch("b", True)
        assert shows(pi, played(MINES, "press b"))


@pytest.mark.parametrize(
    ("board", "stick", "meaning"), [("waveshare-1.3", "stick", "a"), ("adafruit-bonnet", "menu", "menu")]
)
def test_a_direction_under_the_stick_is_ignored(start, board, stick, meaning):
    with start(board=board) as pi:
        for button, closed in [(stick, True), ("down", True), (stick, False), ("down", False)]:
            pi.switch(button, closed)
            time.sleep(0.03)
        assert shows(pi, played([], f"press {meaning}"))


def test_x_asks_for_a_hint(start):
    with start(*MINES, board="gamepi13") as pi:
        pi.press("x")
        assert shows(pi, played(MINES, "hold menu 400"))


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT, "quit"])
def test_every_ending_saves_and_goes_dark_and_the_next_start_needs_no_options(start, ending):
    with start(*MINES) as pi:
        press(pi, "right b")
        if ending == "quit":
            press(pi, "menu up a")
            time.sleep(1)
            assert pi.process.poll() is None
            press(pi, "a")
        assert (pi.process.wait(10) if ending == "quit" else pi.stop(ending)) == 0
        assert pi.dark
    with start(named=False) as pi:
        assert shows(pi, played(MINES, "press right b"))


def test_an_import_shows_on_the_running_console(start, tmp_path, tmp_path_factory):
    reference = str(tmp_path_factory.mktemp("reference"))
    with start() as pi:
        for folder in (reference, tmp_path):
            subprocess.run([NATIVE, "mines", "import", "5x3:mf590", "--data-dir", folder], check=True)
        assert shows(pi, played(["--data-dir", reference], ""))
        assert eventually(lambda: not list(tmp_path.glob("inbox/*")))


def test_buttons_work_after_the_program_is_stopped_and_continued(start):
    with start(*MINES) as pi:
        for how in (signal.SIGSTOP, signal.SIGCONT):
            pi.process.send_signal(how)
            time.sleep(0.1)
        pi.press("b")
        assert shows(pi, played(MINES, "press b"))


def test_the_picture_comes_back_after_spi_has_failed(start):
    with start(*MINES) as pi:
        pi.set(spi_errno=errno.EIO)
        press(pi, "right b")
        pi.set(spi_errno=0)
        assert shows(pi, played(MINES, "press right b"))


@pytest.mark.parametrize(
    ("options", "open_errno", "remedy"),
    [
        ([], 0, "--board"),
        (["--board", "gamepi13"], errno.ENOENT, "dtparam=spi=on"),
        (["--board", "gamepi13"], errno.EACCES, "usermod -aG spi,gpio"),
    ],
)
def test_each_set_up_fault_gets_one_message_with_its_remedy(tmp_path, options, open_errno, remedy):
    command = [NATIVE, "--data-dir", str(tmp_path), *options]
    with VirtualPi(command, "gamepi13", open_errno=open_errno, stderr=subprocess.PIPE, text=True) as pi:
        [message] = pi.process.communicate(timeout=10)[1].splitlines()
        assert remedy in message
        assert pi.process.returncode == 1


def test_the_screen_sleeps_and_the_press_that_wakes_it_does_nothing_else(start, tmp_path):
    # In Settings, Sleep after goes from 5 minutes to 15 seconds.
    choose = "press menu down down down down down left left left"
    subprocess.run([NATIVE, "play", "-", "--data-dir", tmp_path], input=choose, text=True, check=True)
    with start(*MINES) as pi:
        before = pi.picture()
        assert eventually(lambda: pi.dark and not pi.panel.awake, 30)
        press(pi, "a")
        assert shows(pi, [before])


def test_after_a_crash_the_service_starts_in_the_launcher(start, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path_factory.mktemp("run")))
    with start("--service", *MINES) as pi:
        press(pi, "a")
        time.sleep(2)
        pi.stop(signal.SIGABRT)
    with start("--service") as pi:
        assert shows(pi, played([], ""))
        press(pi, "up a")
        time.sleep(1)
        press(pi, "a")
        assert pi.process.wait(10) == 80
