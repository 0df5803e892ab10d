table-gm-only = Это может только мастер стола.
table-not-yours = За персонажа { $name } действует только его игрок или мастер.
table-number-needed = Здесь нужно целое число от { $least } до { $most }.
table-number-after = После «{ $word }» нужно число.
table-not-understood = Не понял: «{ $words }».
table-covert = Это делается тайно, в личке с ботом.
