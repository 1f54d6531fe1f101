id: rgame.caves
title: Glimmerdeep
version: 1.0
author: rgame-console
label: label.png
players: 4
fonts:
  small: { face: pixel }
  heading: { face: pixel, size: 24 }
