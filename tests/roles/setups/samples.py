"""A set-up for the tests to vary, and a reader."""

import pytest

from bot.core.setup_reading import setup_reader
from bot.features import load_features
from bot.script.error_messages import cause_of
from bot.text.library import RuleLibrary
from roles.documents.errors import DocumentErrors

LIBRARY = RuleLibrary()
READER = setup_reader(LIBRARY, load_features())

WALLFACER = """\
title: 面壁计划
base: open
about: Nine seats, day start.
secret: true
settings: {first: day, vote: either, reveal: true}
camps: {人类: outlast, ETO: parity}
teams:
  降临派: {abilities: [kill]}
roles:
  市民: {camp: 人类}
  史强: {camp: 人类, text: 你每晚可以查一个人。, abilities: [{do: inspect, name: 调查}]}
  罗辑: {camp: 人类, abilities: [{do: protect, repeat: false}, {do: manual, name: 咒语, uses: 1}]}
  信徒: {camp: ETO, teams: [降临派]}
  智子: {camp: ETO, teams: [降临派], shows: {camp: 人类}, abilities: [{do: track, nights: odd}]}
table: {市民: 5, 史强: 1, 罗辑: 1, 信徒: 1, 智子: 1}
"""
IN_CHINESE = """\
标题: 面壁计划
简介: Nine seats, day start.
保密: 是
设置: {开局: 白天, 放逐方式: either, 公布身份: 开}
阵营: {人类: 存活到最后, ETO: 人數過半}
团队:
  降临派: {技能: [击杀]}
角色:
  市民: {阵营: 人类}
  史强: {阵营: 人类, 描述: 你每晚可以查一个人。, 技能: [{效果: 查验, 名字: 调查}]}
  罗辑: {陣營: 人类, 技能: [{效果: 保护, 可连续: 否}, {效果: 手动, 名字: 咒语, 次数: 1}]}
  信徒: {阵营: ETO, 团队: 降临派}
  智子: {阵营: ETO, 团队: [降临派], 显示为: {阵营: 人类}, 技能: [{效果: 追踪, 夜晚: 奇数}]}
配置: {市民: 5, 史强: 1, 罗辑: 1, 信徒: 1, 智子: 1}
"""
BOARD = """\
title: Renamed
base: classic
roles:
  oracle: {like: seer}
table: {werewolf: 2, oracle: 1, witch: 1, villager: 3}
"""


def changed(old, new, text=WALLFACER):
    assert old in text
    return text.replace(old, new, 1)


def mistakes(text, language="en"):
    """Each one's line and message."""
    with pytest.raises(DocumentErrors) as caught:
        READER.read(text)
    return [(error.line, cause_of(LIBRARY, language, error)) for error in caught.value.errors]
