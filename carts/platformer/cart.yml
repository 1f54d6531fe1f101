id: rgame.platformer
title: Summit Post
version: 1.0
author: rgame-console
label: label.png
fonts:
  default: { face: pixel }
  large: { face: pixel, size: 24 }
