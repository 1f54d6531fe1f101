frameWidth: 38
frameHeight: 24
