# A template to copy: the bot takes the moves, and the director rules on every one.
title: {en: By hand, zh-Hans: 手动结算, zh-Hant: 手動結算}
about:
  en: The director rules on every move, and declares the winner.
  zh-Hans: 所有行动都由导演裁定，胜负也由导演宣布。
  zh-Hant: 所有行動都由導演裁定，勝負也由導演宣佈。
camps: {good: manual, evil: manual}
labels:
  good: {en: Good side, zh-Hans: 好人, zh-Hant: 好人}
  evil: {en: Evil side, zh-Hans: 坏人, zh-Hant: 壞人}
teams:
  plotters:
    label: {en: The Plotters, zh-Hans: 密谋者, zh-Hant: 密謀者}
roles:
  citizen:
    label: {en: Citizen, zh-Hans: 居民, zh-Hant: 居民}
    camp: good
    text:
      en: Once in the game, you may ask the director for a favour.
      zh-Hans: 全场一次，你可以向导演提一个请求。
      zh-Hant: 全場一次，你可以向導演提一個請求。
    abilities:
      - do: manual
        name: wish
        label: {en: Wish, zh-Hans: 许愿, zh-Hant: 許願}
        targets: 0
        words: true
        uses: 1
  sage:
    label: {en: Sage, zh-Hans: 智者, zh-Hant: 智者}
    camp: good
    text:
      en: Each night, ask the director one question about a player.
      zh-Hans: 每晚你可以就一名玩家向导演提一个问题。
      zh-Hant: 每晚你可以就一名玩家向導演提一個問題。
    abilities:
      - do: manual
        name: ask
        label: {en: Ask, zh-Hans: 提问, zh-Hant: 提問}
        words: true
  warden:
    label: {en: Warden, zh-Hans: 守护者, zh-Hant: 守護者}
    camp: good
    text:
      en: Each night, keep one player from harm.
      zh-Hans: 每晚你可以保护一名玩家。
      zh-Hant: 每晚你可以保護一名玩家。
    abilities:
      - do: manual
        name: ward
        label: {en: Ward, zh-Hans: 守护, zh-Hant: 守護}
        repeat: false
  plotter:
    label: {en: Plotter, zh-Hans: 密谋者, zh-Hant: 密謀者}
    camp: evil
    text:
      en: Each night, name a player, and say what you do to them.
      zh-Hans: 每晚选一名玩家，并写明你要对其做什么。
      zh-Hant: 每晚選一名玩家，並寫明你要對其做什麼。
    teams: [plotters]
    abilities:
      - do: manual
        name: plot
        label: {en: Plot, zh-Hans: 下手, zh-Hant: 下手}
        words: true
table:
  - {citizen: 2, sage: 1, warden: 1, plotter: 1}
  - {citizen: 3, sage: 1, warden: 1, plotter: 1}
  - {citizen: 3, sage: 1, warden: 1, plotter: 2}
  - {citizen: 4, sage: 1, warden: 1, plotter: 2}
  - {citizen: 5, sage: 1, warden: 1, plotter: 2}
  - {citizen: 5, sage: 1, warden: 1, plotter: 3}
  - {citizen: 6, sage: 1, warden: 1, plotter: 3}
  - {citizen: 7, sage: 1, warden: 1, plotter: 3}
