"""The source's tables, and the rules of creation."""

from fractions import Fraction

import pytest

from game.content.artwork import sprites
from game.content.files import ASSETS
from game.engine.dice import Dice
from game.rules.dark_saga import creation, stats
from game.rules.dark_saga.book import book
from game.rules.dark_saga.describing import BADGES
from game.rules.dark_saga.rolls import check_odds, percentage, success_check
from game.rules.dark_saga.schema import ATTRIBUTES
from tests.rules.dark_saga.table import Thrown, table

TENS = dict.fromkeys(ATTRIBUTES, 10)
BLANK = book().heroes[0].but(attributes=TENS, skills=(), traits=(), height=6, kit=())


def test_appendix_a_skills():
    assert {skill.id: (skill.points, skill.requires) for skill in book().skills.values()} == {
        "sorcery": (10, None),
        **dict.fromkeys(("club", "staff", "sword"), (1, None)),
        **dict.fromkeys(("horseback-riding", "blacksmithing", "rock-hurling"), (1, None)),
        **dict.fromkeys(("fireball", "lightning-bolt", "invisibility", "heal"), (3, "sorcery")),
    }


def test_appendix_b_traits():
    assert {trait.id: trait.points for trait in book().traits.values()} == {
        **dict.fromkeys(("pointed-ears", "slender", "infravision", "odd-hair-color", "miracle"), 3),
        "irregular-size": 1,
    }


def test_appendix_c_items():
    printed = {
        "staff": (1, 6),
        "gold-coin": (10, 0),
        "spell-book": (100, 0),
        "robes": (10, 0),
        "club": (1, 6),
        "gemstone": (25, 0),
        "healing-potion": (50, 0),
    }
    assert {it: (book().items[it].price, book().items[it].damage) for it in printed} == printed


def test_appendix_d_the_ogre_whose_club_is_already_counted():
    room = table(b="ogre")
    ogre, facts = room["b"], room.rules.describe(room.world, room["b"]).facts
    assert [fact.value for fact in facts[:5]] == ["5 + d10", "3 + d10", "10 + d10", "1 + d10", "4"]
    assert (ogre.health, ogre.sheet.height, ogre.sheet.skills) == (10, 7, ("club", "rock-hurling"))
    assert [stack.item for stack in ogre.pack] == ["club", "silver-coin", "gemstone"]


@pytest.mark.parametrize(("dice", "rolled"), [((4, 7), 47), ((10, 3), 3), ((3, 10), 30), ((10, 10), 100)])
def test_a_percentage_is_tens_then_ones_and_two_zeros_are_a_hundred(dice, rolled):
    assert percentage(Thrown(*dice)) == rolled


@pytest.mark.parametrize(("dice", "rolled"), [((9,), 9), ((10, 1), 11), ((10, 10, 4), 24)])
def test_a_success_check_adds_another_die_for_every_ten(dice, rolled):
    assert success_check(Thrown(*dice)) == rolled


@pytest.mark.parametrize(("score", "percent"), [(1, 0), (3, 20), (10, 90), (11, 90), (12, 91), (20, 99)])
def test_the_odds_of_a_success_check(score, percent):
    faces = range(1, 11)
    passes = sum(success_check(Thrown(first, second)) < score for first in faces for second in faces)
    assert check_odds(score) == Fraction(percent, 100) == Fraction(passes, 100)


def test_the_tens_count_toward_the_eighty_and_slender_comes_afterwards():
    assert (creation.points_left(BLANK), creation.trait_points_left(BLANK)) == (40, 10)
    best = BLANK.but(attributes=dict.fromkeys(ATTRIBUTES, 20), traits=("slender",))
    assert (creation.problem(best), creation.points_left(best)) == (None, 0)
    assert stats.agility(creation.hero(best, "it")) == 21


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"attributes": TENS | {"agility": 21}}, "from 10 to 20"),
        ({"attributes": TENS | {"agility": 9}}, "from 10 to 20"),
        ({"attributes": dict.fromkeys(ATTRIBUTES, 20), "skills": ("club",)}, "more points"),
        ({"skills": ("heal",)}, "Heal needs Sorcery"),
        ({"skills": ("club", "club")}, "only once"),
        ({"skills": ("clubb",)}, "did you mean 'club'"),
        ({"traits": ("slender", "miracle", "infravision"), "height": 4}, "more trait points"),
        ({"height": 10}, "from 4 to 9 ft"),
        ({"kit": ("mail",)}, "more silver"),
        ({"name": " "}, "A name"),
    ],
)
def test_creation_refuses(changes, cause):
    assert cause in creation.problem(BLANK.but(**changes))


def test_gender_and_region_change_the_names_and_no_number():
    drafts = [BLANK.but(region=it, gender=gender) for it in book().regions for gender in ("female", "male")]
    names = [name for draft in drafts for name in creation.names(draft)]
    assert len(set(names)) == len(names)
    sheets = {creation.hero(it, "it").sheet.model_copy(update={"title": "", "gender": None}) for it in drafts}
    assert len(sheets) == 1


def test_every_ready_made_and_rolled_character_is_legal_and_spends_all_eighty():
    dice = Dice(1)
    for draft in (*book().heroes, *(creation.rolled(dice, ()) for _ in range(50))):
        assert (creation.problem(draft), creation.points_left(draft)) == (None, 0)


def test_everything_has_its_picture():
    entries = [*book().skills.values(), *book().traits.values(), *book().items.values(), *BADGES.values()]
    assert [it.icon for it in entries if not (ASSETS / "icons" / f"{it.icon}.png").exists()] == []
    assert {item.sprite for item in book().items.values()} <= {None, *sprites("gear")}
    assert {monster.body for monster in book().monsters.values()} <= set(sprites("bodies"))
