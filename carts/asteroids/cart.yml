id: rgame.asteroids
title: Asteroids
version: 1.0
author: rgame-console
fonts:
  small: { face: pixel }
  heading: { face: pixel, size: 24 }
  logo: { face: pixel, size: 72 }
