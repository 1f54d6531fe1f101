id: rgame.firmware
title: Firmware
fonts:
  default: { face: pixel }
