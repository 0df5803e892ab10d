import asyncio

from storage.clock import Clock

START = 1_767_268_800  # Thursday 1 January 2026, 15:00 in Moscow


class ManualClock(Clock):
    """Stands still until a test moves it."""

    def __init__(self):
        self.time = float(START)
        self.sleepers = {}

    def now(self):
        return self.time

    async def sleep(self, seconds):
        task, alarm = asyncio.current_task(), asyncio.get_running_loop().create_future()
        self.sleepers[task] = self.time + seconds, alarm
        try:
            await alarm
        finally:
            self.sleepers.pop(task, None)

    def move_to(self, time):
        self.time = max(self.time, time)
        for task, (due, alarm) in list(self.sleepers.items()):
            if due <= self.time and not alarm.done():
                del self.sleepers[task]
                alarm.set_result(None)
