"""Whether, and how much. Each rule system is a package, and none imports another."""
