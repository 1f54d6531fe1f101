title:
  continue: Continue
  new: New game
  help: '%{across} %{along}: walk     %{talk}: talk     %{hop}: hop'
hud:
  shards: '%{found} of %{all}'
  join: 'Second player: press confirm on another pad or the keyboard'
  saved: Saved
  fainted: Your friend can give you a heart.
omens:
  goal: The lighthouse is dark. Its keeper, in the north-east, will know why.
  crabs: The crabs want their shiny thing back. Hop on one to flip it over!
  sunset: The sun is going down, and more crabs are digging themselves out.
  storm: The storm is back! Keep clear of the bright rings.
  night: Night has fallen. One shard to go.
  hurry: All five! Run to the keeper!
  lit: The lighthouse shines again!
pause:
  heading: Paused
  resume: Resume
  leave: Player two leaves
  quit: Save and quit
lost:
  heading: Out of hearts
  kept:
    zero: Round one goes to the crabs.
    one: Your shard is safe in your pocket.
    other: Your %{count} shards are safe in your pocket.
  again: Go on from the save
  quit: Back to the title
ending:
  heading: The boats come home
  light: The light swept the sea, and the storm slunk away.
  boats: One by one, three sails turned toward it.
  crabs: Even the crabs agreed that it looked better up there.
  thanks: Thank you for playing!
  stay: Stay a while
keeper:
  name: Keeper
  story: >-
    The storm shattered the lens of my lamp, and the boats are still out there. Five shards flew off over the island.
    My knees will not take me after them, but yours look willing. Ask around; somebody always sees something.
  waiting:
    one: Only one shard to go. I have the glue warming.
    other: There are still %{count} shards out there. Try the woods, the north cove and the islet past the planks.
  mended: All five! Stand back, and do not look straight at it.
  content: Three boats came home last night. That was your doing.
fisher:
  name: Fisher
  riddle: Something shiny came up in my net, and it is yours for a riddle. What comes in twice a day and never knocks?
  cat: The cat
  tide: The tide
  post: The post
  wrong: Ha! Close, but no. Have a look at the water and think again.
  right: The tide it is. Mind the edges, they are sharp.
  content: Nothing but seaweed since. Shh, you will scare it off.
gardener:
  name: Gardener
  ask: A lump of glass has landed among my flowers. If I open the gate, will you keep to the path?
  promise: I promise
  shrug: No promises
  refuse: Then the gate stays shut.
  open: In you go, then.
  content: They grow better when nobody stands on them.
child:
  name: Child
  hint: I saw a star fall into the woods in the south-west! You cannot see it from outside, the trees are too thick.
  content: I am going to walk round the whole island before supper.
controls:
  ui_confirm: Talk, confirm
  hop: Hop
  pause: Pause
  move_x_minus: Walk left
  move_x_plus: Walk right
  move_y_minus: Walk up
  move_y_plus: Walk down
button:
  KEY_SPACE: Space
