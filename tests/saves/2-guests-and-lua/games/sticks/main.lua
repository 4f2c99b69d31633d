rules = { seats = { "North", "South" } }
function rules.start() return { sticks = 20, next = 1 } end
function rules.turn(state) return state.sticks > 0 and state.next end
function rules.moves() return { 1 } end
function rules.apply(state, taken) state.sticks, state.next = state.sticks - taken, 3 - state.next end
function rules.winner(state) return 3 - state.next end
function rules.press() return 1 end
function rules.draw(state) text(state.sticks, 0, 40) end
