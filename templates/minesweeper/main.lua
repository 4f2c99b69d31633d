-- Find the mines
-- Change a number below, and watch the preview. The twelve tiles are yours to repaint.

local COLUMNS, ROWS = 12, 10
local MINES = 16

help = "Open every cell that has no mine. A number counts the mines beside it. "
  .. "A on a number that has all its flags opens the rest."

local function inside(x, y)
  return x >= 1 and x <= COLUMNS and y >= 1 and y <= ROWS
end

-- Each cell is a table, such as { mine = true, flag = true } or { open = true }.
local function cell_at(x, y)
  return inside(x, y) and save.cells[y][x] or {}
end

-- How many of a cell's neighbours have a "mine", or a "flag".
local function count_around(x, y, what)
  local count = 0
  for near_x, near_y in square.around(x, y) do
    if cell_at(near_x, near_y)[what] then count = count + 1 end
  end
  return count
end

-- This runs for a new game. Whatever is in `save` outlasts a power cut.
function start()
  save.cells = {}
  for y = 1, ROWS do
    save.cells[y] = {}
    for x = 1, COLUMNS do save.cells[y][x] = {} end
  end
  save.x, save.y = (COLUMNS + 1) // 2, (ROWS + 1) // 2
  save.opened, save.flags, save.mines = 0, 0, MINES
  save.ending = nil
end

-- The mines are laid after the first press, and well away from it.
local function lay_mines()
  local places = {}
  for y = 1, ROWS do
    for x = 1, COLUMNS do
      local is_far = math.abs(x - save.x) > 1 or math.abs(y - save.y) > 1
      if is_far then table.insert(places, cell_at(x, y)) end
    end
  end
  shuffle(places)
  save.mines = math.min(MINES, #places)
  for number = 1, save.mines do places[number].mine = true end
end

local function open(x, y)
  local cell = cell_at(x, y)
  if not inside(x, y) or cell.open or cell.flag then return end
  cell.open = true
  save.opened = save.opened + 1
  if cell.mine then
    save.ending = "Boom!"
  elseif count_around(x, y, "mine") == 0 then
    for near_x, near_y in square.around(x, y) do open(near_x, near_y) end
  end
end

local function dig(x, y)
  if cell_at(x, y).flag then return sound("bump") end
  if save.opened == 0 then lay_mines() end
  if not cell_at(x, y).open then
    open(x, y)
  elseif count_around(x, y, "flag") == count_around(x, y, "mine") then
    for near_x, near_y in square.around(x, y) do open(near_x, near_y) end
  end

  if save.ending then
    sound("boom")
  elseif save.opened == COLUMNS * ROWS - save.mines then
    save.ending = "You win!"
    sound("win")
  end
end

local function toggle_flag(cell)
  if cell.open then return end
  cell.flag = not cell.flag
  save.flags = save.flags + (cell.flag and 1 or -1)
  sound("blip")
end

function press(button)
  if save.ending then
    if button == "b" then start() end
  elseif button == "a" then
    dig(save.x, save.y)
  elseif button == "b" then
    toggle_flag(cell_at(save.x, save.y))
  else
    local x, y = square.step(save.x, save.y, button)
    if inside(x, y) then save.x, save.y = x, y end
  end
end

-- The name of a cell's picture: "mine", "flag", "covered", or a number from 0 to 8.
local function picture_of(x, y)
  local cell = cell_at(x, y)
  if cell.mine and save.ending then return "mine" end
  if cell.open then return count_around(x, y, "mine") end
  return cell.flag and "flag" or "covered"
end

function draw()
  -- Where the cell 0, 0 would be, for the board to lie in the middle.
  local left, top = WIDTH / 2 - COLUMNS * 10 - 20, HEIGHT / 2 - ROWS * 10 - 20
  for y = 1, ROWS do
    for x = 1, COLUMNS do tile(picture_of(x, y), left + x * 20, top + y * 20) end
  end
  outline(left + save.x * 20, top + save.y * 20, 20, 20, "red")

  title_bar(save.ending or "Minesweeper", save.mines - save.flags .. " mines")
  if save.ending then hint_bar("", "Play again") else hint_bar("Open", "Flag") end
end
