//! Games from strangers.

use std::collections::BTreeSet;

use super::*;
use crate::Rng;

/// The error from some code on line 2 of `press`. The game had a good save before it.
fn error_of(code: &str) -> String {
    let mut rig = running(format!("save.good = true function press()\n{code}\nend"));
    let error = error(rig.press("a"));
    assert_eq!(save(&mut rig), json!({ "good": true }), "{code}");
    assert_eq!(rig.press("menu").state().screen, "pause");
    error
}

#[test]
fn a_game_has_only_what_the_manual_lists() {
    let names = save(&mut running(
        "for name in pairs(_G) do save[#save + 1] = name end",
    ));
    let names: BTreeSet<&str> = names
        .as_array()
        .unwrap()
        .iter()
        .filter_map(Value::as_str)
        .collect();
    let of_lua = "_G _VERSION assert coroutine error getmetatable ipairs math next pairs pcall rawequal rawget rawlen rawset \
        select setmetatable string table tonumber tostring type utf8 xpcall";
    let manual = include_str!("../../../../docs/lua.md");
    let in_tables = manual
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split(" | ").next());
    let listed = in_tables
        .flat_map(|cell| cell.split("`, `"))
        .filter_map(|code| code.split(['(', '.', '`']).next());
    let mut expected: BTreeSet<&str> = of_lua.split(' ').chain(listed).collect();
    expected
        .retain(|name| !["start", "press", "draw", "tick", "hint", "help", "rules"].contains(name));
    assert_eq!(names, expected);
    assert!(error_of("string.dump(press)").contains("nil value"));
}

#[test]
fn bytecode_is_not_run() {
    let bytecode = mlua::Lua::new()
        .load("save.ran = true")
        .into_function()
        .unwrap()
        .dump(false);
    assert!(error(&mut running(bytecode)).contains("Compiled Lua cannot be run"));
    assert!(error(&mut running("\x1bLua")).contains("binary chunk"));
}

#[test]
fn no_loop_runs_for_ever() {
    for code in [
        "while true do end",
        "while true do pcall(function() while true do end end) end",
        "while true do xpcall(function() while true do end end, function() while true do end end) end",
        "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
        "coroutine.wrap(function() while true do end end)()",
        "local function again() return again() end again()",
        "local x = ('a'):rep(40):find(('a*'):rep(20) .. 'b')",
        "local x = ('a'):rep(99999):gsub('.-.-.-b', '')",
        "for x in ('a'):rep(99999):gmatch('(.*)(.*)%1b') do end",
        "local x = string.find(('a'):rep(1e6), ('a'):rep(5e5) .. 'b', 1, true)",
        "local x = string.rep('', 1e18)",
        "table.move({}, 1, 1e15, 2)",
        "table.insert(setmetatable({}, { __len = function() return 1e15 // 1 end }), 1, 0)",
        "table.concat(setmetatable({}, { __index = table.concat }), '', 1, 1e15)",
        "table.sort(setmetatable({}, { __len = function() return 1 << 30 end, __index = rawlen, __newindex = rawequal }))",
    ] {
        let error = error_of(code);
        assert!(
            error.starts_with("main.lua:2: this takes too long"),
            "{code}: {error}"
        );
    }
}

#[test]
fn memory_the_stack_and_the_save_have_limits() {
    for (code, cause) in [
        ("local s = 'x' while true do s = s .. s end", "24 MB"),
        ("local t = {} for i = 1, 1e9 do t[i] = { i } end", "24 MB"),
        ("local s = ('x'):rep(1e8)", "24 MB"),
        ("local function deep() return 1 + deep() end deep()", ""),
        ("local function deep() ('x'):gsub('.', deep) end deep()", ""),
        (
            "local function deep() coroutine.wrap(deep)() end deep()",
            "overflow",
        ),
        (
            "setmetatable({}, { __gc = function() while true do end end })",
            "__gc",
        ),
        (
            "local m = {} local t = setmetatable({}, m) m.__close = press local x <close> = t",
            "non-closable",
        ),
        (
            "getmetatable('').__close = press local x <close> = ''",
            "non-closable",
        ),
        ("save.big = ('x'):rep(600000)", "512 kB"),
        (
            "local t = {} for i = 1, 40 do t = { t } end save.deep = t",
            "32 deep",
        ),
        (
            "save.press = press",
            "cannot hold a function, as `press` does",
        ),
    ] {
        let error = error_of(code);
        assert!(
            error.starts_with("main.lua:") && error.contains(cause),
            "{code}: {error}"
        );
    }
}

/// Our patterns and our `table` take the place of Lua's own, so they are checked against those.
#[test]
fn what_is_replaced_gives_luas_own_answers() {
    const TRIAL: &str = r#"
        local function show(...) local all = table.pack(...) for i = 1, all.n do all[i] = tostring(all[i]) end return table.concat(all, "|") end
        local function try(...) local all = table.pack(pcall(...)) return all[1] and show(table.unpack(all, 2, all.n)) or "error" end
        local function each(text, pattern) local all = {} for a, b in text:gmatch(pattern) do all[#all + 1] = show(a, b) end return table.concat(all, ";") end
        local function edit(place) local list = { 1, 2, 3 } table.insert(list, place, 9) return table.remove(list, place + 1), table.remove(list), table.concat(list) end
        function trial(text, pattern, start)
          if not pcall(string.gsub, text, pattern, string.upper) then return "malformed" end
          return show(try(string.find, text, pattern, start), try(string.find, text, pattern, start, true), try(string.match, text, pattern),
            try(each, text, pattern), try(string.gsub, text, pattern, "<%1%%%0>", start), try(string.gsub, text, pattern, { a = "A", b = false }),
            try(string.gsub, text, pattern, string.upper), try(edit, start))
        end"#;
    let pieces: Vec<&str> = "a b a b 1 . . * + - ? ( ) () (a) (.-) %a %d %S %( [ab] [^a] [a-c] [%d(] []] %b() %f[a] %1 ^ $ [ %".split(' ').collect();
    let mut rng = Rng::new(1);
    let mut random = |pieces: &[&str], most| {
        (0..rng.below(most))
            .map(|_| *rng.choose(pieces).unwrap())
            .collect::<String>()
    };
    let calls = (0..1500).map(|number| {
        let text = random(&["a", "a", "b", "1", " ", "(", ")"], 9);
        let pattern = random(&pieces, 5);
        format!("trial({text:?}, {pattern:?}, {})", number % 8 - 2)
    });
    let calls: Vec<String> = calls.collect();
    let real = mlua::Lua::new();
    real.load(TRIAL).exec().unwrap();
    let ours = save(&mut running(format!(
        "{TRIAL} save = {{ {} }}",
        calls.join(",")
    )));
    for (place, call) in calls.iter().enumerate() {
        assert_eq!(
            ours[place],
            real.load(call).eval::<String>().unwrap(),
            "{call}"
        );
    }
}
