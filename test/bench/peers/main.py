"""pygame at its best. Arguments: the frame count, `alpha` or `key` for the kind of surface, a scene, and the scene's own."""
import functools
import json
import random
import sys
import time

import pygame

WARM_UP = 60
frames, mode, scene = int(sys.argv[1]), sys.argv[2], sys.argv[3]
pygame.display.init()
screen = pygame.display.set_mode((640, 360))


def converted(image):
    if mode == "alpha":
        return image.convert_alpha()
    keyed = pygame.Surface(image.get_size()).convert()
    keyed.fill((255, 0, 255))
    keyed.blit(image, (0, 0))
    keyed.set_colorkey((255, 0, 255), pygame.RLEACCEL)
    return keyed


def sprites(count, size, look):
    """`blits`, with every tint and every turned picture made beforehand."""
    count, right, bottom = int(count), 640 - int(size), 360 - int(size)
    source = pygame.image.load("sprite.png").convert_alpha()
    images = [source.copy() for _ in range(8 if look == "tinted" else 1)]
    if look == "tinted":
        for i, image in enumerate(images):
            image.fill((255, i * 32, 128, 255), special_flags=pygame.BLEND_RGBA_MULT)
    images = [converted(image) for image in images]
    if look == "translucent":
        images[0].set_alpha(128, pygame.RLEACCEL)
    scaled = [pygame.transform.scale(source, [int(size) * (3 + i) // 4] * 2) for i in range(4 if look == "turned" else 0)]
    turned = [[converted(pygame.transform.rotate(image, -angle)) for angle in range(360)] for image in scaled]
    movers = [
        ([random.uniform(0, right), random.uniform(0, bottom)], [random.uniform(-2, 2), random.uniform(-2, 2)])
        for _ in range(count)
    ]
    blits = [(images[i % len(images)], place) for i, (place, _) in enumerate(movers)]

    def draw(frame):
        for place, speed in movers:
            x = place[0] = place[0] + speed[0]
            y = place[1] = place[1] + speed[1]
            if x < 0 or x > right:
                speed[0] = -speed[0]
            if y < 0 or y > bottom:
                speed[1] = -speed[1]
        if look == "sorted":
            blits.sort(key=lambda blit: blit[1][1])
        screen.fill((0, 0, 0))
        if look == "turned":
            screen.blits([(turned[i & 3][(i + frame) % 360], place) for i, (_, place) in enumerate(blits)], False)
        else:
            screen.blits(blits, False)

    return draw


def tiles(across):
    """All layers drawn into chunks of 256 pixels, each when it first comes into view."""
    across = int(across)
    width, height = 640 // across, 360 // across
    sheet = pygame.image.load("tiles.png")
    images = [converted(sheet.subsurface((i * 16, 0, 16, 16))) for i in range(16)]

    @functools.lru_cache(128)
    def chunk(left, top):
        surface = pygame.Surface((256, 256)).convert()
        blits = [
            (images[8 + column % 8 if layer else column * row % 8], (column % 16 * 16, row % 16 * 16))
            for layer in range(4)
            for row in range(top * 16, top * 16 + 16)
            for column in range(left * 16, left * 16 + 16)
            if layer == 0 or (column + 2 * row) % (layer + 2) == 0
        ]
        surface.blits(blits, False)
        return surface

    def draw(frame):
        for i in range(across * across):
            x, y = i * 900 + frame * 3, i * 500 + frame * 2
            view = pygame.Rect(i % across * width, i // across * height, width, height)
            screen.set_clip(view)
            for top in range(y // 256, (y + height) // 256 + 1):
                for left in range(x // 256, (x + width) // 256 + 1):
                    screen.blit(chunk(left, top), (view.x + left * 256 - x, view.y + top * 256 - y))

    return draw


def text(words):
    pygame.font.init()
    font = pygame.font.Font(None, 16)

    def draw(frame):
        screen.fill((0, 0, 0))
        for line in range(25):
            screen.blit(font.render(f"{frame * 25 + line}{words}", mode == "alpha", (255, 255, 255)), (0, line * 14))

    return draw


draw = {"sprites": sprites, "tiles": tiles, "text": text}[scene](*sys.argv[4:])
for frame in range(frames):
    if frame == WARM_UP:
        start = time.perf_counter()
    pygame.event.pump()
    draw(frame)
    pygame.display.flip()
print(json.dumps({"frameMs": (time.perf_counter() - start) * 1000 / (frames - WARM_UP)}))
