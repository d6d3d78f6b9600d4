"""Developer tools: art baking, screenshots, benchmarks and the practice saves."""
