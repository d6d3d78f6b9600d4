"""What is generated from the schemas of maps and scripts: `python -m tools.schemas`."""
