"""What the course needs when its Python runs in a browser, on Pyodide."""

import sys

IS_IN_BROWSER = sys.platform == "emscripten"
