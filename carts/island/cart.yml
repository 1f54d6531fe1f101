id: rgame.island
title: The Island
version: 1.0
author: rgame-console
label: label.png
players: 2
fonts:
  small: { face: pixel }
  heading: { face: pixel, size: 24 }
