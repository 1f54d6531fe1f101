frameWidth: 10
frameHeight: 10
fps: 14
