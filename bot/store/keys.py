"""Where things are kept in Redis. docs/storage.md describes each key."""

PREFIX = "bansha:"

FORMAT = f"{PREFIX}format"
OWNER = f"{PREFIX}owner"
LEAD = f"{PREFIX}lead"
MATCHES = f"{PREFIX}matches"
DUE = f"{PREFIX}due"
HEARD = f"{PREFIX}heard"
OUTAGES = f"{PREFIX}outages"
ANSWERED = f"{PREFIX}answered"
UNTOLD = f"{PREFIX}untold"
TAKEN = f"{PREFIX}taken"
JOB_OWNERS = f"{PREFIX}job-owners"
RESTORED = f"{PREFIX}restored"
CUT_OFF = f"{PREFIX}cut-off"
DAMAGED = f"{PREFIX}damaged"
ASIDE = f"{PREFIX}aside"
UNREADABLE = f"{PREFIX}unreadable"
TRIAL = f"{PREFIX}trial"
OUTBOX = f"{PREFIX}out:"
POSTPONED = f"{OUTBOX}postponed"


def match(match_id: str) -> str:
    return f"{PREFIX}match:{match_id}"


def record(match_id: str) -> str:
    return f"{PREFIX}record:{match_id}"


def snapshots(match_id: str) -> str:
    return f"{PREFIX}snapshots:{match_id}"


def notes(match_id: str) -> str:
    return f"{PREFIX}notes:{match_id}"


def boards(match_id: str) -> str:
    return f"{PREFIX}boards:{match_id}"


def files(match_id: str) -> str:
    return f"{PREFIX}files:{match_id}"


def computers(match_id: str) -> str:
    return f"{PREFIX}computers:{match_id}"


def panels(match_id: str, turn: int) -> str:
    return f"{PREFIX}panels:{match_id}:{turn}"


def reader(chat: int) -> int:
    """A chat as a member of `panels`. A group is 0, since its id may change meanwhile."""
    return max(chat, 0)


def of_match(match_id: str) -> list[str]:
    return [key(match_id) for key in (match, record, snapshots, notes, boards, files)]


def group(chat: int) -> str:
    return f"{PREFIX}group:{chat}"


def rights_before(chat: int) -> str:
    return f"{PREFIX}muted:{chat}"


def person(user: int) -> str:
    return f"{PREFIX}person:{user}"


def setups(user: int) -> str:
    return f"{PREFIX}setups:{user}"


def setup(setup_id: str) -> str:
    return f"{PREFIX}setup:{setup_id}"


def whatif(user: int) -> str:
    return f"{PREFIX}whatif:{user}"


def seen(bot: int, update: int) -> str:
    return f"{PREFIX}seen:{bot}:{update}"


def jobs(owner: str) -> str:
    return f"{PREFIX}jobs:{owner}"


def job_lease(owner: str) -> str:
    return f"{PREFIX}job-lease:{owner}"


def job_done(job: str) -> str:
    return f"{PREFIX}seen:job:{job}"


def script(match_id: str, entries: int, left_out: str) -> str:
    return f"{PREFIX}script:{match_id}:{entries}:{left_out}"


def queue(chat: int) -> str:
    return f"{OUTBOX}{chat}:queue"


def mail(chat: int) -> str:
    return f"{OUTBOX}{chat}:mail"


def shut_out(chat: int) -> str:
    return f"{OUTBOX}{chat}:shut"
