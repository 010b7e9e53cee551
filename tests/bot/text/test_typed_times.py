"""Times as people type them, on Monday 4 January 2027 at nine in Shanghai."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.text.typed_times import moment_in

ZONE = ZoneInfo("Asia/Shanghai")
NOW = datetime(2027, 1, 4, 9, tzinfo=ZONE).timestamp()
FORMS = {
    "01-04 23:59": ["today", "tonight", "今天", "周一", "monday", "今晚12点"],
    "01-05 23:59": ["tomorrow", "到明天", "明天晚上", "until Tue"],
    "01-07 23:59": ["大后天", "Thursday", "禮拜四"],
    "01-08 23:59": [
        *("friday", "until Fri.", "周五", "星期五", "週五", "1-8", "1/8", "1.8", "2027-01-08"),
        *("1月8日", "１月８号", "一月八號", "8号", "Jan 8", "january 8th", "8 Jan", "the 8th"),
    ],
    "01-11 23:59": ["下周一", "next monday", "十一号"],
    "02-02 23:59": ["2号"],
    "01-05 21:00": ["明晚9点", "明天 21:00", "tomorrow at 9pm", "1-5 21：00", "周二晚上九点"],
    "01-04 21:30": ["21:30", "9:30 pm", "晚上9点半", "21点30分", "12h30m", "750m"],
    "01-05 08:00": ["8:00", "8am", "早上八点"],
    "01-07 09:00": ["3天", "三天", "3 days", "for 3d", "72小时后"],
    "01-11 09:00": ["a week", "一周", "1个星期"],
}


@pytest.mark.parametrize(("meant", "forms"), FORMS.items())
def test_each_form_gives_the_moment_and_leaves_the_rest(meant, forms):
    for typed in forms:
        for rest in "", "Exams":
            moment, after = moment_in(f"{typed} {rest}", NOW, ZONE.key)
            assert (f"{datetime.fromtimestamp(moment, ZONE):%m-%d %H:%M}", after) == (meant, rest)


@pytest.mark.parametrize(
    "typed", ["", "soon", "3", "25:61", "2-30", "13月1日", "money", "0号", "²"]
)
def test_what_is_no_time_gives_none(typed):
    assert moment_in(typed, NOW, ZONE.key) is None


def test_a_date_is_read_in_the_zone_given():
    moment, _ = moment_in("tomorrow 9:00", NOW, "America/New_York")
    assert moment == NOW + 13 * 3600
