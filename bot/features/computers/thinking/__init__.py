"""A computer player's mind: pure functions from what a seat knows to what it does and says.

knowledge   a seat's view, as a value         claiming, bluffing   what it says that it is
lore        what anyone can read in the rules voting, moving       what it sends
deals       the ways the cards may lie        remarks              its reasons, as data
evidence    how well each fits the facts      player               all of these, in turn
beliefs     whom this seat suspects
"""
