"""Link play in a real browser, and across networks of the tests' own."""

import contextlib
import ctypes
import json
import os
import random
import signal
import socket
import subprocess
import threading
import time

import pytest
from playwright.sync_api import expect

from browsing import chromium, scan, serving
from harness import NATIVE, eventually, press
from virtual_pi import VirtualPi

PHONE = {"viewport": {"width": 390, "height": 664}, "device_scale_factor": 3, "is_mobile": True, "has_touch": True}
# Lets a test ask what a script's `state` would, over the page's own socket.
ASKING = """
window.WebSocket = class extends WebSocket {
  constructor(address) { super(address); window.socket = this; }
};
window.ask = () => new Promise((resolve) => {
  socket.addEventListener("message", ({ data }) => data.includes?.('"state"') && resolve(JSON.parse(data).state));
  socket.send('{"type":"ask"}');
});
"""
CLONE_NEWNET = 0x40000000


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def phone(browser):
    with browser.new_context(**PHONE) as context:
        context.add_init_script(ASKING)
        page = context.new_page()
        faults = []
        page.on("pageerror", faults.append)
        page.on("request", lambda request: "//127.0.0.1:" in request.url or faults.append(request.url))
        yield page
        assert faults == []


def state(phone):
    expect(phone.locator("#veil")).to_be_hidden(timeout=30_000)
    time.sleep(0.03)
    return phone.evaluate("ask()")


def tap(phone, button):
    box = phone.locator(f"[data-button={button}]").bounding_box()
    phone.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def follow_hints(phone, until):
    """Skips the waits, and takes each suggestion."""
    deadline = time.monotonic() + 240
    while not until((now := state(phone))["game"]):
        assert time.monotonic() < deadline, now
        if "A Skip" in now["text"] or now["screen"] == "island-advice":
            tap(phone, "a")
        elif now["screen"] not in ("island-waiting", "island-replies"):
            phone.keyboard.press("m", delay=430)


def start_island_for_guests(pi, seats):
    """From a new game of Island to its lobby, by the presses that change the `seats`."""
    press(pi, f"menu down a {seats}")
    for _ in range(2):
        time.sleep(0.5)
        press(pi, "a")


def test_a_phone_scans_the_code_and_plays_to_the_end_through_a_reload_and_a_killed_host(start, phone):
    options = ["--listen", "127.0.0.1:0", "--game", "island", "--seed", "1"]
    with start(*options) as pi:
        # A guest against Easy, to 5 points.
        start_island_for_guests(pi, "left down left down right right down down left left left left left")
        assert eventually(lambda: scan(pi))
        phone.goto(scan(pi))
        expect(phone.locator("#seat")).to_have_text("Your turn, Red")
        follow_hints(phone, until=lambda game: game["actions"] >= 8 and game["next"] == 0)
        before = state(phone)["game"]
        phone.reload()
        assert state(phone)["game"] == before

        follow_hints(phone, until=lambda game: game["actions"] >= 20 and game["next"] == 0)
        before = state(phone)["game"]
        pi.stop(signal.SIGKILL)
        expect(phone.locator("#news")).to_contain_text("Your seat is kept")
        tap(phone, "a")
    with start(*options):
        assert eventually(lambda: state(phone)["game"] | {"cursor": None} == before | {"cursor": None})
        follow_hints(phone, until=lambda game: game["winner"] is not None)
        assert max(state(phone)["game"]["points"]) >= 5


def test_the_page_shows_the_hosts_pixels_and_fits_either_way_up(phone, tmp_path):
    with serving("host", "--game", "rails", "--seats", "guest,guest", "--data-dir", tmp_path / "host") as (url, _):
        phone.goto(url)
        phone.locator("#name").press_sequentially("<b>Zoe Adams</b>")
        expect(phone.locator("#name")).to_have_value("<b>Zoe Adams</b>")
        for size in [(390, 664), (320, 480), (844, 340)]:
            phone.set_viewport_size(dict(zip(["width", "height"], size, strict=True)))
            for control in phone.locator("canvas, [data-button]").all():
                expect(control).to_be_in_viewport(ratio=1)
            assert phone.locator("[data-button=a]").bounding_box()["width"] >= 44

        with phone.expect_response("**/sound") as sound:
            tap(phone, "down")
            tap(phone, "menu")
        assert sound.value.body().startswith(b"RIFF")
        assert state(phone)["screen"] == "pause"
        corner = "[...document.querySelector('canvas').getContext('2d').getImageData(1, 1, 1, 1).data]"
        assert eventually(lambda: phone.evaluate(corner) == [33, 44, 74, 255])

        for button in ["up", "a"]:
            tap(phone, button)
        expect(phone.get_by_role("button", name="Join again")).to_be_visible()
        tap(phone, "a")
        assert state(phone)["game"]["viewer"] == 0

        phone.click("#sound")
        phone.keyboard.press("Enter")
        expect(phone.locator("#sound")).to_have_attribute("aria-pressed", "false")


def test_a_gamepad_in_the_browser_moves_the_cursor(phone, tmp_path):
    with serving("host", "--game", "island", "--seats", "guest,easy", "--data-dir", tmp_path) as (url, _):
        phone.goto(url)
        before = state(phone)["game"]["cursor"]
        phone.evaluate("""() => {
          navigator.getGamepads = () => [{ buttons: [], axes: [-1, 0] }];
          dispatchEvent(new Event("gamepadconnected"));
          navigator.getGamepads = () => [];
        }""")
        assert state(phone)["game"]["cursor"] != before


class BadNetwork:
    """A proxy that delays everything by up to a quarter of a second, and now and then loses a connection."""

    def __init__(self, port):
        self.listener, self.port, self.cuts = socket.create_server(("127.0.0.1", 0)), port, 0
        self.luck = random.Random(1)
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with contextlib.suppress(OSError):
            while True:
                near = self.listener.accept()[0]
                far = socket.create_connection(("127.0.0.1", self.port))
                for ends in [(near, far), (far, near)]:
                    threading.Thread(target=self.carry, args=ends, daemon=True).start()

    def carry(self, source, target):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                time.sleep(self.luck.random() / 4)
                if self.luck.random() < 0.06:
                    self.cuts += 1
                    break
                target.sendall(data)
        for end in [source, target]:
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)


def test_through_delay_and_loss_a_guest_keeps_its_seat_and_no_press_counts_twice(tmp_path):
    with serving("host", "--game", "island", "--seats", "guest,guest", "--data-dir", tmp_path / "host") as (url, _):

        def join(url, script):
            command = [NATIVE, "join", url, "--script", "-", "--data-dir", tmp_path / "guest"]
            return [json.loads(line)["game"] for line in subprocess.check_output(command, input=script).splitlines()]

        join(url, b"state")
        port = url.split(":")[2].split("/")[0]
        network = BadNetwork(int(port))
        bad_url = url.replace(f":{port}/", f":{network.listener.getsockname()[1]}/")
        while network.cuts < 3:
            assert {game["viewer"] for game in join(bad_url, b"press left right; state;" * 4)} == {0}
        made = 0
        while made < 2:
            now = join(bad_url, b"wait 500; press a; state")[0]["actions"]
            assert now in (made, made + 1)
            made = now
        network.listener.close()


@pytest.fixture
def networks():
    """Two namespaces with a wire between them, and a third with nothing."""
    names = [f"tiledeck-{os.getpid()}-{number}" for number in range(3)]

    def ip(command):
        subprocess.run(["ip", *command.split()], check=True, capture_output=True)

    try:
        for name in names:
            ip(f"netns add {name}")
            ip(f"-n {name} link set lo up")
        ip(f"link add wlan0 netns {names[0]} type veth peer name wlan0 netns {names[1]}")
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("this machine does not let network namespaces be made")
    else:
        for number, name in enumerate(names[:2], 1):
            ip(f"-n {name} address add 10.77.0.{number}/24 dev wlan0")
            ip(f"-n {name} link set wlan0 up")
        yield names
    finally:
        for name in names:
            with contextlib.suppress(OSError, subprocess.CalledProcessError):
                ip(f"netns delete {name}")


def pi_in(network, data_dir, *options):
    def enter():
        assert ctypes.CDLL(None).setns(os.open(f"/run/netns/{network}", os.O_RDONLY), CLONE_NEWNET) == 0

    pi = VirtualPi([NATIVE, "--board", "waveshare-1.3", "--data-dir", str(data_dir), *options], preexec_fn=enter)
    assert pi.wait_until_lit(30)
    return pi


def listening(network):
    return subprocess.check_output(["ip", "netns", "exec", network, "ss", "-Hlntu"], text=True).splitlines()


def holders(data_dir):
    with contextlib.suppress(FileNotFoundError):
        return json.loads((data_dir / "saves/island.json").read_text())["data"]["sitting"]["match"]["guests"]["holders"]


def test_one_handheld_finds_another_and_is_let_in_with_a_press(networks, tmp_path):
    with (
        pi_in(networks[0], tmp_path / "host", "--game", "island") as host,
        pi_in(networks[1], tmp_path / "guest") as guest,
    ):
        assert listening(networks[0]) == listening(networks[1]) == []
        press(guest, "down down down down a")
        looking = guest.picture()
        start_island_for_guests(host, "left")
        assert eventually(lambda: scan(host).startswith("http://10.77.0.1:8474/"))
        assert eventually(lambda: guest.picture() != looking, 30)

        press(guest, "a")
        assert eventually(lambda: not scan(host)) and not holders(tmp_path / "host")
        time.sleep(0.5)
        press(host, "a")
        assert eventually(lambda: holders(tmp_path / "host"))
        assert eventually(lambda: len(set(guest.picture())) > 15), "the island is on the guest's screen"

        press(host, "menu menu up up a")
        assert eventually(lambda: listening(networks[0]) == [])


def test_with_no_wifi_the_host_offers_a_hotspot(networks, tmp_path):
    with pi_in(networks[2], tmp_path, "--game", "island") as pi:
        nmcli = pi.speaker.folder / "nmcli"
        nmcli.write_text(f"""#!/bin/sh
export PATH=/usr/sbin:/usr/bin:/sbin:/bin
unset LD_PRELOAD
echo "$@" >> {tmp_path}/asked
[ "$3" != hotspot ] || {{ ip link add wlan0 type veth && ip address add 10.42.0.1/24 dev wlan0; }}
""")
        nmcli.chmod(0o755)
        start_island_for_guests(pi, "left")
        time.sleep(0.5)
        press(pi, "a")
        assert eventually(lambda: scan(pi).startswith("WIFI:T:WPA;"))
        password = scan(pi).split("P:")[1].rstrip(";")
        assert f"password {password}" in (tmp_path / "asked").read_text()
        press(pi, "a")
        assert eventually(lambda: scan(pi).startswith("http://10.42.0.1:8474/"))
        press(pi, "menu menu up up a")
        assert eventually(lambda: "connection delete" in (tmp_path / "asked").read_text())
