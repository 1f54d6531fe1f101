frameWidth: 48
frameHeight: 48
animations:
  burst: { frames: 0-6, fps: 18, loop: false }
