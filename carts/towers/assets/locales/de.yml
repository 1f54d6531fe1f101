title:
  play: Spielen
  goal: Die Krabbler wollen deine Marmelade. Bau Türme am Weg und halte zehn Wellen lang durch.
  help_keys: 'Pfeile: wählen     %{build}: bauen     %{wave}: nächste Welle     %{fast}: vorspulen     %{pause}: Pause'
  help_pad: 'Stick: wählen     %{build}: bauen     %{wave}: nächste Welle     %{fast}: vorspulen     %{pause}: Pause'
  help_pointer: Klicke zum Bauen auf ein Beet. Oben rufst du die nächste Welle, spulst vor und pausierst.
menu:
  choose: Wähle einen Garten
  back: Zurück
  best: 'Rekord: %{lives} von %{total} Beeren'
  not_won: Noch nicht gewonnen
  locked: Das Tor geht auf, sobald du den Garten davor gewonnen hast.
  paused: Pause
  resume: Weiterspielen
  again: Neu anfangen
  next: Nächster Garten
  gardens: Garten wählen
gardens:
  meadow:
    name: Picknickwiese
    about: Ein langer Weg mit vielen Kurven. Für 10 gerettete Beeren gibt es zwei Sterne, für 18 drei.
  pond:
    name: Kürbisteich
    about: Der Weg kreuzt sich selbst, doch die Wespen kürzen ab.
  moonlit:
    name: Mondscheinbeet
    about: Zwei Wege, hungrigere Krabbler und das letzte Glas des Jahres.
hud:
  number: '%{value}'
  gain: '+%{gold}'
  waves: '%{number}/%{total}'
  wave: Welle %{number}
  king: Der Käferkönig kommt!
  next: 'Es folgen:'
  begin: Erste Welle
  early: 'Rufen: +%{seconds}'
  under_way: Unterwegs
  speed: '×%{times}'
info:
  free_plot: Freies Beet
  press: '%{button}: Turm bauen'
  click: Klicke, um einen Turm zu bauen
  press_tower: '%{button}: ausbauen, verkaufen'
  click_tower: 'Klick: ausbauen, verkaufen'
  figures: 'Schaden %{damage}     %{rate} Schuss pro Minute     Reichweite %{range}'
  sale: Für %{gold} Gold verkaufen.
  top_level: Dieser Turm ist voll ausgebaut. Mit der Münze darunter verkaufst du ihn.
towers:
  acorn:
    name: Eichelbogen, Stufe %{level}
    about: Günstig und flink. Trifft einzelne Krabbler am Boden und in der Luft.
  puff:
    name: Knallpilz, Stufe %{level}
    about: Seine Sporen treffen alles im Umkreis von %{special} Schritten, nur keine Wespen.
  frost:
    name: Frostglocke, Stufe %{level}
    about: Jeder Schlag bremst alle Krabbler in Reichweite um %{special} %.
  lamp:
    name: Glühlaterne, Stufe %{level}
    about: Ihr Funke springt auf bis zu %{special} Krabbler über und dringt durch jeden Panzer.
bugs:
  ant: Ameisen laufen im Gänsemarsch. Türme in einer Kurve kommen am häufigsten zum Schuss.
  spider: Spinnen sind sehr schnell. Eine Frostglocke hält sie auf.
  mite: Milben kommen in Scharen. Ein Knallpilz erwischt gleich mehrere.
  beetle: Der Panzer der Käfer schluckt den halben Schaden, außer bei der Glühlaterne.
  wasp: Wespen fliegen die gelben Pfeile entlang. Knallpilze erreichen sie nicht.
  snail: Schnecken sind zäh, heilen unterwegs und fressen je zwei Beeren.
  king: Der Käferkönig ruft Milben herbei. Erreicht er das Glas, frisst er es leer.
result:
  won: Marmelade gerettet!
  all_won: Alle Gläser gerettet!
  ending: Der Käferkönig gibt auf. Der Vorrat reicht bis zum Frühling.
  left: 'Übrige Beeren: %{lives} von %{total}'
  record: Neuer Rekord!
  lost: Das Glas ist leer
  reached: In Welle %{wave} sind die Krabbler durchgebrochen.
  advice: Misch deine Türme und bau die in den Kurven aus.
button:
  KEY_SPACE: Leertaste
controls:
  call_wave: Nächste Welle rufen
  fast_forward: Vorspulen
  pause: Pause
