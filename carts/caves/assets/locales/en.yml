title:
  tagline: A cave flyer for one to four players
  start: Start
  goal: Gather every crystal and down every raider. The arrow shows the way.
  landing: Land on a pad, gently and nose up, to repair your ship.
  help: '%{turn}: turn     %{thrust}: thrust     %{fire}: fire     %{pause}: pause'
  best: 'Best score: %{points}'
lobby:
  heading: Who is flying?
  player: Player %{number}
  join: "Press A or Return\nto join"
  pad: "Ready\nGamepad"
  keyboard: "Ready\nKeyboard"
  launch: Launch
  round: First round
  back: Back
  together: You fly as one crew, and share the spare ships.
  leave: 'B or Esc: leave'
caverns:
  grotto: Moss Grotto
  glacier: Blue Glacier
  furnace: The Furnace
play:
  round: 'Round %{number}: %{cavern}'
  goal: Gather the crystals and down the raiders
  warden: The Warden wakes
  warden_hint: Keep moving, and slip between its shots
  cleared: Cave cleared!
  bonus: '%{points} bonus points'
  bonus_and_ship: '%{points} bonus points and a spare ship'
hud:
  lift_off: Thrust to lift off
  damaged: Hull failing! Land on a pad
  repairing: Repairing
  watching: No spare ships. Back next round
pause:
  heading: Paused
  resume: Resume
  quit: Back to the title
  join: Others can join now with A or Return
end:
  won: The deep is yours!
  won_detail: The Warden is scrap, and the crystals are on their way home.
  lost: Lost in the deep
  lost_detail: The last ship went down in round %{round}.
  tally: "Raiders: %{kills}\nCrystals: %{crystals}"
  score: '%{points} points'
  record: A new record!
  again: Fly again
controls:
  move_x_minus: Turn left
  move_x_plus: Turn right
  thrust: Thrust
  fire: Fire
  pause: Pause
button:
  KEY_SPACE: Space
