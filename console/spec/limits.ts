// The fixed specs of the machine. Every other file, and the manual, takes these numbers from here.

/** A cart names the version it was built for; a console plays that version and every earlier one. */
export const SPEC_VERSION = 1;

export const SCREEN_WIDTH = 640;
export const SCREEN_HEIGHT = 360;

export const TICKS_PER_SECOND = 60;
/** The `dt` of every tick. */
export const TICK_SECONDS: number = 1 / TICKS_PER_SECOND;
/** What `Date.now()` reads at start-up: 2000-01-01T00:00:00Z. */
export const CLOCK_EPOCH_MS = 946_684_800_000;

export const MAX_PRIMITIVES = 65_536;
/** Clipped area a frame, counted in screens. */
export const MAX_SCREENS_DRAWN = 128;

export const MAX_PAGES = 8;
export const PAGE_SIZE = 2048;

export const MAX_LAYER_SIZE = 4096;
/** Tile layers in one map, and in all of a cart's maps. */
export const MAX_LAYERS = 64;
export const MAX_CART_LAYERS = 1024;
export const MAX_CELLS: number = 64 * 1024 * 1024;
/** All of a cart's tile tables together: a word for each tile and two for each frame of animation. */
export const MAX_TILE_TABLE_WORDS: number = 4 * 1024 * 1024;

export const VOICES = 32;
export const SAMPLE_RATE = 48_000;
export const SOUND_CHANNELS = 2;
export const FRAMES_PER_TICK: number = SAMPLE_RATE / TICKS_PER_SECOND;
export const MAX_SOUNDS = 2048;
export const MAX_SOUND_SECONDS: number = 30 * 60;
export const MAX_SOUND_FRAMES: number = MAX_SOUND_SECONDS * SAMPLE_RATE;

export const MIB: number = 1024 * 1024;
export const MAX_CART_BYTES: number = 64 * MIB;
export const MAX_UNPACKED_BYTES: number = 256 * MIB;

export const MAX_MEMORY_BYTES: number = 512 * MIB;
/** For one tick, and for start-up. */
export const MAX_TICK_MS = 5000;

export const MAX_SAVE_FILES = 64;
/** All of a cart's saves together, as UTF-8. */
export const MAX_SAVE_BYTES: number = 4 * MIB;

/** UTF-16 code units of `console.log` text a tick. */
export const MAX_LOG_UNITS = 65_536;
