"""One module for each measurement. Each has `async def measure(quick) -> list[Figure]`."""
