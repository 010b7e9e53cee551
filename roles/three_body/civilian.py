"""平民: a voice and a ballot."""

from phases import Role
from roles.three_body.rules import TOWN

civilian = Role("civilian", camp=TOWN, clause="T1", unique=False)
