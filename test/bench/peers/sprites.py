"""pygame at its best: `blits` of a converted surface, by alpha or by colour key. Arguments: image, sprites, frames, mode."""
import json
import random
import sys
import time

import pygame

WARM_UP = 60


def main(file, count, frames, mode):
    pygame.display.init()
    screen = pygame.display.set_mode((640, 360))
    image = pygame.image.load(file).convert_alpha()
    if mode == "key":
        keyed = pygame.Surface(image.get_size()).convert()
        keyed.fill((255, 0, 255))
        keyed.blit(image, (0, 0))
        keyed.set_colorkey((255, 0, 255), pygame.RLEACCEL)
        image = keyed
    movers = [
        ([random.uniform(0, 624), random.uniform(0, 344)], [random.uniform(-2, 2), random.uniform(-2, 2)])
        for _ in range(count)
    ]
    blits = [(image, place) for place, _ in movers]
    for frame in range(frames):
        if frame == WARM_UP:
            start = time.perf_counter()
        pygame.event.pump()
        for place, speed in movers:
            x = place[0] = place[0] + speed[0]
            y = place[1] = place[1] + speed[1]
            if x < 0 or x > 624:
                speed[0] = -speed[0]
            if y < 0 or y > 344:
                speed[1] = -speed[1]
        screen.fill((0, 0, 0))
        screen.blits(blits, False)
        pygame.display.flip()
    print(json.dumps({"frameMs": (time.perf_counter() - start) * 1000 / (frames - WARM_UP)}))


main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), sys.argv[4])
