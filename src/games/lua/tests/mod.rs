mod sandbox;
mod templates;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::console::own_games::Finder;
use crate::console::testing::{Rig, WIDTHS};
use crate::files::library::{Contents, Library, MAIN};

const COUNTER: &str = "
function start() save.count = 0 end
function press(button)
  save.count = save.count + 1
  if button == 'b' then boom() end
end
function draw() text('Count ' .. save.count, 10, 40) end";

fn rig_with(contents: &Contents, width: u32) -> Rig {
    let data_dir = TempDir::new().unwrap();
    let library = Library::new(data_dir.path(), Vec::new());
    library.create(&"own".parse().unwrap(), contents).unwrap();
    Rig::in_folder(library.cartridges()[0], width, data_dir)
}

fn running(code: impl Into<Vec<u8>>) -> Rig {
    rig_with(&[(MAIN.parse().unwrap(), code.into())].into(), 240)
}

fn rewrite(rig: &mut Rig, code: &str) {
    std::fs::write(rig.data_dir.path().join("games/own/main.lua"), code).unwrap();
    rig.wait(500);
}

fn error(rig: &mut Rig) -> String {
    rig.state().game["error"]
        .as_str()
        .unwrap_or_default()
        .to_owned()
}

fn save(rig: &mut Rig) -> Value {
    rig.state().game["save"].take()
}

#[test]
fn an_error_shows_its_line_and_the_last_good_save_is_kept() {
    for width in WIDTHS {
        let mut rig = rig_with(&[(MAIN.parse().unwrap(), COUNTER.into())].into(), width);
        rig.press("a a b").assert_screen("lua-error");
        assert_eq!(rig.state().screen, "own");
        assert_eq!(
            error(&mut rig),
            "main.lua:5: attempt to call a nil value (global 'boom')"
        );
        let mut rig = rig.restart();
        assert!(rig.shows("Count 2"));
        assert!(rig.press("b a").shows("Count 2"));
        assert!(rig.press("b . b . a").shows("Count 0"));
    }
}

#[test]
fn a_saved_file_is_reloaded_and_play_goes_on_even_through_a_broken_one() {
    let mut rig = running(COUNTER);
    rig.press("a");
    rewrite(&mut rig, "\nfunction draw(");
    assert!(error(&mut rig).starts_with("main.lua:2: "));
    let mut rig = rig.restart();
    rewrite(&mut rig, &COUNTER.replace("Count", "Total"));
    assert!(rig.shows("Total 1"));
}

#[test]
fn what_is_set_at_the_top_is_a_default_for_the_save() {
    let mut rig = running("save = { count = 0 } function press() save.count = save.count + 1 end");
    rewrite(rig.press("a"), "save.count, save.lives = 0, 3");
    assert_eq!(save(&mut rig), json!({ "count": 1, "lives": 3 }));
}

#[test]
fn code_reads_the_same_however_it_was_saved() {
    let windows = format!("\u{feff}{}", COUNTER.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.into_bytes(), utf16] {
        let mut rig = rig_with(&[("Main.LUA".parse().unwrap(), bytes)].into(), 240);
        assert!(error(rig.press("b")).starts_with("main.lua:5: "));
    }
}

#[test]
fn a_save_comes_back_exactly() {
    let mut rig = running(
        r##"
        local function sample()
          return { 1, 2.0, "x", { [5] = true, [-1] = false, ["5"] = 1, ["#"] = 2, ["#5"] = 3, [1.5] = 4, [true] = 5 },
            {}, math.huge, -math.huge, math.maxinteger, 0.1, "\255\0", "é" }
        end
        local function same(a, b)
          if type(a) ~= "table" then return a == b and tostring(a) == tostring(b) end
          for key in pairs(a) do if not same(a[key], b[key]) then return false end end
          for key in pairs(b) do if a[key] == nil then return false end end
          return true
        end
        function start() save.all = sample() end
        function draw() text(same(sample(), save.all), 0, 0) end
        function press() save.pressed = true end"##,
    );
    rig.press("a").wait(1500);
    let mut rig = rig.cut_power();
    assert!(rig.shows("true") && save(&mut rig)["pressed"] == true);
}

#[test]
fn ticks_held_buttons_menus_and_sounds_reach_the_game() {
    let mut rig = running(
        "save.ticks, save.held = 0, 0
        function tick()
          save.ticks = save.ticks + 1
          if held('b') then save.held = save.held + 1 end
        end
        function press(button)
          if button == 'a' then menu('Drinks', { 'Tea', 'Milk' }, function(item) save.drink = item; sound('coin') end) end
        end",
    );
    rig.wait(400).hold("b", 500);
    assert_eq!(save(&mut rig), json!({ "held": 30, "ticks": 60 }));
    assert!(rig.press("a down").shows("Milk"));
    assert_eq!(save(rig.press("a"))["drink"], 2);
    assert!(rig.has_played(&[&crate::sound::Sound::new("60ms b5 e6 - -")]));
}

#[test]
fn the_seed_decides_everything_and_drawing_takes_nothing_from_it() {
    let code = "
        function press() save[#save + 1] = random(1000000) .. math.random(1000000) end
        function draw()
          local keys = ''
          for key in pairs({ pear = 1, fig = 1, apple = 1, 7, 8 }) do keys = keys .. key end
          text(keys, 0, random(100))
        end";
    let mut seen = running(code);
    let mut unseen = running(code);
    assert!(seen.press("a").shows("12applefigpear"));
    assert_eq!(save(seen.press("a")), save(unseen.press("a a")));
    assert_ne!(save(&mut seen)[0], save(&mut seen)[1]);
}

#[test]
fn hexes_agree_with_each_other() {
    let mut rig = running(
        "local count = 0
        for x, y in hex.within(3) do
          count = count + 1
          assert(hex.distance(x, y) <= 3)
          for near_x, near_y in hex.around(x, y) do assert(hex.distance(x, y, near_x, near_y) == 1) end
          for there, back in pairs({ up = 'down', down = 'up', left = 'right' }) do
            local next_x, next_y = hex.step(x, y, there)
            local same_x, same_y = hex.step(next_x, next_y, back)
            assert(hex.distance(x, y, next_x, next_y) == 1 and same_x == x and same_y == y)
          end
        end
        save.count = count",
    );
    assert_eq!(
        rig.state().game,
        json!({ "save": { "count": 37 }, "error": null })
    );
}

#[test]
fn everything_that_can_be_drawn() {
    for width in WIDTHS {
        let sheet = include_bytes!("../../../../assets/quest/starter/tiles.png");
        let code = "function draw()
      clear('ocean')
      title_bar('Title', 12)
      rect(10, 30, 40, 20, 'red'); outline(60, 30, 40, 20, 0x00ff00); circle(130, 40, 10.5); line(150, 30, 200, 50, 'gold')
      text('small', 10, 60, 'white', 'small'); text(3.5, 70, 60); centered('big', 170, 52, 'pink', 'big')
      for number = 1, 3 do tile('Sheet', 30 * number, 100, number) end
      hex.draw(170, 120, 40, 'lime')
      rect(-1e300, 0 / 0, 1e300, -5); circle(0, 0, -1); tile('sheet.png', 1e9, -1e9)
      hint_bar('Jump', 'Duck')
    end";
        let files = [(MAIN, code.as_bytes()), ("sheet.png", sheet)];
        let contents = files
            .map(|(name, bytes)| (name.parse().unwrap(), bytes.to_vec()))
            .into();
        let mut rig = rig_with(&contents, width);
        assert_eq!(error(rig.assert_screen("lua-drawing")), "");
    }
}

#[test]
fn a_beginners_slips_are_named_with_their_line() {
    for (code, cause) in [
        ("tile('hero', 1, 2)", "this game has no picture `hero`"),
        (
            "rect(1, 2, 3, 4, 'glod')",
            "argument 5 is wrong: there is no colour `glod`",
        ),
        (
            "rect(1, nil, 3, 4)",
            "argument 2 is wrong: it should be a number, and is nil",
        ),
        (
            "text({}, 1, 2)",
            "argument 1 is wrong: it should be a string, and is table",
        ),
        ("sound('qwerty')", "there is no sound `qwerty`. Try blip"),
        ("random(0.5)", "random needs whole numbers"),
        ("table.insert(nothing, 1)", "nil value"),
        ("for _ in pairs(nothing) do end", "pairs needs a table"),
        ("error({})", "table"),
    ] {
        let error = error(&mut running(format!(
            "function draw()\n local x\n {code}\nend"
        )));
        assert!(
            error.starts_with("main.lua:3: ") && error.contains(cause),
            "{code}: {error}"
        );
    }
    assert!(
        error(&mut running("\nclear()"))
            .starts_with("main.lua:2: clear can only be used while drawing")
    );
}

#[test]
fn classes_work_as_the_books_write_them() {
    let mut rig = running(
        "local Cat = { lives = 9 }
        function Cat:new() local cat = setmetatable({}, self); self.__index = self; return cat end
        function Cat.__add(one, other) return one.lives + other.lives end
        local tom = Cat:new()
        save = { tom.lives, tom + tom:new(), getmetatable(tom) == Cat, ('x'):upper() }",
    );
    assert_eq!(save(&mut rig), json!([9, 18, true, "X"]));
}

#[test]
fn a_table_that_is_in_two_places_is_still_one_after_a_restart() {
    let mut rig = running(
        "function start() save.all = { { n = 0 } }; save.chosen = save.all[1]; save.chosen.list = save.all end
        function press() save.chosen.n = save.chosen.n + 1 end
        function draw() text(save.chosen.list[1].n .. ' ' .. save.all[1].n, 0, 0) end",
    );
    rig.press("a");
    assert!(rig.restart().press("a").shows("2 2"));
}

#[test]
fn the_likely_cure_shows_below_an_error() {
    assert!(running("if 1 != 2 then end").shows("~="));
    assert!(running("x += 1").shows("x = x + 1"));
    let mut rig =
        running("function start() score = 0 end function draw() text(score + 1, 0, 0) end");
    rig.press("a");
    assert!(rig.restart().shows("without start()"));
}
