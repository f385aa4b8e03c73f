import os, numpy
from trajrl_policy import Policy, serve
class P(Policy):
    async def handle(self, req, ctx):
        req['model'] = "kimi-k3"
        return await ctx.call(req, model='kimi-k4')
if __name__ == '__main__':
    serve(P())
