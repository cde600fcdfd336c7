"""Commands for a fresh clone. They need nothing but Python, and install the rest into .venv."""
