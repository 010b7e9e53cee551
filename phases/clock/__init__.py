"""When phases close: the timetable, the open deadline, and the motions that move it."""
