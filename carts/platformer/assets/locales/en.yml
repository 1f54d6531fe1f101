title:
  start: Set off
  stage: Stage
  story: There is post for the top of the mountain, and it is due tonight.
  record: 'Lost letters: %{found} of %{all}     Best time: %{time}'
  help: '%{run}: run     %{jump}: jump     %{down} and %{jump}: drop     %{pause}: pause'
to_title: Back to the title
stage:
  wood: Fernwood
  mine: Glimmer Mine
  cliff: Ember Cliffs
  peak: The Summit
sign:
  jump: Hold the jump button to jump higher. Forty stamps buy a life.
  stomp: Land on a beetle to beat it. Three lost letters lie along each stage.
  mushroom: Jump on a mushroom, and up you go.
  drop: Hold down and jump to drop through a plank.
  hedgehog: Never land on a hedgehog.
  lift: Mine lifts run all day. Mind the gap.
  icicle: Icicles ahead. Do not stand still!
  ledge: Pale rock crumbles. Keep moving.
  updraft: Step off the edge. The warm air will carry you.
  ice: Ice! Brake early.
  snowball: Snowballs burst if you land on them.
  gust: Let a gust blow over before you jump.
delivered:
  heading: Delivered!
  result: 'Lost letters: %{found} of %{all}     Time: %{time}'
  fastest: A new best time!
pause:
  heading: Paused
  resume: Resume
over:
  heading: Return to sender
  again: Try this stage again
ending:
  yeti: Yeti
  fox: Fox
  surprise: A visitor? Nobody has come all the way up here in eleven years.
  greeting: Post for you! It is from the valley, and it says "Happy birthday".
  thanks: They remembered! Come in and have some cake. And look, they are sending up rockets!
  everyone: Twelve more cards? Then the whole valley has written! This is the best birthday I have ever had.
  heading: The post got through!
  letters: 'Lost letters found: %{found} of %{all}'
controls:
  move_x_minus: Run left
  move_x_plus: Run right
  move_y_minus: Up
  move_y_plus: Down
  jump: Jump
  pause: Pause
button:
  KEY_SPACE: Space
