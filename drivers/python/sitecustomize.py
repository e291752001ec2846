"""Lets a cached function recurse as deep as it can on the sites.

Python 3.12 and 3.13 stop recursion that passes through C after a few thousand calls, whatever
setrecursionlimit says. Without its C part, functools uses a cache written in Python.
"""

import sys

if (3, 12) <= sys.version_info[:2] <= (3, 13):
    vars(__import__("_functools")).pop("_lru_cache_wrapper", None)
    sys.modules.pop("functools", None)
