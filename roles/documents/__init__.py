"""Reading the YAML that people write, scripts and set-ups alike, with each mistake at its line."""
