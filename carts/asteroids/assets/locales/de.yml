title:
  name: ASTEROIDS
  start: Start
  help: 'Links und rechts: drehen     Hoch: Schub     Leertaste: feuern     Escape: Pause'
  help_pad: 'Stick: drehen     RT: Schub     A: feuern     Start: Pause'
hud:
  score: '%{points}'
  wave: Welle %{number}
pause:
  heading: Pause
  resume: Weiter
  quit: Zurück zum Titel
over:
  heading: Spiel vorbei
  result:
    one: '%{points} Punkte in einer Welle'
    other: '%{points} Punkte in %{count} Wellen'
  record: Neuer Rekord!
  again: Noch einmal
scores:
  heading: Bestenliste
  none: Noch leer
controls:
  move_x_minus: Links drehen
  move_x_plus: Rechts drehen
  thrust: Schub
