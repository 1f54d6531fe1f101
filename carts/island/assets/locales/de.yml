title:
  continue: Weiterspielen
  new: Neues Spiel
  help: '%{across} %{along}: gehen     %{talk}: reden     %{hop}: hüpfen'
hud:
  shards: '%{found} von %{all}'
  join: 'Zu zweit: an einem weiteren Pad oder der Tastatur bestätigen'
  saved: Gespeichert
  fainted: Lass dir ein Herz abgeben!
omens:
  goal: Der Leuchtturm ist dunkel. Der Wärter im Nordosten weiß sicher, warum.
  crabs: Die Krabben wollen ihr Glitzerding zurück. Hüpf auf sie, dann kippen sie um!
  sunset: Die Sonne geht unter, und immer mehr Krabben graben sich aus.
  storm: Der Sturm ist zurück! Halte dich von den hellen Ringen fern.
  night: Es ist Nacht geworden. Eine Scherbe fehlt noch.
  hurry: Alle fünf! Schnell zum Wärter!
  lit: Der Leuchtturm strahlt wieder!
pause:
  heading: Pause
  resume: Weiter
  leave: Spieler zwei steigt aus
  quit: Speichern und beenden
lost:
  heading: Keine Herzen mehr
  kept:
    zero: Die erste Runde geht an die Krabben.
    one: Deine Scherbe steckt sicher in der Tasche.
    other: Deine %{count} Scherben stecken sicher in der Tasche.
  again: Weiter ab Spielstand
  quit: Zurück zum Titel
ending:
  heading: Die Boote kehren heim
  light: Das Licht strich übers Meer, und der Sturm verzog sich.
  boats: Drei Segel nahmen Kurs darauf, eins nach dem anderen.
  crabs: Selbst die Krabben fanden, dass es dort oben schöner glitzert.
  thanks: Danke fürs Spielen!
  stay: Noch bleiben
keeper:
  name: Wärter
  story: >-
    Der Sturm hat die Linse meiner Lampe zerschlagen, und die Boote sind noch draußen. Fünf Scherben sind über die Insel
    geflogen. Meine Knie machen das nicht mehr mit, aber deine sehen willig aus. Frag herum, irgendwer sieht immer etwas.
  waiting:
    one: Nur noch eine Scherbe. Der Leim ist schon warm.
    other: Es fehlen noch %{count} Scherben. Versuch es im Wald, in der Nordbucht und auf dem Eiland hinter dem Steg.
  mended: Alle fünf! Tritt zurück und schau nicht direkt hinein.
  content: Heute Nacht sind drei Boote heimgekommen. Das ist dein Verdienst.
fisher:
  name: Fischerin
  riddle: In meinem Netz hat etwas geglitzert. Es gehört dir, wenn du rätst, was zweimal am Tag kommt und nie anklopft.
  cat: Die Katze
  tide: Die Flut
  post: Die Post
  wrong: Ha! Knapp daneben. Schau aufs Wasser und denk noch mal nach.
  right: Die Flut, ganz recht. Pass auf, die Kanten sind scharf.
  content: Seitdem nichts als Seetang. Psst, du verscheuchst ihn noch.
gardener:
  name: Gärtnerin
  ask: Ein Stück Glas ist zwischen meinen Blumen gelandet. Bleibst du auf dem Weg, wenn ich das Tor öffne?
  promise: Versprochen
  shrug: Mal sehen
  refuse: Dann bleibt das Tor zu.
  open: Dann herein mit dir.
  content: Sie wachsen besser, wenn niemand darauf steht.
child:
  name: Kind
  hint: Ich habe gesehen, wie ein Stern in den Wald im Südwesten gefallen ist! Von außen sieht man ihn kaum.
  content: Bis zum Abendbrot laufe ich einmal um die ganze Insel.
controls:
  ui_confirm: Sprechen, bestätigen
  hop: Hüpfen
  pause: Pause
  move_x_minus: Nach links
  move_x_plus: Nach rechts
  move_y_minus: Nach oben
  move_y_plus: Nach unten
button:
  KEY_SPACE: Leertaste
