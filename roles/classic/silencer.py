"""禁言长老: a seat may not talk on the next day (W26)."""

from phases import Role, Target
from roles.abilities.silence import SILENCED, silence
from roles.classic.rules import GOD, VILLAGE, Step

silencer = Role("silencer", camp=VILLAGE, clause="W26", traits={GOD}).brings(SILENCED)
silencer.move("silence", Target(itself=True, repeat=False), step=Step.TOMORROW)(silence)
