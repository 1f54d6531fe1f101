title:
  start: Start
  goal: Sieben Wellen Geröll trennen dich von zu Hause, und dahinter lauert etwas.
  help: '%{turn}: drehen     %{thrust}: Schub     %{fire}: feuern     %{pause}: Pause'
hud:
  score: '%{points}'
  wave: Welle %{number} von %{all}
  boss: Das Mutterschiff
pickups:
  spread: Dreifachschuss
  shield: Schild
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
ending:
  heading: Endlich daheim
  story: Das Mutterschiff ist Staub, und der Weg durch den Gürtel ist wieder frei.
  result:
    one: '%{points} Punkte, davon %{bonus} für das heimgebrachte Schiff'
    other: '%{points} Punkte, davon %{bonus} für %{count} heimgebrachte Schiffe'
scores:
  heading: Bestenliste
  none: Noch leer
  wins:
    one: Einmal heimgekehrt
    other: '%{count}-mal heimgekehrt'
controls:
  move_x_minus: Links drehen
  move_x_plus: Rechts drehen
  thrust: Schub
  fire: Feuern
  pause: Pause
button:
  KEY_SPACE: Leertaste
