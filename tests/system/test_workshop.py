"""The workshop in a real browser: the path of docs/workshop.md, and typing that must never be lost."""

import re
import subprocess
import time
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect

from browsing import chromium, scan, serving
from harness import NATIVE, ROOT, eventually, played, press, shows

GOLD = [255, 207, 49, 255]


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        page = context.new_page()
        faults = []
        page.on("pageerror", lambda error: "does not answer" in error.message or faults.append(error))
        page.on("request", lambda request: "//127.0.0.1:" in request.url or faults.append(request.url))
        yield page
        assert faults == []


@pytest.fixture
def code(tmp_path):
    """The `main.lua` of a game named cats."""
    subprocess.run([NATIVE, "new", "cats", "--from", "sokoban", "--data-dir", tmp_path], check=True)
    return tmp_path / "games/cats/main.lua"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def editor(page):
    return page.get_by_label("main.lua")


def replace_code(page, text):
    editor(page).click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(text)


def answer(page, text):
    page.locator("#question input").fill(text)
    page.keyboard.press("Enter")


def pixel(page, x, y):
    return page.evaluate(
        f"[...document.querySelector('#preview canvas').getContext('2d').getImageData({x}, {y}, 1, 1).data]"
    )


def test_from_nothing_to_a_shared_game_on_the_handheld(start, page, tmp_path, tmp_path_factory):
    (game,) = re.findall(r"```lua\n(.*?)```", (ROOT / "docs/workshop.md").read_text(), re.DOTALL)
    with start("--listen", "127.0.0.1:0", "--seed", "0") as pi:
        press(pi, "up up up a")
        assert eventually(lambda: scan(pi))
        url = scan(pi)
        page.goto(url.rpartition("/")[0])
        assert eventually(lambda: not scan(pi)), "the handheld asks about the knock"
        time.sleep(1)
        press(pi, "a")
        page.wait_for_url(url)

        page.get_by_role("button", name="minesweeper").click()
        answer(page, "chase")
        replace_code(page, game)
        expect(page.locator("#fault")).to_contain_text(re.compile(r"main.lua:\d+: this game has no picture `hero`"))

        button(page, "Pictures").click()
        button(page, "Paint a new tile").click()
        answer(page, "hero")
        button(page, "Fill").click()
        page.locator("#board").click()
        button(page, "Pencil").click()
        page.locator("#paints").get_by_label("red", exact=True).click()
        page.locator("#board").click()
        button(page, "Undo").click()
        button(page, "Done").click()
        expect(page.locator("#fault")).to_be_hidden()
        assert eventually(
            lambda: Image.open(tmp_path / "games/chase/hero.png").getcolors() == [(400, (255, 207, 49, 255))]
        )
        assert eventually(lambda: pixel(page, 110, 130) == GOLD)
        page.locator("#preview").click(position={"x": 20, "y": 20})
        page.keyboard.press("ArrowLeft")
        assert eventually(lambda: pixel(page, 90, 130) == GOLD)

        button(page, "Play on the handheld").click()
        page.get_by_role("link", name="My games").click()
        with page.expect_download() as download:
            button(page, "Export").click()
        friend = ["--data-dir", str(tmp_path_factory.mktemp("friend"))]
        subprocess.run([NATIVE, "add", download.value.path(), *friend], check=True)
        (friends_picture,) = played(["--game", "chase", *friend], "")
        # The top two rows say that the workshop is on.
        assert eventually(lambda: pi.picture()[480:] == friends_picture[480:])

        press(pi, "menu up up a down down a b")
        assert eventually(lambda: not scan(pi))
        with pytest.raises(Exception, match="ECONNREFUSED"):
            page.request.get(url)
        press(pi, "up up a")
        assert shows(pi, [friends_picture])


def test_typing_outlasts_a_dropped_connection_a_reload_and_an_edit_on_disk(page, code, tmp_path):
    with serving("workshop", "--data-dir", tmp_path) as (url, process):
        page.goto(f"{url}#game/cats")
        expect(page.locator("#save-state")).to_have_text("Saved")
        process.kill()
        replace_code(page, "-- typed alone")
        expect(page.locator("#save-state")).to_contain_text("Kept in this browser")
        page.goto("about:blank")
    with serving("workshop", "--data-dir", tmp_path) as (url, _):
        page.goto(f"{url}#game/cats")
        assert eventually(lambda: page.wait_for_timeout(1) or code.read_text() == "-- typed alone")

        code.write_text("-- <img src=x onerror=alert(1)> on disk")
        page.wait_for_function("() => /on disk/.test(document.querySelector('textarea')?.value ?? editor.innerText)")
        page.route("**/games/cats?*", lambda route: route.abort())
        code.write_text("-- theirs")
        replace_code(page, "-- mine")
        button(page, "Keep mine").click()
        assert eventually(lambda: code.read_text() == "-- mine")
        button(page, "Versions").click()
        button(page, "Go back to this").first.click()
        assert eventually(lambda: code.read_text() == "-- theirs")

        code.parent.rename(code.parent.with_name("dogs"))
        replace_code(page, "-- too late")
        expect(page.locator("#save-state")).to_contain_text("renamed or deleted")
        page.reload()
        button(page, "Make a game of it").click()
        answer(page, "saved")
        expect(page.locator("#games")).to_contain_text("too late")


def test_the_editor_completes_the_api_and_marks_an_error_at_its_line(page, code, tmp_path):
    with serving("workshop", "--data-dir", tmp_path) as (url, _):
        page.goto(f"{url}#game/cats")
        editor(page).wait_for()
        if page.locator(".plain-editor").count():
            pytest.skip("this build has no CodeMirror: see scripts/bundle-editor")
        replace_code(page, "print('<b>hi</b>')\n")
        page.keyboard.type("hex.dis")
        expect(page.get_by_role("option", name="hex.distance")).to_be_visible()
        expect(page.locator(".cm-lintRange-error")).to_have_text("hex.dis")
        page.keyboard.press("Tab")
        page.keyboard.type("(1, 2)")
        expect(page.locator("#printed")).to_have_text("<b>hi</b>")
        assert code.read_text().endswith("hex.distance(1, 2)")


def use_plain_editor(page):
    page.route(
        "**/editor.js",
        lambda route: route.fulfill(body="export * from './plain-editor.js'", content_type="text/javascript"),
    )


def test_the_plain_editor_indents_and_follows_the_caret(page, code, tmp_path):
    use_plain_editor(page)
    with serving("workshop", "--data-dir", tmp_path) as (url, _):
        page.goto(f"{url}#game/cats")
        replace_code(page, "function draw()")
        page.keyboard.type("\nif x then\nelse\ny = 1\nend\nend\n")
        expect(editor(page)).to_have_value("function draw()\n  if x then\n  else\n    y = 1\n  end\nend\n")
        page.keyboard.type("-" * 150 + "\n" * 45)
        assert editor(page).evaluate("area => area.scrollTop > 200 && area.scrollLeft <= 8")


def test_the_gallery_and_the_pixel_editor_work_by_keyboard(page, code, tmp_path):
    with serving("workshop", "--data-dir", tmp_path) as (url, _):
        page.goto(url)
        button(page, "Rename").press("Enter")
        page.keyboard.press("Escape")
        expect(button(page, "Rename")).to_be_focused()
        page.keyboard.type("\ndogs\n")
        expect(page.locator("a[href='#game/dogs']")).to_be_focused()
        page.keyboard.press("Enter")

        button(page, "Pictures").press("Enter")
        page.locator("#new-tile").press("Enter")
        page.keyboard.type("stripe\n")
        expect(page.locator("#board")).to_be_visible()
        page.locator("#board").focus()
        page.keyboard.down(" ")
        for _ in range(3):
            page.keyboard.press("ArrowRight")
        page.keyboard.up(" ")
        picture = tmp_path / "games/dogs/stripe.png"
        assert eventually(lambda: Image.open(picture).convert("RGBA").getchannel("A").histogram()[255] == 4)


def test_the_plain_editor_works_by_keyboard_on_a_tablet_at_both_sizes(page, code, tmp_path):
    use_plain_editor(page)
    page.set_viewport_size({"width": 768, "height": 1024})
    with serving("workshop", "--data-dir", tmp_path) as (url, _):
        page.goto(f"{url}#game/cats")
        replace_code(page, "function draw()\n  rect(WIDTH - 9, 0, 9, 9, )\nend")
        expect(page.locator(".plain-editor mark")).to_have_text("2")
        for key in ["ArrowUp", "End", "ArrowLeft"]:
            page.keyboard.press(key)
        button(page, "Pictures").press("Enter")
        page.locator("#colors").get_by_label("gold").press("Enter")
        assert eventually(lambda: pixel(page, 235, 5) == GOLD)
        page.get_by_label("Screen size").select_option("320")
        assert eventually(lambda: pixel(page, 315, 5) == GOLD)
        for part in ["#preview canvas", "#play", "textarea"]:
            expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_the_owner_needs_no_terminal(start, page, code, tmp_path, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside")
    subprocess.run([NATIVE, "quest", "new", "--starter", outside / "glade"], check=True)
    with zipfile.ZipFile(outside / "glade.zip", "w") as world:
        for path in (outside / "glade").iterdir():
            world.write(path, path.name)
    with start("--game", "mines") as pi, serving("workshop", "--data-dir", tmp_path) as (url, _):
        page.goto(f"{url}#files")
        page.set_input_files("#import-file", outside / "glade.zip")
        expect(page.locator(".report.good")).to_contain_text("Its check found no problem")

        fresh = pi.picture()
        page.get_by_role("link", name="Repaint").click()
        button(page, "mines").click()
        button(page, "covered").click()
        button(page, "Fill").click()
        page.locator("#board").click()
        button(page, "Done").click()
        assert eventually(lambda: pi.picture() != fresh)
        button(page, "Original covered").click()
        assert shows(pi, [fresh])

        press(pi, "b")
        assert eventually((tmp_path / "saves/mines.json").exists)
        flagged = (tmp_path / "saves/mines.json").read_bytes()
        page.get_by_role("link", name="Import and backup").click()
        with page.expect_download() as backup:
            button(page, "Download a backup").click()
        press(pi, "a right a")
        page.get_by_role("link", name="My games").click()
        button(page, "Delete").click()
        button(page, "Undo").click()
        expect(page.locator("#games")).to_contain_text("cats")
        button(page, "Delete").click()

        page.get_by_role("link", name="Import and backup").click()
        page.set_input_files("#restore", backup.value.path())
        page.locator("#question .primary").click()
        expect(page.locator(".report").first).to_contain_text("Files restored")
        assert eventually(lambda: not (tmp_path / "restore").exists())
    assert code.exists() and (tmp_path / "saves/mines.json").read_bytes() == flagged
