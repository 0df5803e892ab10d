from game.larp.rules.terms import Good, Timer, Wound
from tests.game.larp.polygon import BLANK, ELK, MINUTE, Polygon, refused
from tests.table import FOX, OWL


def test_three_beat_two_by_eight_to_seven():
    game = Polygon("Petya: 3 faces", "Bibo: 4 faces", "Vasya: 3 faces", "Masha: 3 faces", "Bobo: 4 faces")
    game.play(FOX, "challenge Bibo")
    with refused("not-called"):
        game.play(ELK, "join Petya")
    game.play(ELK, game.play(FOX, "call").choices["Join in"])
    game.gm("join Masha Petya")
    game.play(OWL, "call Bobo")
    game.gm("join Bobo Bibo")
    assert "Waiting for: Petya" in game.play(OWL, "accept")
    assert "8 against 7" in game.play(FOX, "accept", 2, 3, 3, 4, 3)
    assert [game[name].wound for name in ("Bibo", "Bobo", "Petya")] == [Wound.LIGHT, Wound.LIGHT, Wound.NONE]


def test_five_faces_bring_four_helpers_and_four_bring_three():
    game = Polygon("A: 5 faces", "B: 4 faces", *(f"Friend{number}: 1 face" for number in range(8)))
    game.play(FOX, "challenge B")
    assert "Places: 4" in game.play(FOX, "call")
    assert "Places: 3" in game.play(OWL, "call")
    for number, principal in enumerate("AAAABBB"):
        game.gm(f"join Friend{number} {principal}")
    for principal in "AB":
        with refused("helpers-limit"):
            game.gm(f"join Friend7 {principal}")


def test_buttons_check_who_presses_and_die_with_the_roll():
    game = Polygon("Kleo: 2 faces", "Tinkus: 2 faces", "Xena: 6 faces")
    buttons = game.play(FOX, "challenge Tinkus").choices
    accept = buttons["⚔️ Accept"]
    with refused("principals-only"):
        game.play(ELK, accept)
    with refused("waiting"):
        game.play(FOX, accept)
    with refused("only-marshal"):
        game.play(OWL, "accept rolled blank 2")
    assert "A tie" in game.play(OWL, accept, 2, 2)
    for line in buttons.values():
        with refused("fight-over"):
            game.play(OWL, line)


def test_bonuses_add_up_and_the_worse_wound_stays():
    game = Polygon("Kleo: 6 faces, warrior, +1 in combat", "Tinkus: 6 faces")
    game.gm("grant Kleo item Ring")
    game.gm("enchant Kleo Ring +1")
    game.gm("set Kleo heavy")
    game.play(FOX, "challenge Tinkus")
    assert "4 + 1 Warrior + 1 ability + 1 charm − 3 wound = 4" in game.play(OWL, "accept", 4, 5)
    assert game["Kleo"].wound is Wound.HEAVY


def test_flight_and_a_deal_are_each_tried_once():
    game = Polygon("Kleo: 1 face", "Tinkus: 3 faces, gotta go, philosopher, 2 ideas")
    game.play(FOX, "challenge Tinkus")
    assert "challenge stands" in game.play(OWL, "flee", 1)
    with refused("must-fight"):
        game.play(OWL, "flee")
    assert "fight is off" in game.play(OWL, "deal", 1)
    assert game["Tinkus"].goods == {Good.IDEA: 1}
    game.play(FOX, "challenge Tinkus")
    assert "fight is off" in game.play(OWL, "flee", BLANK)


def test_the_bravery_charm_forbids_both():
    game = Polygon("Kleo: 1 face", "Tinkus: 3 faces, gotta go, philosopher, 2 ideas")
    game.gm("grant Tinkus item Helm")
    game.gm("enchant Tinkus Helm bravery")
    game.play(FOX, "challenge Tinkus")
    for line in ("flee", "deal"):
        with refused("always-fights"):
            game.play(OWL, line)


def test_an_olympians_fight_is_settled_without_dice():
    game = Polygon("Kleo: 1 face", "Ares: god")
    game.play(FOX, "challenge Ares")
    with refused("no-die"):
        game.play(OWL, "accept")
    game.gm("settle Ares heavy")
    assert game["Kleo"].wound is Wound.HEAVY


def test_the_winners_mix_their_choices_for_ten_minutes():
    game = Polygon("Kleo: 6 faces", "Tinkus: 1 face")
    game.play(FOX, "challenge Tinkus")
    buttons = game.play(OWL, "accept", 6, 1).choices
    with refused("winners-only"):
        game.play(OWL, buttons["Finish off"])
    game.play(FOX, "spoils rob, capture and stun")
    tinkus = game["Tinkus"]
    assert tinkus.robbery and tinkus.bonds and Timer.STUNNED in tinkus.timers
    game.wait(10 * MINUTE)
    with refused("winners-only"):
        game.play(FOX, buttons["Finish off"])


def test_a_name_is_never_mistaken_for_a_buttons_word():
    game = Polygon("Kleo: 6 faces", "Rob: 1 face")
    game.play(FOX, "challenge Rob")
    assert "Rob is being robbed" in game.play(FOX, game.play(OWL, "accept", 6, 1).choices["Rob"])


def test_the_dead_pay_charon_and_start_afresh():
    game = Polygon("Kleo: 6 faces", "Tinkus: 1 face, 3 drachmas")
    with refused("one-character"):
        game.play(OWL, "register Minkus: 1 face")
    game.play(FOX, "challenge Tinkus")
    died = game.play(FOX, game.play(OWL, "accept", 6, 1).choices["Finish off"])
    game.play(OWL, died.choices["Pay Charon"])
    game.play(OWL, "register Minkus: 1 face")
    assert (game["Tinkus"].goods, game["Minkus"].goods) == ({Good.DRACHMAS: 1}, {})


def test_healing_spends_a_leaf_a_try_and_stops_when_it_is_decided():
    game = Polygon("Kleo: 4 faces, medic, 8 plantain", "Tinkus: 1 face")
    game.gm("set Tinkus heavy")
    with refused("needs-skill"):
        game.play(OWL, "heal myself")
    assert "Not cured" in game.play(FOX, "heal Tinkus", BLANK, BLANK)
    assert "Cured" in game.play(FOX, "heal Tinkus", 1, BLANK, 2)
    game.gm("set Kleo heavy, 5 faces")
    assert "Cured" in game.play(FOX, "лечить себя", BLANK, BLANK, 5)
    game.gm("set Tinkus light")
    with refused("no-plantain"):
        game.play(FOX, "heal Tinkus")


def test_a_medics_third_six_in_a_row_kills():
    game = Polygon("Kleo: 6 faces, medic, 6 plantain", "Tinkus: 1 face")
    game.gm("set Kleo heavy")
    game.gm("set Tinkus light")
    game.play(FOX, "heal Kleo", 6, 6)
    game.play(FOX, "heal Tinkus", 6)
    assert (game["Tinkus"].dead, game["Kleo"].sixes) == (True, 0)


def test_plantain_grows_in_two_hours():
    game = Polygon("Kleo: medic")
    game.play(FOX, "plant")
    game.wait(120 * MINUTE - 1)
    with refused("not-ripe"):
        game.gm("harvest Kleo 4")
    assert "has grown" in game.wait(1).to(FOX.id)
    game.gm("harvest Kleo 4")
    assert game["Kleo"].goods == {Good.PLANTAIN: 4}


def test_half_an_hour_alone_lets_the_heavily_wounded_die():
    game = Polygon("Kleo: 1 face", "Tinkus: 1 face")
    game.gm("set Tinkus heavy")
    game.wait(29 * MINUTE)
    game.play(FOX, "tend Tinkus")
    assert not game.wait(29 * MINUTE).to()
    first = game.wait(MINUTE).choices
    game.play(OWL, first["Hold on"])
    second = game.wait(30 * MINUTE).choices
    with refused("stale"):
        game.play(OWL, first["Die"])
    assert "bleeds to death" in game.play(OWL, second["Die"])
