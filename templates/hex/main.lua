-- 4 in a line, never 3
-- A game of turns only says what its rules are. Seats, the computer player, hints, undo
-- and guests on their phones all come from the console: see New game in the pause menu.

local RADIUS = 3
local WINS, LOSES = 4, 3
local SIZE = 32 -- a hex's width, in pixels
local STONES = { "sun", "moon" } -- each seat's picture

help = "Take turns to place a stone. Four in a line wins, but three in a line loses. "
  .. "So leave gaps, and force your rival to block where it hurts."

-- A move is a hex's number in this list.
local HEXES = {}
local NUMBERS = {}
for x, y in hex.within(RADIUS) do
  table.insert(HEXES, { x = x, y = y })
  NUMBERS[y] = NUMBERS[y] or {}
  NUMBERS[y][x] = #HEXES
end

-- This is nil off the board.
local function number_at(x, y)
  return NUMBERS[y] and NUMBERS[y][x]
end

-- How many of a seat's stones follow a hex, in one direction.
local function count_on(state, seat, from, step_x, step_y)
  local count = 0
  while true do
    local number = number_at(from.x + (count + 1) * step_x, from.y + (count + 1) * step_y)
    if state.stones[number] ~= seat then return count end
    count = count + 1
  end
end

local DIRECTIONS = { { 1, 0 }, { 0, 1 }, { -1, 1 } }

local function longest_line(state, seat, through)
  local longest = 0
  for _, step in ipairs(DIRECTIONS) do
    local ahead = count_on(state, seat, through, step[1], step[2])
    local behind = count_on(state, seat, through, -step[1], -step[2])
    longest = math.max(longest, behind + 1 + ahead)
  end
  return longest
end

rules = { seats = { "Sun", "Moon" } }

-- `stones` has 0 for each empty hex, and otherwise the seat.
function rules.start()
  local stones = {}
  for number = 1, #HEXES do stones[number] = 0 end
  return { stones = stones, next = 1, empty = #HEXES }
end

function rules.turn(state)
  if not state.winner and state.empty > 0 then return state.next end
end

function rules.moves(state)
  local moves = {}
  for number, stone in ipairs(state.stones) do
    if stone == 0 then moves[#moves + 1] = number end
  end
  return moves
end

function rules.apply(state, move)
  local seat, rival = state.next, 3 - state.next
  local length = longest_line(state, seat, HEXES[move])
  if length >= WINS then
    state.winner = seat
  elseif length == LOSES then
    state.winner = rival
  end
  state.stones[move], state.latest = seat, move
  state.next, state.empty = rival, state.empty - 1
end

function rules.winner(state)
  return state.winner
end

-- The rest is for the screen. Each player has their own `cursor`, which starts empty.

function rules.press(state, cursor, button)
  local x, y = cursor.x or 0, cursor.y or 0
  if button == "a" then return number_at(x, y) end
  x, y = hex.step(x, y, button)
  -- At a slanting edge, slide along it.
  if button == "up" or button == "down" then
    x = number_at(x, y) and x or number_at(x + 1, y) and x + 1 or x - 1
  end
  if number_at(x, y) then cursor.x, cursor.y = x, y end
end

function rules.suggest(state, cursor, move)
  cursor.x, cursor.y = HEXES[move].x, HEXES[move].y
end

function rules.draw(state, cursor, you)
  local pointed_at = number_at(cursor.x or 0, cursor.y or 0)
  for number, place in ipairs(HEXES) do
    local x, y = hex.center(place.x, place.y, SIZE * 0.94)
    x, y = WIDTH // 2 + x, HEIGHT // 2 + y
    if number == pointed_at and rules.turn(state) then hex.draw(x, y, SIZE, "white") end
    hex.draw(x, y, SIZE - 5, number == state.latest and "teal" or "slate")
    local stone = STONES[state.stones[number]]
    if stone then tile(stone, x - 10, y - 10) end
  end
  text("4 wins", 2, 22, "mist", "small")
  text("3 loses", WIDTH - 58, 22, "mist", "small")
  hint_bar("Place a stone")
end
