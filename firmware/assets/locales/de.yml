shelf:
  position: '%{number} von %{count}'
  players: 1–%{count} Spieler
  damaged: Nicht spielbar
  empty: Hier sind noch keine Module.
  library: 'Zieh eine .rgc-Datei auf dieses Fenster oder leg sie in %{folder}'
hint:
  play: Spielen
  settings: Einstellungen
  choose: Wählen
  back: Zurück
  page: Nächste Seite
menu:
  settings: Einstellungen
  paused: Pause
  resume: Weiterspielen
  back: Zurück
  reset: Neu starten
  music: Musik
  effects: Effekte
  fullscreen: Vollbild
  language: Sprache
  automatic: Automatisch
  controls: Steuerung
  shelf: Zurück zum Regal
  quit: Beenden
  exportSaves: Spielstände exportieren
  importSaves: Spielstände importieren
  exportReplay: Aufzeichnung speichern
rebinding:
  keyboard: Tastatur
  pad: Controller
  defaults: Belegung des Spiels wiederherstellen
  seat: 'Spieler %{number}: %{name}'
  press_key: Drück eine Taste für „%{name}“
  press_pad: Drück eine Controller-Taste für „%{name}“
  countdown: Wenn du %{seconds} s wartest, bleibt alles, wie es ist
  stick: Stick
action:
  move_x_minus: Links
  move_x_plus: Rechts
  move_y_minus: Hoch
  move_y_plus: Runter
  fire: Feuer
  pause: Pause
  jump: Springen
  ui_up: Im Menü hoch
  ui_down: Im Menü runter
  ui_left: Im Menü links
  ui_right: Im Menü rechts
  ui_confirm: Bestätigen
  ui_cancel: Abbrechen
button:
  KEY_SPACE: Leertaste
  KEY_LCTRL: Strg links
  KEY_RCTRL: Strg rechts
  KEY_LSHIFT: Umschalt links
  KEY_RSHIFT: Umschalt rechts
  KEY_LALT: Alt
  KEY_RALT: Alt Gr
  KEY_PAGEUP: Bild auf
  KEY_PAGEDOWN: Bild ab
  POINTER_LEFT: Linksklick
  POINTER_MIDDLE: Mittelklick
  POINTER_RIGHT: Rechtsklick
  other: Taste %{number}
crash:
  heading: '%{title} ist abgestürzt'
  place: in %{place}
  replay: 'Eine Aufzeichnung für die Fehlersuche: %{file}'
  restart: Neu starten
notice:
  cannot_save: Dein Spiel ist nicht gespeichert. Die Konsole versucht es weiter.
  saving_again: Speichern geht wieder, und nichts ist verloren.
  cannot_open: Das lässt sich nicht öffnen.
  cannot_capture: Das Bild wurde nicht gespeichert.
  screenshot: Bildschirmfoto gespeichert
  making_gif: Aus den letzten zehn Sekunden wird ein GIF…
  gif: GIF gespeichert
  not_saved: Nicht gespeichert
  no_saves: Dieses Spiel hat noch nichts gespeichert.
  saves_imported: Spielstände importiert
  settings_not_stored: Die Einstellungen wurden nicht gespeichert.
figures:
  rate: '%{rate} Bilder pro Sekunde'
  times: Tick %{tick} ms   Zeichnen %{draw} ms
  primitives: '%{count} von %{most} Primitiven'
  memory: Speicher %{memory} MiB (%{growth})
dev:
  build: Der Build ist fehlgeschlagen. Der letzte gute bleibt geladen.
  types: Es gibt Typfehler. Das Spiel läuft trotzdem.
  paused: Pause bei Tick %{tick}, %{seconds} s
  paused_keys: 'F3, F4: 10 s, 1 s zurück    F5: Neustart    F6: weiter    F7: ein Tick'
  replaying: Wiedergabe…
  replaying_keys: 'F5: Neustart    F6: hier anhalten'
