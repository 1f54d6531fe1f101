title:
  name: ASTEROIDS
  start: Start
  help: 'Left and right: turn     Up: thrust     Space: fire     Escape: pause'
  help_pad: 'Stick: turn     RT: thrust     A: fire     Start: pause'
hud:
  score: '%{points}'
  wave: Wave %{number}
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
scores:
  heading: High scores
  none: None yet
controls:
  move_x_minus: Turn left
  move_x_plus: Turn right
  thrust: Thrust
