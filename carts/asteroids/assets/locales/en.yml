title:
  start: Start
  goal: Seven waves of rock lie between you and home, and something waits behind them.
  help: '%{turn}: turn     %{thrust}: thrust     %{fire}: fire     %{pause}: pause'
hud:
  score: '%{points}'
  wave: Wave %{number} of %{all}
  boss: The mothership
pickups:
  spread: Triple shot
  shield: Shield
pause:
  heading: Paused
  resume: Resume
  quit: Back to the title
over:
  heading: Game over
  result:
    one: '%{points} points in one wave'
    other: '%{points} points in %{count} waves'
  record: A new record!
  again: Play again
ending:
  heading: Home at last
  story: The mothership is dust, and the way through the belt is open again.
  result:
    one: '%{points} points, with %{bonus} for the ship that you brought home'
    other: '%{points} points, with %{bonus} for the %{count} ships that you brought home'
scores:
  heading: High scores
  none: None yet
  wins:
    one: Home once
    other: Home %{count} times
controls:
  move_x_minus: Turn left
  move_x_plus: Turn right
  thrust: Thrust
  fire: Fire
  pause: Pause
button:
  KEY_SPACE: Space
