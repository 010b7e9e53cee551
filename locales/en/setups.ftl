# `/setups`: a host's own set-ups, and the editor.

refusal-setup-gone = That set-up is no longer there. /setups shows yours.
refusal-setup-unfinished = That set-up isn't finished. /setups, in private, says what it still lacks.
