-- Runs before a game's code. It takes away what reaches outside, and whatever could run without being counted.
-- `spend(work)` fails once a call has done too much. `scan` is a pattern matcher that counts its steps.
local spend, scan = ...

local error, next, rawget, select, tostring, type = error, next, rawget, select, tostring, type
local raw_getmetatable, raw_pairs, raw_pcall, raw_setmetatable = getmetatable, pairs, pcall, setmetatable
local create, raw_resume = coroutine.create, coroutine.resume
local concat, insert, move, pack, sort, unpack = table.concat, table.insert, table.move, table.pack, table.sort, table.unpack
local byte, rep, sub = string.byte, string.rep, string.sub
local tointeger = math.tointeger

collectgarbage, dofile, load, loadfile, require, warn, string.dump = nil

-- Whatever catches an error must let the end of the allowance through.

local function checked(is_ok, ...)
  if not is_ok then spend(0) end
  return is_ok, ...
end

function pcall(...)
  return checked(raw_pcall(...))
end

local function handled(handler, is_ok, ...)
  if is_ok then return true, ... end
  return false, handler((...))
end

-- Lua would run the handler with hooks off.
function xpcall(work, handler, ...)
  return handled(handler, checked(raw_pcall(work, ...)))
end

function coroutine.resume(...)
  spend(64)
  return checked(raw_resume(...))
end

local function passed_on(is_ok, ...)
  if not is_ok then error((...), 0) end
  return ...
end

local resume = coroutine.resume
function coroutine.wrap(work)
  local thread = create(work)
  return function(...) return passed_on(resume(thread, ...)) end
end

-- `__gc` and `__close` can run with hooks off, and the collector's work for `__mode` is not counted. A game could
-- add them to its metatable at any time, so Lua is given a copy that the game cannot reach.

local METAMETHODS = {}
for name in ("index newindex call tostring name metatable pairs len eq lt le concat unm add sub mul div mod pow "
  .. "idiv band bor bxor shl shr bnot"):gmatch("%a+") do
  insert(METAMETHODS, "__" .. name)
end
local copies = raw_setmetatable({}, { __mode = "k" })
local originals = raw_setmetatable({}, { __mode = "k" })
originals[raw_getmetatable("")] = { __index = string }

-- Classes often set `__index` only after `setmetatable`.
local function late_index(metatable)
  return function(object, key)
    local index = rawget(metatable, "__index")
    if type(index) == "function" then return index(object, key) end
    return index and index[key]
  end
end

function setmetatable(object, metatable)
  if type(metatable) ~= "table" then return (raw_setmetatable(object, metatable)) end
  if rawget(metatable, "__gc") or rawget(metatable, "__mode") or rawget(metatable, "__close") then
    error("__gc, __mode and __close cannot be used in a game", 2)
  end
  local copy = copies[metatable] or {}
  copies[metatable], originals[copy] = copy, metatable
  for place = 1, #METAMETHODS do copy[METAMETHODS[place]] = rawget(metatable, METAMETHODS[place]) end
  copy.__index = copy.__index or late_index(metatable)
  return (raw_setmetatable(object, copy))
end

function getmetatable(object)
  local metatable = raw_getmetatable(object)
  return originals[metatable] or metatable
end

-- What loops inside C is paid for first.

local function whole(value, what)
  return tointeger(value) or error(what .. " must be a whole number, and is " .. tostring(value), 3)
end

local function spend_on_range(first, last)
  if last - 16.0 > first then spend((last + 0.0 - first) / 4) end
end

function string.rep(text, times, separator)
  spend_on_range(0, whole(times, "the count") // 16)
  if text == "" and (separator or "") == "" then return "" end
  return (rep(text, times, separator))
end

function table.concat(list, separator, first, last)
  first, last = whole(first or 1, "the start"), whole(last or #list, "the end")
  spend_on_range(first, last)
  return (concat(list, separator, first, last))
end

function table.move(list, first, last, ...)
  spend_on_range(whole(first, "the start"), whole(last, "the end"))
  return (move(list, first, last, ...))
end

function table.unpack(list, first, last)
  first, last = whole(first or 1, "the start"), whole(last or #list, "the end")
  spend_on_range(first, last)
  return unpack(list, first, last)
end

function table.insert(list, ...)
  local length = #list
  if select("#", ...) == 1 then
    list[length + 1] = ...
    return
  end
  local place, value = ...
  place = whole(place, "the position")
  if place < 1 or place > length + 1 then error("bad argument #2 to 'insert' (position out of bounds)", 2) end
  spend_on_range(place, length)
  move(list, place, length, place + 1)
  list[place] = value
end

function table.remove(list, place)
  local length = #list
  place = whole(place or length, "the position")
  if place ~= length and (place < 1 or place > length + 1) then
    error("bad argument #2 to 'remove' (position out of bounds)", 2)
  end
  local value = list[place]
  spend_on_range(place, length)
  move(list, place + 1, length, place)
  list[place > length and place or length] = nil
  return value
end

-- Each comparison is then Lua, and so is counted.
function table.sort(list, is_before)
  sort(list, is_before and function(a, b) return is_before(a, b) end or function(a, b) return a < b end)
end

-- Lua's own order of keys changes from run to run, and a seed must give the same game.

local RANK = { number = 1, string = 2, boolean = 3 }

local function key_before(a, b)
  local kind, other = type(a), type(b)
  if kind ~= other then return (RANK[kind] or 4) < (RANK[other] or 4) end
  if kind == "boolean" then return b and not a end
  return RANK[kind] ~= nil and a < b
end

function pairs(object)
  if type(object) ~= "table" then error("pairs needs a table, and got " .. type(object), 2) end
  local metatable = raw_getmetatable(object)
  if type(metatable) == "table" and rawget(metatable, "__pairs") then return raw_pairs(object) end
  local keys, count, is_list = {}, 0, true
  for key in next, object do
    count = count + 1
    keys[count], is_list = key, is_list and key == count
  end
  if not is_list then sort(keys, key_before) end
  local place = 0
  return function()
    while place < count do
      place = place + 1
      local value = rawget(object, keys[place])
      if value ~= nil then return keys[place], value end
    end
  end
end

-- Patterns. `scan(text, pattern, start, is_plain, last_end)` gives where a match begins and ends, and its captures.

local function captures_or_whole(text, from, to, ...)
  if not from then return nil end
  if select("#", ...) == 0 then return sub(text, from, to) end
  return ...
end

-- As a tail call, an error would lose its line.
local function all_of(...)
  return ...
end

function string.find(text, pattern, start, is_plain)
  return all_of(scan(text, pattern, start, is_plain or not scan(pattern, "[$^*+?.([%%-]")))
end

function string.match(text, pattern, start)
  return captures_or_whole(text, scan(text, pattern, start))
end

local CARET = byte("^")

function string.gmatch(text, pattern, start)
  if byte(pattern) == CARET then pattern = "%" .. pattern end
  local last_end
  local function note_end(from, to, ...)
    if from then start, last_end = to + 1, to end
    return captures_or_whole(text, from, to, ...)
  end
  return function() return note_end(scan(text, pattern, start, false, last_end)) end
end

local function expanded(template, matched, ...)
  local captures, parts, start = pack(...), {}, 1
  while true do
    local at = scan(template, "%", start, true)
    insert(parts, sub(template, start, at and at - 1))
    if not at then return concat(parts) end
    local mark = sub(template, at + 1, at + 1)
    local number = tointeger(mark)
    local part = mark == "%" and mark or number == 0 and matched or captures[number or 0]
    insert(parts, part or error("invalid use of '%" .. mark .. "' in replacement string", 0))
    start = at + 2
  end
end

local function replacement_for(replacement, matched, ...)
  local kind, value = type(replacement)
  if kind == "table" then
    value = replacement[(...)]
  elseif kind == "function" then
    value = replacement(...)
  else
    value = expanded(replacement, matched, ...)
  end
  return value or matched
end

function string.gsub(text, pattern, replacement, most)
  local parts, count, start, last_end = {}, 0, 1, nil
  local function replace(from, to, ...)
    if not from then return false end
    insert(parts, sub(text, start, from - 1))
    insert(parts, replacement_for(replacement, sub(text, from, to), captures_or_whole(text, from, to, ...)))
    count, start, last_end = count + 1, to + 1, to
    return byte(pattern) ~= CARET
  end
  while (not most or count < most) and replace(scan(text, pattern, start, false, last_end)) do end
  insert(parts, sub(text, start))
  return concat(parts), count
end
