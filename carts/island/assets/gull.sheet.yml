frameWidth: 9
frameHeight: 5
animations:
  fly: { frames: [0, 1, 2, 1, 1, 1], fps: 6 }
