import pytest

from game.core.errors import BadInput
from game.storage.settings import Settings, load_settings, save_settings, settings_path


def test_no_file_gives_the_defaults():
    assert load_settings() == Settings()


def test_settings_come_back_as_saved():
    settings = Settings(ui_scale=1.5, volume=0, animation_speed=2, fullscreen=True, coach=False)
    save_settings(settings)
    assert load_settings() == settings


def test_a_file_from_before_the_coach_still_loads():
    settings_path().write_text('{"kind": "settings", "version": 1, "ui_scale": 1.5, "volume": 0.2, "fullscreen": true}')
    assert load_settings() == Settings(ui_scale=1.5, volume=0.2, fullscreen=True, coach=True)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "damaged"),
        (b"[]", "damaged"),
        (b'{"kind": "\xff", "version": 1}', "damaged"),
        (b'{"deep": ' + b"[" * 30_000, "damaged"),
        (b'{"kind": "battle", "version": 1}', "not a settings file"),
        (b'{"kind": "settings", "version": 2, "volume": "loud"}', "newer release"),
        (b'{"kind": "settings", "version": 1, "volume": 7}', r"\$\.volume"),
    ],
    ids=["empty", "list", "not-utf8", "deep", "other-kind", "newer", "out-of-range"],
)
def test_an_unusable_file_is_explained_and_never_overwritten(saves, content, cause):
    (saves / "settings.old-1.json").write_bytes(b"earlier")
    settings_path().write_bytes(content)
    with pytest.raises(BadInput, match=rf"settings\.json.*{cause}"):
        load_settings()
    save_settings(Settings(volume=0.1))
    assert load_settings().volume == 0.1
    assert (saves / "settings.old-1.json").read_bytes() == b"earlier"
    assert (saves / "settings.old-2.json").read_bytes() == content
