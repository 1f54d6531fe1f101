image: ../art/keeper.png
frameWidth: 16
frameHeight: 20
fps: 8
animations:
  down: { frames: 0-3 }
  up: { frames: 4-7 }
  right: { frames: 8-11 }
  left: { frames: 8-11, flipX: true }
