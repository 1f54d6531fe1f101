title:
  name: The Island
  continue: Continue
  new: New game
  help: 'Arrows or stick: walk     Space or A: talk'
hud:
  shards: '%{found} of %{all}'
  join: 'Second player: press confirm on another pad or the keyboard'
  saved: Saved
pause:
  resume: Resume
  leave: Player two leaves
  quit: Save and quit
ending: The lighthouse shines again. Thank you for playing!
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
