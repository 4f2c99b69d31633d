-- Push the crates home
-- To make a level, copy one below and redraw it. It can be 12 wide and 10 high.
--   # wall   @ you   $ crate   . goal   * crate on a goal   + you on a goal

local LEVELS = {
[[
#######
#     #
# $@. #
#     #
#######]],
[[
#######
# @ ###
# .$$ #
# #.  #
#     #
#######]],
[[
  #####
###   #
#@$$. #
# #.  #
#     #
#######]],
[[
########
#   #  #
# . $  #
# $##. #
## .$@ #
 #   ###
 #####]],
[[
 #######
##  #  #
#  ..  #
# # .# #
# $@$$ #
###  ###
  ####]],
[[
#########
#  @#   #
# # * # #
#  .*.$ #
### # $ #
  #   ###
  #####]],
[[
  ######
###@   #
#  $## ##
# #..$  #
#  ..#$ #
###  $  #
  ###  ##
    ####]],
[[
##########
#@  ##   #
# #  $ $ #
#  #*.#  #
##  .. $ #
 #  #   ##
 ########]],
}

help = "Push every crate onto a goal. You cannot pull, so mind the corners. "
  .. "B takes a step back, as often as you like."

-- The level as it stands. Only `level` and `steps` are saved: the rest follows from them.
local level, steps, cells, player, crates_astray

local function cell_at(x, y)
  return cells[y] and cells[y][x] or { wall = true }
end

local function lay_out(drawing)
  cells, crates_astray = { width = 0 }, 0
  for row in drawing:gmatch("[^\n]+") do
    local line, is_inside = {}, false
    for x = 1, #row do
      local mark = row:sub(x, x)
      is_inside = is_inside or mark == "#"
      line[x] = is_inside and {
        wall = mark == "#",
        crate = mark == "$" or mark == "*",
        goal = mark == "." or mark == "*" or mark == "+",
      }
      if mark == "$" then crates_astray = crates_astray + 1 end
      if mark == "@" or mark == "+" then player = { x = x, y = #cells + 1 } end
    end
    table.insert(cells, line)
    cells.width = math.max(cells.width, #row)
  end
end

local function move_crate(from, to)
  from.crate, to.crate = false, true
  crates_astray = crates_astray + (from.goal and 1 or 0) - (to.goal and 1 or 0)
end

-- Each step is saved as a letter: a capital for a push.
local LETTERS = { up = "u", down = "d", left = "l", right = "r" }
local DIRECTIONS = { u = "up", d = "down", l = "left", r = "right" }
local OPPOSITES = { u = "down", d = "up", l = "right", r = "left" }

-- Gives the step's letter, or nil if the way is blocked.
local function walk(direction)
  local x, y = square.step(player.x, player.y, direction)
  local ahead, beyond = cell_at(x, y), cell_at(square.step(x, y, direction))
  if ahead.wall or ahead.crate and (beyond.wall or beyond.crate) then return nil end
  player.x, player.y = x, y
  if not ahead.crate then return LETTERS[direction] end
  move_crate(ahead, beyond)
  return LETTERS[direction]:upper()
end

local function step_back()
  local letter = steps:sub(-1)
  local small = letter:lower()
  if letter ~= small then
    move_crate(cell_at(square.step(player.x, player.y, DIRECTIONS[small])), cell_at(player.x, player.y))
  end
  player.x, player.y = square.step(player.x, player.y, OPPOSITES[small])
  steps = steps:sub(1, -2)
end

-- After a restart, or a change to this file, the saved steps are walked again.
local function enter(number, earlier_steps)
  level, steps = math.min(number, #LEVELS), ""
  lay_out(LEVELS[level])
  for letter in earlier_steps:lower():gmatch(".") do
    steps = steps .. (walk(DIRECTIONS[letter]) or "")
  end
  save.level, save.steps = level, steps
end

save.best = save.best or {}
enter(save.level or 1, save.steps or "")

local function choose_level()
  local items = { "Start this one again" }
  for number = 1, #LEVELS do
    local best = save.best[number]
    table.insert(items, "Level " .. number .. (best and ": " .. best .. " steps" or ""))
  end
  menu("Levels", items, function(item) enter(item == 1 and level or item - 1, "") end)
end

local function go(direction)
  local letter = walk(direction)
  steps = steps .. (letter or "")
  if crates_astray == 0 then
    save.best[level] = math.min(save.best[level] or math.huge, #steps)
    sound("win")
  elseif not letter then
    sound("bump")
  else
    sound(letter == letter:upper() and "push" or "step")
  end
end

function press(button)
  if button == "b" then
    if steps ~= "" then step_back() end
  elseif crates_astray == 0 then
    if button == "a" then enter(level % #LEVELS + 1, "") end
  elseif button == "a" then
    choose_level()
  else
    go(button)
  end
  save.level, save.steps = level, steps
end

local function picture_of(cell)
  if cell.wall then return "wall" end
  if cell.crate then return cell.goal and "crate-home" or "crate" end
  return cell.goal and "goal" or "floor"
end

function draw()
  -- Where the cell 0, 0 would be, for the level to lie in the middle.
  local left, top = WIDTH // 2 - cells.width * 10 - 20, HEIGHT // 2 - #cells * 10 - 20
  for y, line in ipairs(cells) do
    for x, cell in ipairs(line) do
      if cell then tile(picture_of(cell), left + x * 20, top + y * 20) end
    end
  end
  tile("player", left + player.x * 20, top + player.y * 20)

  local is_solved = crates_astray == 0
  title_bar(is_solved and "Solved!" or "Level " .. level, "Steps " .. #steps)
  hint_bar(is_solved and "Next" or "Levels", "Undo")
end
