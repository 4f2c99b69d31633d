-- The part of the API that is written in Lua: randomness and grids.
local private = ...

local abs, floor, max, min, tointeger = math.abs, math.floor, math.max, math.min, math.tointeger
local concat, pack, rect, tostring = table.concat, table.pack, rect, tostring

function print(...)
  local words = pack(...)
  for place = 1, words.n do words[place] = tostring(words[place]):sub(1, 300) end
  private.print(concat(words, "  ", 1, min(words.n, 300)))
end

local SPAN = 1 << 31

function random(low, high)
  if not low then return private.below(SPAN) / SPAN end
  if not high then low, high = 1, low end
  low, high = tointeger(low), tointeger(high)
  if not low or not high or high < low or high + 0.0 - low >= SPAN then
    error("random needs whole numbers, the lower first and under 2^31 apart", 2)
  end
  return low + private.below(high - low + 1)
end

local random = random
math.random = random
-- The seed is the console's.
function math.randomseed() end

function shuffle(list)
  for place = #list, 2, -1 do
    local other = random(place)
    list[place], list[other] = list[other], list[place]
  end
  return list
end

local function around(steps, x, y)
  local place = 0
  return function()
    place = place + 1
    local step = steps[place]
    if step then return x + step[1], y + step[2] end
  end
end

square = {}

local PAD = { up = { 0, -1 }, down = { 0, 1 }, left = { -1, 0 }, right = { 1, 0 } }
local EIGHT = { { -1, -1 }, { 0, -1 }, { 1, -1 }, { -1, 0 }, { 1, 0 }, { -1, 1 }, { 0, 1 }, { 1, 1 } }

function square.step(x, y, button)
  local step = PAD[button]
  if not step then return x, y end
  return x + step[1], y + step[2]
end

function square.around(x, y)
  return around(EIGHT, x, y)
end

-- A hex's x runs along its row, and its y down and to the right. So any straight line is one step, repeated.
hex = {}

local SIX = { { 1, 0 }, { 0, 1 }, { -1, 1 }, { -1, 0 }, { 0, -1 }, { 1, -1 } }

-- Up and down zigzag, so that a cursor keeps to its column.
function hex.step(x, y, button)
  if button == "up" then return x + (y + 1) % 2, y - 1 end
  if button == "down" then return x - y % 2, y + 1 end
  local step = PAD[button]
  return x + (step and step[1] or 0), y
end

function hex.around(x, y)
  return around(SIX, x, y)
end

function hex.distance(x, y, other_x, other_y)
  local across, down = x - (other_x or 0), y - (other_y or 0)
  return max(abs(across), abs(down), abs(across + down))
end

function hex.within(radius)
  local x, y = -1, -radius
  return function()
    x = x + 1
    if x > min(radius, radius - y) then
      y = y + 1
      x = max(-radius, -radius - y)
    end
    if y <= radius then return x, y end
  end
end

function hex.center(x, y, size)
  return floor((x + y / 2) * size), y * floor(size * 7 / 8)
end

-- As bands, from the widest to the tallest.
function hex.draw(x, y, size, color)
  local half, shoulder, tip = size // 2, floor(size * 7 / 24), floor(size * 7 / 12)
  rect(x - half, y - shoulder, 2 * half, 2 * shoulder, color)
  for reach = shoulder + 1, tip do
    local wide = floor(half * (tip - reach + 0.5) / (tip - shoulder) + 0.5)
    rect(x - wide, y - reach, 2 * wide, 2 * reach, color)
  end
end
