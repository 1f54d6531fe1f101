image: ../art/shard.png
frameWidth: 12
frameHeight: 12
animations:
  glint: { frames: [0, 0, 0, 0, 0, 0, 1-3] }
