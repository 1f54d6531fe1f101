/** Named depths, with room for a game's own values between them: `node.z = Z.HUD + 1`. */
export const Z = Object.freeze({
  BACKGROUND: -10_000,
  WORLD: 0,
  /** Above the actors, such as roofs and tree tops. */
  OVERLAY: 10_000,
  HUD: 20_000,
  MENU: 30_000,
  /** A SceneStack's fades. */
  FADE: 40_000,
});

/** How far a SceneStack raises a scene for each one that shows below it. */
export const SCENE_DEPTH = 100_000;
