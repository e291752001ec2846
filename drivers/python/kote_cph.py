"""Asks cph.py, a checker written for the CPH extension, whether an answer is right."""

import os
import runpy
import sys

# It gets the input and the answer, but not the expected one. Any status but 0 rejects.
sys.argv = [os.path.join(os.path.dirname(__file__), "cph.py"), *sys.argv[1:3]]
try:
    runpy.run_path(sys.argv[0], run_name="__main__")
except SystemExit as stop:
    if stop.code and not isinstance(stop.code, int):
        print(stop.code, file=sys.stderr)
    sys.exit(1 if stop.code else 0)
