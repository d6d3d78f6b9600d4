import pygame
import pytest

from game.campaign import triggers
from game.campaign.saves import own_saves, read_save
from game.campaign.state import state_hash
from game.engine.commands import Hold
from game.ui.launch import keep_open
from game.ui.screens import main
from game.ui.screens.mishap import Mishap
from game.ui.screens.title import Title
from tools.screenshots import play_on


def fault(*_):
    raise ZeroDivisionError("on purpose")


@pytest.mark.parametrize(("module", "name"), [(triggers, "run"), (main, "draw_party")])
def test_an_error_in_a_tick_or_a_frame_leaves_a_whole_save_and_a_report(
    driver, fight, monkeypatch, tmp_path, capsys, module, name
):
    game = fight(2)
    play_on(driver, 3)
    driver.play.send(Hold("hero", True))
    before, tick, real = state_hash(game), game.world.tick, getattr(module, name)
    in_tick = module is triggers
    monkeypatch.setattr(
        module, name, lambda *given: real(*given) if in_tick and given[0].world.tick <= tick else fault()
    )
    driver.play.paused = not in_tick
    monkeypatch.setattr(Mishap, "update", lambda self, _: self.app.quit())
    assert keep_open(driver.app) == 1
    assert isinstance(driver.top, Mishap)
    (report,) = (tmp_path / "reports").iterdir()
    assert "ZeroDivisionError: on purpose" in report.read_text()
    assert state_hash(read_save(own_saves()[0]).game) == before
    told = capsys.readouterr().err
    assert str(report) in told
    assert str(own_saves()[0]) in told


def test_an_error_that_keeps_coming_ends_the_game(driver, monkeypatch):
    monkeypatch.setattr(Title, "draw", fault)
    assert keep_open(driver.app) == 1


def test_a_screen_that_waits_for_the_player_sleeps(driver, fight, monkeypatch):
    naps = []
    monkeypatch.setattr(pygame.event, "wait", lambda ms: naps.append(ms) or pygame.Event(pygame.QUIT))
    fight(1)
    assert keep_open(driver.app) == 0
    assert min(naps) >= 30
