"""The only code that touches `pyscript` or `js`."""
