-- LÖVE at its best. Arguments: the frame count, a scene, and the scene's own.
local frames, WARM_UP, random = tonumber(arg[2]), 60, love.math.random
local graphics, scenes = love.graphics, {}

-- One SpriteBatch, updated in place.
function scenes.sprites(count, size, look)
  count, size = tonumber(count), tonumber(size)
  local batch = graphics.newSpriteBatch(graphics.newImage('sprite.png'), count, 'stream')
  local movers, right, bottom, half = {}, 640 - size, 360 - size, size / 2
  for i = 1, count do
    movers[i] = { x = random() * right, y = random() * bottom, dx = random() * 4 - 2, dy = random() * 4 - 2 }
    batch:add(0, 0)
  end
  local function isAbove(a, b) return a.y < b.y end
  if look == 'translucent' then batch:setColor(1, 1, 1, 0.5) end
  return function(frame)
    for i = 1, count do
      local mover = movers[i]
      mover.x, mover.y = mover.x + mover.dx, mover.y + mover.dy
      if mover.x < 0 or mover.x > right then mover.dx = -mover.dx end
      if mover.y < 0 or mover.y > bottom then mover.dy = -mover.dy end
    end
    if look == 'sorted' then table.sort(movers, isAbove) end
    for i = 1, count do
      local mover = movers[i]
      if look == 'tinted' then batch:setColor(1, i % 8 / 8, 0.5) end
      if look == 'turned' then
        local scale = 0.75 + i % 4 / 4
        batch:set(i, mover.x + half, mover.y + half, math.rad(i + frame), scale, scale, half, half)
      else
        batch:set(i, mover.x, mover.y)
      end
    end
    graphics.draw(batch)
  end
end

-- A SpriteBatch a view, filled again only when its camera has crossed into another cell.
function scenes.tiles(across)
  across = tonumber(across)
  local image, quads, views = graphics.newImage('tiles.png'), {}, {}
  local width, height = 640 / across, 360 / across
  for i = 0, 15 do quads[i] = graphics.newQuad(i * 16, 0, 16, 16, image) end
  for i = 0, across * across - 1 do views[i] = { batch = graphics.newSpriteBatch(image, 4200, 'dynamic') } end
  return function(frame)
    for i, view in pairs(views) do
      local x, y = i * 900 + frame * 3, i * 500 + frame * 2
      local left, top = math.floor(x / 16), math.floor(y / 16)
      if view.left ~= left or view.top ~= top then
        view.left, view.top = left, top
        view.batch:clear()
        for layer = 0, 3 do
          for row = top, top + math.ceil(height / 16) do
            for column = left, left + width / 16 do
              if layer == 0 or (column + 2 * row) % (layer + 2) == 0 then
                view.batch:add(quads[layer == 0 and column * row % 8 or 8 + column % 8], column * 16, row * 16)
              end
            end
          end
        end
      end
      local viewX, viewY = i % across * width, math.floor(i / across) * height
      graphics.setScissor(viewX, viewY, width, height)
      graphics.draw(view.batch, viewX - x, viewY - y)
    end
    graphics.setScissor()
  end
end

function scenes.text(words)
  graphics.setFont(graphics.newFont(11, 'mono'))
  return function(frame)
    for line = 0, 24 do graphics.print((frame * 25 + line) .. words, 0, line * 14) end
  end
end

function love.run()
  love.window.setMode(640, 360, { vsync = 0 })
  graphics.setDefaultFilter('nearest')
  local draw, start = scenes[arg[3]](unpack(arg, 4)), love.timer.getTime()
  for frame = 1, frames do
    if frame == WARM_UP + 1 then start = love.timer.getTime() end
    love.event.pump()
    graphics.clear()
    draw(frame)
    graphics.present()
  end
  print(string.format('{"frameMs": %f}', (love.timer.getTime() - start) * 1000 / math.max(1, frames - WARM_UP)))
  io.stdout:flush()
  return function() return 0 end
end
