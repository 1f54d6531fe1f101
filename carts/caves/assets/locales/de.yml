title:
  tagline: Ein Höhlenflug für bis zu vier Personen
  start: Start
  goal: Sammle alle Kristalle, schieß alle Räuber ab. Der Pfeil zeigt den Weg.
  landing: Lande sanft und aufrecht auf einer Plattform, um dein Schiff zu reparieren.
  help: '%{turn}: drehen     %{thrust}: Schub     %{fire}: Feuer     %{pause}: Pause'
  best: 'Rekord: %{points}'
lobby:
  heading: Wer fliegt mit?
  player: Spieler %{number}
  join: "Mit A oder Enter\neinsteigen"
  pad: "Bereit\nGamepad"
  keyboard: "Bereit\nTastatur"
  launch: Abflug
  round: Startrunde
  back: Zurück
  together: Ihr fliegt als Team und teilt euch die Ersatzschiffe.
  leave: 'B oder Esc: aussteigen'
caverns:
  grotto: Moosgrotte
  glacier: Blauer Gletscher
  furnace: Der Glutofen
play:
  round: 'Runde %{number}: %{cavern}'
  goal: Sammle die Kristalle und schieß die Räuber ab
  warden: Der Wächter erwacht
  warden_hint: Bleib in Bewegung und weich seinen Salven aus
  cleared: Höhle geschafft!
  bonus: '%{points} Bonuspunkte'
  bonus_and_ship: '%{points} Bonuspunkte und ein Ersatzschiff'
hud:
  lift_off: Gib Schub, um abzuheben
  damaged: Rumpfschaden! Lande auf einer Plattform
  repairing: Reparatur läuft
  watching: Kein Ersatzschiff. Warte auf die nächste Runde
pause:
  heading: Pause
  resume: Weiter
  quit: Zum Titelbild
  join: Mit A oder Enter steigen andere ein
end:
  won: Die Tiefe ist befreit!
  won_detail: Der Wächter ist Schrott, und die Kristalle sind auf dem Weg nach Hause.
  lost: In der Tiefe verschollen
  lost_detail: Das letzte Schiff ging in Runde %{round} verloren.
  tally: "Räuber: %{kills}\nKristalle: %{crystals}"
  score: '%{points} Punkte'
  record: Neuer Rekord!
  again: Noch einmal
controls:
  move_x_minus: Nach links drehen
  move_x_plus: Nach rechts drehen
  thrust: Schub
  fire: Feuer
  pause: Pause
button:
  KEY_SPACE: Leertaste
