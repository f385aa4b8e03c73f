import a.b
from . import c as d
async def f(x, *y):
  global z
  try: [await i for i in f'{x!r:{y}}']
  except* E: r['model'] = lambda: (yield)
