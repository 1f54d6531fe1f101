title:
  start: Aufbrechen
  stage: Etappe
  story: Post für den Gipfel! Sie muss noch heute Nacht ankommen.
  record: 'Verlorene Briefe: %{found} von %{all}     Bestzeit: %{time}'
  help: '%{run}: laufen     %{jump}: springen     %{down} und %{jump}: fallen lassen     %{pause}: Pause'
to_title: Zum Titelbild
stage:
  wood: Farnwald
  mine: Glimmerstollen
  cliff: Glutklippen
  peak: Der Gipfel
sign:
  jump: Halte die Sprungtaste, um höher zu springen. Für vierzig Briefmarken gibt es ein Leben.
  stomp: Spring Käfern auf den Rücken. Auf jeder Etappe liegen drei verlorene Briefe.
  mushroom: Spring auf einen Pilz, und schon geht es hoch hinaus.
  drop: Drück nach unten und spring, um dich durch ein Brett fallen zu lassen.
  hedgehog: Lande nie auf einem Igel.
  lift: Die Grubenbahn fährt den ganzen Tag. Vorsicht beim Einsteigen!
  icicle: Achtung, Eiszapfen. Nicht stehen bleiben!
  ledge: Heller Fels bröckelt. Bleib in Bewegung.
  updraft: Trau dich über die Kante. Der Aufwind trägt dich.
  ice: Glatteis! Brems rechtzeitig.
  snowball: Schneebälle zerplatzen, wenn du auf ihnen landest.
  gust: Warte die Böe ab, bevor du springst.
delivered:
  heading: Zugestellt!
  result: 'Verlorene Briefe: %{found} von %{all}     Zeit: %{time}'
  fastest: Neue Bestzeit!
pause:
  heading: Pause
  resume: Weiter
over:
  heading: Zurück an Absender
  again: Etappe noch einmal versuchen
ending:
  yeti: Yeti
  fox: Fuchs
  surprise: Besuch? Seit elf Jahren ist niemand mehr hier heraufgekommen.
  greeting: Post für dich! Sie kommt aus dem Tal, und es steht „Alles Gute zum Geburtstag“ darauf.
  thanks: Sie haben daran gedacht! Komm rein, es gibt Kuchen. Und sieh nur, ein Feuerwerk!
  everyone: Noch zwölf Karten? Dann hat ja das ganze Tal geschrieben! So einen schönen Geburtstag hatte ich noch nie.
  heading: Die Post ist da!
  letters: 'Verlorene Briefe gefunden: %{found} von %{all}'
controls:
  move_x_minus: Nach links laufen
  move_x_plus: Nach rechts laufen
  move_y_minus: Hoch
  move_y_plus: Runter
  jump: Springen
  pause: Pause
button:
  KEY_SPACE: Leertaste
