-- LÖVE at its best: one SpriteBatch, updated in place. Run as main.lua with the sprite count and the frame count.
local count, frames = tonumber(arg[2]), tonumber(arg[3])
local WARM_UP = 60

function love.run()
  love.window.setMode(640, 360, { vsync = 0 })
  love.graphics.setDefaultFilter('nearest')
  local batch = love.graphics.newSpriteBatch(love.graphics.newImage('sprite.png'), count, 'stream')
  local x, y, dx, dy, random = {}, {}, {}, {}, love.math.random
  for i = 1, count do
    x[i], y[i], dx[i], dy[i] = random() * 624, random() * 344, random() * 4 - 2, random() * 4 - 2
    batch:add(x[i], y[i])
  end
  local start
  for frame = 1, frames do
    if frame == WARM_UP + 1 then start = love.timer.getTime() end
    love.event.pump()
    for i = 1, count do
      x[i], y[i] = x[i] + dx[i], y[i] + dy[i]
      if x[i] < 0 or x[i] > 624 then dx[i] = -dx[i] end
      if y[i] < 0 or y[i] > 344 then dy[i] = -dy[i] end
      batch:set(i, x[i], y[i])
    end
    love.graphics.clear()
    love.graphics.draw(batch)
    love.graphics.present()
  end
  print(string.format('{"frameMs": %f}', (love.timer.getTime() - start) * 1000 / (frames - WARM_UP)))
  return function() return 0 end
end
