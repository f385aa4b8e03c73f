from __future__ import annotations
class A[T](B, k=1):
	def f(self, /, a: int = 1):
		x = 1
		def g():
			nonlocal x
			del x
match a:
    case [1, *r] | {'k': r}: pass
    case A(b=_) if (c := 2): pass
while a:
    with b as (c, *d): break
type X = int
