-- A first try
function press() save.count = (save.count or 0) + 1 end
function draw() centered(save.count or 0, 120, 110) end
