"""The README's animation and gallery, from the game itself: `python -m tools.showreel`."""

from collections.abc import Iterator

import pygame
from PIL import Image

from game.content.files import ROOT
from tools.driver import Driver, unseen_window
from tools.screenshots import TOURS, face_the_enemy, in_battle, play_on

IMAGES = ROOT / "docs" / "images"
GALLERY = ("fight-02", "fight-04", "fight-06", "fight-10", "inn", "possessions")
WIDTH = 960
FRAMES_A_SECOND = 10


def picture(driver: Driver) -> Image.Image:
    surface = driver.app.ui.surface
    image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    return image.resize((WIDTH, WIDTH * surface.height // surface.width), Image.Resampling.LANCZOS)


def reel(driver: Driver) -> Iterator[Image.Image]:
    """The dragon, fought by the expert, with a pause in the middle for Foresight."""
    driver.app.begin(in_battle(9, wounded="dragon"))
    play_on(driver, 3)
    face_the_enemy(driver)
    # Down the screen a little, to take in those who hang back.
    driver.main.view.camera.focus += (9, 9)
    for frame in range(9 * FRAMES_A_SECOND):
        if 3 <= frame / FRAMES_A_SECOND < 5:
            driver.play.pause()
            driver.wait(1 / FRAMES_A_SECOND)
        else:
            play_on(driver, 1 / FRAMES_A_SECOND)
        yield picture(driver)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with unseen_window((1920, 1080)) as driver:
        driver.app.change_settings(hints=False)
        for name in (name for tour in TOURS for name in tour(driver) if name in GALLERY):
            picture(driver).save(IMAGES / f"{name}.jpg", quality=86)
        first, *rest = reel(driver)
    first.save(
        IMAGES / "play.webp", save_all=True, append_images=rest, duration=1000 // FRAMES_A_SECOND, quality=62
    )


if __name__ == "__main__":
    main()
