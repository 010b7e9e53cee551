"""`link X Y`: lovers from that night on."""

from phases import Aim
from roles.abilities.declaring import Grant, Step
from roles.abilities.lovers import LOVERS, link


def declare(grant: Grant) -> None:
    grant.holder.brings(LOVERS)
    grant.night_move(link, Step.CONVERT, grant.target, grant.target, aim=Aim.HINDERS)
