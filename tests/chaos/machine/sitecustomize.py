"""Loaded into each bot of the chaos run, so that its machine's clock can be made to jump.

SIGUSR1 sets it back eight hours and SIGUSR2 ahead a day. The same signal again puts it right.
"""

import signal
import time

_JUMPS = {signal.SIGUSR1: -8 * 3600, signal.SIGUSR2: 24 * 3600}
_in_force = set()
_true_time = time.time

time.time = lambda: _true_time() + sum(map(_JUMPS.get, tuple(_in_force)))
for _number in _JUMPS:
    signal.signal(_number, lambda number, _: _in_force.symmetric_difference_update({number}))
