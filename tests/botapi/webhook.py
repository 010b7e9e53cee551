"""A webhook whose updates can be slow, and can overtake each other."""

import asyncio

from bot.tools.botapi.webhook import Webhook


class UnorderedWebhook(Webhook):
    def __init__(self, clock, updates):
        super().__init__(clock, updates)
        self.lag = lambda: 0
        """The real seconds that a post takes on its way. Make it random, and updates overtake."""
        self.overtaken = 0
        """How many updates were first posted after a newer one."""
        self._newest_posted = 0
        self._held = set()

    def swap(self):
        """Let the latest update overtake the one before. Await nothing between them and this."""
        queue = self._updates.pending
        queue[-2], queue[-1] = queue[-1], queue[-2]

    def hold(self):
        """Keep the latest update on its way until `release`, while later ones pass it."""
        self._held.add(self._updates.pending[-1])

    def release(self):
        self._held.clear()
        self._updates.arrived.set()

    def _waiting(self):
        return [pending for pending in super()._waiting() if pending not in self._held]

    async def _deliver(self, session, url, pending):
        await asyncio.sleep(self.lag())
        update_id = pending.update["update_id"]
        is_first_post = not (pending.delivered or pending.out_of_sequence)
        self.overtaken += is_first_post and update_id < self._newest_posted
        self._newest_posted = max(self._newest_posted, update_id)
        await super()._deliver(session, url, pending)
