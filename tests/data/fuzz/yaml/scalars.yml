a: >
  b

  c
d:
  - 'e''f' # g
  - "h\u00e9"
