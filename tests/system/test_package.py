"""The packages, in a scratch root. It must run as root, because it makes users."""

import os
import shutil
import subprocess
import tarfile
import tempfile
import zipfile
from pathlib import Path

import pytest

from harness import NATIVE, ROOT, eventually
from virtual_pi import VirtualPi

pytestmark = pytest.mark.skipif(
    os.geteuid() != 0 or "TILEDECK_ARMV6" not in os.environ, reason="needs root, and TILEDECK_ARMV6 and TILEDECK_ARM64"
)


def run(*command, **options):
    result = subprocess.run(list(map(str, command)), text=True, capture_output=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout + result.stderr


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    for version, kinds in [("0.1.0", []), ("0.1.1", ["armhf"])]:
        run(
            ROOT / "scripts/package",
            *kinds,
            env=os.environ | {"TILEDECK_PACKAGES": folder, "TILEDECK_VERSION": version},
        )
    return folder


@pytest.fixture
def root():
    """It is outside pytest's own folders, which only their owner can enter."""
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        root.chmod(0o755)
        for folder in ["etc", "boot/firmware", "var/lib/dpkg/info", "var/lib/dpkg/updates"]:
            (root / folder).mkdir(parents=True)
        (root / "var/lib/dpkg/status").touch()
        (root / "boot/firmware/config.txt").write_text("[pi4]\narm_boost=1\n")
        (root / "etc/passwd").write_text("root:x:0:0::/root:/bin/sh\nowner:x:1234:1234::/home/owner:/bin/sh\n")
        (root / "etc/group").write_text("root:x:0:\nowner:x:1234:\nspi:x:998:owner\ngpio:x:997:owner\n")
        yield root


def dpkg(root, *arguments):
    return run("dpkg", f"--root={root}", "--force-script-chrootless,architecture,depends", *arguments)


def test_the_packages_are_clean_and_complete(packages):
    run("lintian", "--fail-on", "error,warning", *packages.glob("*0.1.0*.deb"))
    with tarfile.open(packages / "tiledeck-0.1.0-arm64.tar.gz") as tarball:
        names = {name.partition("/")[2] for name in tarball.getnames()}
    assert {"bin/tiledeck", "share/man/man1/tiledeck.1.gz", "share/bash-completion/completions/tiledeck"} <= names


def test_saves_outlive_an_upgrade_and_a_purge(packages, root):
    dpkg(root, "--install", packages / "tiledeck_0.1.0_armhf.deb")
    assert 'SYMLINK+="gpiochip0"' in (root / "usr/lib/udev/rules.d/60-tiledeck.rules").read_text()
    run(NATIVE, "setup", "--board", "gamepi20", "--root", root, env=os.environ | {"SUDO_USER": "owner"})
    assert "owner" in next(line for line in (root / "etc/group").read_text().split() if line.startswith("tiledeck:"))
    run(NATIVE, "doctor", "--root", root, env=os.environ | {"SUDO_USER": "owner"})

    unit = root / "tiledeck.service"
    unit.write_text(
        (root / "usr/lib/systemd/system/tiledeck.service").read_text().replace("=/usr/bin", f"={root}/usr/bin")
    )
    groups = {line.split(":")[0] for line in (root / "etc/group").read_text().split() if "tiledeck" in line}
    assert groups == {"tiledeck", *unit.read_text().split("SupplementaryGroups=")[1].splitlines()[0].split()}
    assert run("systemd-analyze", "verify", "--man=no", unit) == ""

    data_dir, link = root / "var/lib/tiledeck", root / "etc/systemd/system/multi-user.target.wants/tiledeck.service"
    run(NATIVE, "play", "-", "--game", "mines", "--data-dir", data_dir, input="press a")
    save = (data_dir / "saves/mines.json").read_bytes()
    dpkg(root, "--install", packages / "tiledeck_0.1.1_armhf.deb")
    assert link.is_symlink()
    dpkg(root, "--purge", "tiledeck")
    assert not link.is_symlink() and not (root / "usr/bin/tiledeck").exists()
    assert (data_dir / "saves/mines.json").read_bytes() == save


class SharedPi(VirtualPi):
    """Its model of the hardware is open to another user."""

    def _lay_out_files(self, bufsiz):
        super()._lay_out_files(bufsiz)
        run("chmod", "-R", "a+rwX", self._home)


def test_the_owner_and_the_service_share_the_data_folder(packages, root):
    dpkg(root, "--install", packages / "tiledeck_0.1.0_armhf.deb")
    data_dir, program = root / "var/lib/tiledeck", shutil.copy(NATIVE, root / "tiledeck")
    user, group = data_dir.stat().st_uid, data_dir.stat().st_gid
    as_owner = {"user": 1234, "group": 1234, "extra_groups": [group], "umask": 0o077, "cwd": root}
    tiledeck = [program, "--data-dir", str(data_dir)]
    command = [*tiledeck, "--service", "--board", "gamepi13"]
    with SharedPi(command, "gamepi13", user=user, group=group, extra_groups=[], umask=0o002, cwd=root) as pi:
        assert pi.wait_until_lit(30)
        launcher = pi.picture()
        run(*tiledeck, "rails", "export", "--box-zip", root / "own.zip")
        with zipfile.ZipFile(root / "own.zip") as box:
            box.extractall(root / "box")
        description = next((root / "box").rglob("*.json"))
        description.with_name("Mine-1.json").write_text(description.read_text().replace('"tiledeck"', '"1"'))
        description.unlink()
        box_id = run(*tiledeck, "rails", "add-box", root / "box", **as_owner).split('"')[3]
        run(*tiledeck, "rails", "import", "-", "--box", box_id, input='{"gname": "Shared"}', **as_owner)
        assert eventually(lambda: pi.picture() != launcher and not list((data_dir / "inbox").glob("*.json")))
        assert box_id != "1889-tiledeck" and "Shared" in run(*tiledeck, "rails", "export", **as_owner)

        run(*tiledeck, "quest", "new", data_dir / "worlds/mine", **as_owner)
        for button in ["menu", "up", "a", "a"]:
            pi.press(button, after=0.6)
        assert pi.process.wait(10) == 80 and pi.dark
    as_service = {"user": user, "group": group, "extra_groups": [], "cwd": root}
    script = "press menu down down a; state; press down a; state"
    worlds, game = run(*tiledeck, "play", "-", "--game", "quest", input=script, **as_service).splitlines()
    assert '"mine"' in worlds and '"error":null' in game
