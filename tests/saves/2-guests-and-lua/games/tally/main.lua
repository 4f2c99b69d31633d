function press(button) save[#save + 1] = button; save.last = { [7] = math.huge } end
