title:
  play: Play
  goal: The bugs want your jam. Build towers along their road, and hold out for ten waves.
  help_keys: 'Arrows: choose     %{build}: build     %{wave}: next wave     %{fast}: fast-forward     %{pause}: pause'
  help_pad: 'Stick: choose     %{build}: build     %{wave}: next wave     %{fast}: fast-forward     %{pause}: pause'
  help_pointer: Click a plot to build. The buttons at the top call a wave, fast-forward and pause.
menu:
  choose: Choose a garden
  back: Back
  best: 'Best: %{lives} of %{total} berries'
  not_won: Not won yet
  locked: Win the garden before this one to open the gate.
  paused: Paused
  resume: Resume
  again: Start again
  next: Next garden
  gardens: Choose a garden
gardens:
  meadow:
    name: Picnic Meadow
    about: One long road with plenty of bends. Keep 10 berries for two stars, and 18 for three.
  pond:
    name: Pumpkin Pond
    about: The road crosses itself, but the wasps take a short cut.
  moonlit:
    name: Moonlit Patch
    about: Two roads, hungrier bugs, and the last jar of the year.
hud:
  number: '%{value}'
  gain: '+%{gold}'
  waves: '%{number}/%{total}'
  wave: Wave %{number}
  king: The Stag King is coming!
  next: 'Next:'
  begin: First wave
  early: 'Call now: +%{seconds}'
  under_way: Under way
  speed: '×%{times}'
info:
  free_plot: Free plot
  press: '%{button}: build a tower'
  click: Click to build a tower
  press_tower: '%{button}: upgrade or sell'
  click_tower: Click to upgrade or sell
  figures: 'Damage %{damage}     %{rate} shots a minute     Range %{range}'
  sale: Sell it for %{gold} gold.
  top_level: This tower is at its top level. The coin below sells it.
towers:
  acorn:
    name: Acorn Bow, level %{level}
    about: Cheap and quick. It shoots one bug at a time, on the ground or in the air.
  puff:
    name: Puffball, level %{level}
    about: Lobs spores that hit every bug within %{special} steps. It cannot reach wasps.
  frost:
    name: Frost Bell, level %{level}
    about: Each chime slows every bug in range by %{special}%.
  lamp:
    name: Firefly Lamp, level %{level}
    about: Its spark leaps between up to %{special} bugs, and goes straight through armour.
bugs:
  ant: Ants march in single file. Towers inside a bend get the most shots at them.
  spider: Spiders are very fast. A Frost Bell holds them back.
  mite: Mites come in crowds. One Puffball can catch a handful.
  beetle: A beetle's armour stops half of each blow, unless it comes from a Firefly Lamp.
  wasp: Wasps fly along the yellow arrows, out of the Puffballs' reach.
  snail: Snails are tough, heal as they go, and eat two berries each.
  king: The Stag King calls mites to his side. If he reaches the jar, he eats it all.
result:
  won: The jam is safe!
  all_won: Every jar is safe!
  ending: The Stag King gives up. There will be jam all winter.
  left: '%{lives} of %{total} berries are left.'
  record: A new record!
  lost: The jar is empty
  reached: The bugs got through in wave %{wave}.
  advice: Mix your towers, and upgrade those in the bends.
button:
  KEY_SPACE: Space
controls:
  call_wave: Call the next wave
  fast_forward: Fast-forward
  pause: Pause
