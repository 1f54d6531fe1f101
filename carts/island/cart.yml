id: rgame.island
title: The Island
version: 1.0
author: rgame-console
players: 2
fonts:
  small: { face: pixel }
  logo: { face: pixel, size: 48 }
