id: asteroids
title: Asteroids
fonts:
  px: { face: pixel }
  px2: { face: pixel, size: 24 }
  big: { size: 60 }
