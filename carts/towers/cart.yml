id: rgame.towers
title: Jamparts
version: 1.0
author: rgame-console
label: label.png
fonts:
  small: { face: pixel }
  heading: { face: pixel, size: 24 }
