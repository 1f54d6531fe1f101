en:
  help: Catch the star with the arrow keys or a stick
  score:
    one: One star
    other: '%{count} stars'
