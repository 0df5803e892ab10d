"""The sticker-die LARP: the players' passport and die, and the organisers' desk."""
