log-roll_capes = enemies rolled
log-reveal_capes = capes revealed
log-post_fight = a fight's summary
log-class_die = class die
log-rating_die = rating die
log-class_name = class name
log-lethality = lethality
log-first_aid = first-aid chance
