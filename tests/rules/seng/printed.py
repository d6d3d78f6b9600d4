"""The tables of the SENG manual, row for row."""

# fmt: off

# attribute, modifier
MODIFIERS = [
    (5, -12), (6, -10), (7, -7), (8, -5), (9, -2), (10, 0), (11, 2), (12, 5), (13, 7), (14, 10),
    (15, 12), (16, 15), (17, 17), (18, 20), (19, 22), (20, 25),
]

# level, experience to advance
EXPERIENCE = [
    (1, 1584), (2, 2511), (3, 3981), (4, 6309), (5, 10000), (6, 15848), (7, 25118), (8, 39810),
    (9, 63095), (10, 100000), (11, 158489), (12, 251188), (13, 398107), (14, 630957), (15, 1000000),
    (16, 1584893), (17, 2511886), (18, 3981071), (19, 6309573), (20, 10000000),
]

# encounter level, award
AWARDS = [
    (0, 200), (1, 275), (2, 380), (3, 525), (4, 724), (5, 1000), (6, 1584), (7, 2511), (8, 3981),
    (9, 6309), (10, 10000), (11, 15848), (12, 25118), (13, 39810), (14, 63095), (15, 100000),
    (16, 158489), (17, 251188), (18, 398107), (19, 630957), (20, 1000000), (21, 1584893), (22, 2511886),
    (23, 3981071), (24, 6309573), (25, 10000000),
]

# level, normal, improved
SAVES = [
    (1, 1, 3), (2, 3, 6), (3, 5, 10), (4, 6, 13), (5, 8, 16), (6, 10, 20), (7, 11, 23), (8, 13, 26),
    (9, 15, 30), (10, 16, 33), (11, 18, 36), (12, 20, 40), (13, 21, 43), (14, 23, 46), (15, 25, 50),
    (16, 26, 53), (17, 28, 56), (18, 30, 60), (19, 31, 63), (20, 33, 66),
]

# level, Fighter, Rogue, Spellcaster; a star allows a skill of another class
PICKS = [
    (1, "3*", "3", "3*"), (2, "1", "1", "1"), (3, "0", "1", "0"), (4, "1*", "1", "1*"),
    (5, "1", "1", "1"), (6, "0", "1", "0"), (7, "1*", "1", "1*"), (8, "1", "1", "1"), (9, "0", "1", "0"),
    (10, "1*", "1", "1*"), (11, "1", "1", "1"), (12, "0", "1", "0"), (13, "1*", "1", "1*"),
    (14, "1", "1", "1"), (15, "0", "1", "0"), (16, "1*", "1", "1*"), (17, "1", "1", "1"),
    (18, "0", "1", "0"), (19, "1*", "1", "1*"), (20, "1", "1", "1"),
]

# name, skill, damage, weight, cost, notes
WEAPONS = [
    ("Dagger", "Light Blade", "1-20", 1, 2, ""),
    ("Short Sword", "Light Blade", "1-30", 2, 10, ""),
    ("Rapier", "Light Blade", "1-30", 2, 10, ""),
    ("Cutlass", "Heavy Blade", "1-30", 4, 10, ""),
    ("Longsword", "Heavy Blade", "1-40", 4, 15, ""),
    ("Greatsword", "Heavy Blade", "1-50 + 5", 8, 50, "two-handed"),
    ("Staff", "Staff", "1-20", 2, 1, ""),
    ("Quarterstaff", "Staff", "1-40", 4, 1, "two-handed"),
    ("Club", "Bludgeon", "1-30", 3, 1, ""),
    ("Greatclub", "Bludgeon", "1-50", 8, 5, "two-handed"),
    ("Warhammer", "Bludgeon", "1-40", 5, 12, ""),
    ("Greathammer", "Bludgeon", "1-45 + 5", 10, 40, "two-handed"),
    ("Axe", "Axe", "1-30", 3, 5, ""),
    ("Battleaxe", "Axe", "1-40", 6, 10, ""),
    ("Greataxe", "Axe", "1-60", 12, 20, "two-handed"),
    ("Shortbow", "Bow", "1-30", 2, 30, "two-handed"),
    ("Longbow", "Bow", "1-40", 3, 75, "two-handed"),
    ("Composite Longbow", "Bow", "1-40 + 7", 3, 100, "two-handed Strength 13"),
    ("Strongbow", "Bow", "1-40 + 15", 3, 150, "two-handed Strength 16"),
]

# name, skill, defense, maximum Agility, attack penalty, spell penalty, weight, cost
ARMOR = [
    ("Padded", "Light Armor", 5, 40, 0, 5, 5, 5),
    ("Robes", "Light Armor", 5, 40, 5, 0, 1, 5),
    ("Leather", "Light Armor", 10, 30, 5, 5, 15, 10),
    ("Studded", "Light Armor", 15, 25, 5, 10, 20, 25),
    ("Chain Shirt", "Heavy Armor", 20, 20, 10, 10, 25, 100),
    ("Chainmail", "Heavy Armor", 25, 15, 20, 15, 40, 150),
    ("Breastplate", "Heavy Armor", 30, 10, 20, 15, 30, 200),
    ("Platemail", "Heavy Armor", 40, 0, 35, 20, 50, 600),
    ("Buckler", "Shield", 5, None, 5, 5, 5, 5),
    ("Shield", "Shield", 10, None, 15, 10, 10, 10),
    ("Tower Shield", "Shield", 15, 10, 25, 15, 15, 20),
]

# Strength, pounds
CARRYING = [
    (6, 57), (7, 65), (8, 75), (9, 87), (10, 100), (11, 114), (12, 131), (13, 151), (14, 174), (15, 200),
    (16, 229), (17, 263), (18, 303), (19, 348), (20, 400),
]

# level, Fighter, Rogue, Spellcaster
BASE_ATTACK = [
    (1, 5, 3, 2), (2, 10, 7, 5), (3, 15, 11, 7), (4, 20, 15, 10), (5, 25, 18, 12), (6, 30, 22, 15),
    (7, 35, 26, 17), (8, 40, 30, 20), (9, 45, 33, 22), (10, 50, 37, 25), (11, 55, 41, 27),
    (12, 60, 45, 30), (13, 65, 48, 32), (14, 70, 52, 35), (15, 75, 56, 37), (16, 80, 60, 40),
    (17, 85, 63, 42), (18, 90, 67, 45), (19, 95, 71, 47), (20, 100, 75, 50),
]

# level, points, times the Intelligence modifier
ENERGY = [
    (1, 6, 1), (2, 8, 1), (3, 10, 1), (4, 12, 1), (5, 16, 2), (6, 20, 2), (7, 24, 2), (8, 32, 2),
    (9, 40, 2), (10, 48, 3), (11, 64, 3), (12, 80, 3), (13, 96, 3), (14, 128, 3), (15, 160, 4),
    (16, 192, 4), (17, 256, 4), (18, 320, 4), (19, 384, 4), (20, 512, 5),
]

# domain, bonus, attribute
DOMAINS = [
    ("Void Magic", -5, "Personality"), ("Matter Magic", 0, "Intelligence"),
    ("Energy Magic", 0, "Intelligence"), ("Spirit Magic", 0, "Personality"),
    ("Elemental Magic", 5, "Intelligence"), ("Cosmic Magic", 5, "Personality"),
    ("Life Magic", 5, "Personality"), ("High Magic", 10, "Intelligence"),
]

# level, Fighter, Rogue, Spellcaster
BASE_SPELLCASTER = [
    (1, 1, 1, 2), (2, 2, 3, 5), (3, 3, 5, 7), (4, 5, 7, 10), (5, 6, 9, 12), (6, 7, 11, 15),
    (7, 8, 13, 17), (8, 10, 15, 20), (9, 11, 16, 22), (10, 12, 18, 25), (11, 13, 20, 27),
    (12, 15, 22, 30), (13, 16, 24, 32), (14, 17, 26, 35), (15, 18, 28, 37), (16, 20, 30, 40),
    (17, 21, 31, 42), (18, 22, 33, 45), (19, 23, 35, 47), (20, 25, 37, 50),
]

# base spellcaster bonus, energy
SPELL_COSTS = [
    (0, 2), (2, 3), (5, 4), (7, 5), (10, 6), (12, 8), (15, 10), (17, 12), (20, 16), (22, 20), (25, 24),
    (27, 32), (30, 40), (32, 48), (35, 64), (37, 80), (40, 96), (42, 128), (45, 160), (47, 192),
    (50, 256),
]

# class, lowest and highest roll
HIT_POINTS = [("fighter", 26, 50), ("rogue", 21, 40), ("spellcaster", 16, 30)]
# fmt: on
