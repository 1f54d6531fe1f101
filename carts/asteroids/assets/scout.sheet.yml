frameWidth: 26
frameHeight: 16
fps: 16
