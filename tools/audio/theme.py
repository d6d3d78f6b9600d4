"""The bell theme, which every track quotes: ten notes, all of them pitches of the ten bells."""

THEME = "A4:2 D5:2 | C5:3 A4 | G4:1.5 A4:.5 F4:2 | G4 F4 D4:2"
THEME_CHORDS = "Dm | F | C Bb | Gm Dm"
# It starts alike, climbs higher and stays open.
ANSWER = "A4:2 D5:2 | F5:3 E5 | D5:1.5 C5:.5 Bb4 D5 | A4:3 -"
ANSWER_CHORDS = "Dm | Bb | Gm | A"
