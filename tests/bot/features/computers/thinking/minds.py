"""A game with no clock, and what a computer in any of its seats would do."""

from contextlib import suppress
from dataclasses import replace

from bot.features.computers.thinking.beliefs import mind_of
from bot.features.computers.thinking.knowledge import knowledge_of, public_knowledge
from bot.features.computers.thinking.player import rounds_in
from bot.features.computers.thinking.remarks import Remark
from bot.features.computers.trials import Trial, deal, seat_computers
from bot.text.library import RuleLibrary
from bot.text.setup_reader import SetupReader
from phases import Refusal, engine
from phases import commands as do
from phases.state import Finding
from phases.view import view

LIBRARY = RuleLibrary()
READER = SetupReader(LIBRARY)
SEEDS = range(10)
NINE = "werewolf werewolf werewolf seer witch hunter villager villager villager"


def book_named(name):
    return LIBRARY.books.get(name) or READER.book(READER.shipped(name))


class Game:
    def __init__(self, book, roles="", seed=0, **how):
        self.book = book_named(book) if isinstance(book, str) else book
        table = tuple(roles.split())
        self.trial = Trial(len(table) or self.book.ruleset.usual_size, seed, table, **how)
        if table:
            self.state, _ = engine.deal(self.book, table, seed=seed, options=self.trial.options)
        else:
            self.state = deal(self.book, self.trial, 0)
        self.computers = replace(seat_computers(self.book, self.trial, self.state), explains=True)

    def do(self, *commands):
        for command in commands:
            self.computers.history.hear(engine.apply(self.book, self.state, command))

    def claim(self, seat, role, *findings):
        self.do(do.MakeClaim(seat, role, [Finding(*one) for one in findings]))

    def until(self, window):
        self.do(do.Close())
        while self.state.window != window:
            self.do(do.Close())

    def mind(self, seat):
        public = public_knowledge(view(self.book, self.state), self.computers.history)
        knows = knowledge_of(view(self.book, self.state, seat), public)
        return mind_of(knows, self.computers.hunches)

    def choice(self, seat, round_=0, state=None):
        """All that the seat would do and say, in this game or in a twin of it."""
        alone = seat_computers(self.book, self.trial, state or self.state)
        alone = replace(alone, history=self.computers.history, seats=[seat], explains=True)
        return list(alone.play_round(round_))

    def rounds(self):
        """Plays the game out, and stops before each round."""
        state = self.state
        while not state.over:
            turn = state.turn
            for round_ in range(rounds_in(state.window)):
                if state.turn == turn and not state.over:
                    yield round_
                    self.play(round_)
            if state.turn == turn and not state.over:
                self.do(do.Close())

    def play(self, round_):
        decisions = []
        for decision in self.computers.play_round(round_):
            decisions.append(decision)
            if not isinstance(decision, Remark):
                with suppress(Refusal):
                    self.do(decision)
        return decisions
