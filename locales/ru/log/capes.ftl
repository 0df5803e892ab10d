log-roll_capes = наброска противников
log-reveal_capes = показаны кейпы
log-post_fight = итог боя
log-class_die = кубик класса
log-rating_die = кубик рейтинга
log-class_name = название класса
log-lethality = смертность
log-first_aid = шанс первой помощи
