image: ../art/crab.png
frameWidth: 20
frameHeight: 18
animations:
  idle: { frames: 0-1, fps: 2 }
  walk: { frames: 0-1, fps: 8 }
  cross: { frames: 2-3, fps: 14 }
  flipped: { frames: 4-5, fps: 8 }
