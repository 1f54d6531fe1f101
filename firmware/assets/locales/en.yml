shelf:
  position: '%{number} of %{count}'
  players: 1–%{count} players
  damaged: Cannot be played
  empty: There are no carts here yet.
  library: 'Drop an .rgc file on this window, or put it in %{folder}'
hint:
  play: Play
  settings: Settings
  choose: Choose
  back: Back
  page: Next page
menu:
  settings: Settings
  paused: Paused
  resume: Resume
  back: Back
  reset: Reset
  music: Music
  effects: Effects
  fullscreen: Fullscreen
  language: Language
  automatic: Automatic
  controls: Controls
  shelf: Back to the shelf
  quit: Quit
  exportSaves: Export the saves
  importSaves: Import saves
  exportReplay: Save a replay
rebinding:
  keyboard: Keyboard
  pad: Pad
  defaults: Back to the game's own
  seat: 'Player %{number}: %{name}'
  press_key: Press a key for “%{name}”
  press_pad: Press a pad button for “%{name}”
  countdown: Nothing changes if you wait %{seconds} s
  stick: Stick
action:
  move_x_minus: Left
  move_x_plus: Right
  move_y_minus: Up
  move_y_plus: Down
  fire: Fire
  pause: Pause
  jump: Jump
  ui_up: Up in menus
  ui_down: Down in menus
  ui_left: Left in menus
  ui_right: Right in menus
  ui_confirm: Confirm
  ui_cancel: Cancel
button:
  KEY_SPACE: Space
  KEY_LCTRL: Left Ctrl
  KEY_RCTRL: Right Ctrl
  KEY_LSHIFT: Left Shift
  KEY_RSHIFT: Right Shift
  KEY_LALT: Left Alt
  KEY_RALT: Right Alt
  KEY_PAGEUP: Page Up
  KEY_PAGEDOWN: Page Down
  POINTER_LEFT: Left click
  POINTER_MIDDLE: Middle click
  POINTER_RIGHT: Right click
  other: Key %{number}
crash:
  heading: '%{title} has stopped'
  place: at %{place}
  replay: 'A replay of this run, for its author: %{file}'
  restart: Start again
notice:
  cannot_save: Your game is not saved. The console keeps trying.
  saving_again: Saving works again, and nothing was lost.
  cannot_open: That cannot be opened.
  cannot_capture: The picture was not saved.
  screenshot: Screenshot saved
  making_gif: Making a GIF of the last ten seconds…
  gif: GIF saved
  not_saved: Not saved
  no_saves: This game has saved nothing yet.
  saves_imported: Saves imported
  settings_not_stored: The settings were not stored.
figures:
  rate: '%{rate} frames a second'
  times: Tick %{tick} ms   Draw %{draw} ms
  primitives: '%{count} of %{most} primitives'
  memory: Memory %{memory} MiB (%{growth})
dev:
  build: The build failed. The last good one stays loaded.
  types: There are type errors. The game runs all the same.
  paused: Paused at tick %{tick}, %{seconds} s
  paused_keys: 'F3, F4: back 10 s, 1 s    F5: restart    F6: go on    F7: one tick'
  replaying: Replaying…
  replaying_keys: 'F5: restart    F6: stop here'
