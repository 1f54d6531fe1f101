frameWidth: 136
frameHeight: 76
fps: 8
